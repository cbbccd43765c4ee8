// All that the game asks of the page. `src/platform/page.rs` declares these functions.

import { say, showFailure, uncover } from "./cover.js";

const canvas = document.querySelector("canvas");
let wake = () => {};

// Files. One under /recreo/ is in localStorage, as "TIME BASE64". Any other lasts until the page is left.

/** One byte more than the game reads, so that it refuses a huge file which we never loaded whole. */
const MOST_BYTES = 64_000_001;
const passing = new Map();
const isKept = (path) => path.startsWith("/recreo/");

/** A store that is blocked holds nothing. Writing to it says why. */
function store() {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
}

export function read(path) {
  if (!isKept(path)) return passing.get(path)?.bytes;
  const text = store()[path]?.split(" ")[1];
  return text === undefined ? undefined : Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** Keeps a file, or downloads it. Gives the name of the error, if there is one. */
export function write(path, bytes) {
  if (!isKept(path)) {
    passing.set(path, { bytes: bytes.slice(), time: Date.now() });
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: path }).click();
    return void setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  try {
    localStorage.setItem(path, `${Date.now()} ${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`);
  } catch (error) {
    return error.name;
  }
}

export const remove = (path) => void delete store()[path];

/** When a file was written, if it exists. */
export const version = (path) => (isKept(path) ? store()[path] && parseInt(store()[path]) : passing.get(path)?.time);

/** Every file that is kept. */
export const paths = () => Object.keys(store()).filter(isKept);

// What the player hands in. It waits here until the game asks.

const inbox = { picked: [], dropped: [], pasted: [] };
export const picked = () => inbox.picked.shift();
export const dropped = () => inbox.dropped.shift();
export const pasted = () => inbox.pasted.shift();

function deliver(tray, text) {
  inbox[tray].push(text);
  wake();
}

/** Reads files, and names the one to open: a level, rather than the picture that came with it. */
async function takeIn(files) {
  for (const file of files) {
    passing.set(file.name, { bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()), time: Date.now() });
  }
  return (files.find((file) => !file.type.startsWith("image/")) ?? files[0]).name;
}

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
picker.oncancel = () => deliver("picked", "");
picker.onchange = async () => deliver("picked", await takeIn([...picker.files]).catch(() => ""));

/** Shows the browser's picker. `picked` then gives a name, which is empty if there is no file. */
export function pick(extensions) {
  Object.assign(picker, { accept: extensions, value: "" }).click();
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  event.preventDefault();
  const files = [...event.dataTransfer.files];
  if (files.length) deliver("dropped", await takeIn(files).catch(() => files[0].name));
  else deliver("pasted", event.dataTransfer.getData("text"));
});

// A page that came by plain HTTP has no clipboard, and any page may be refused it. Then we ask.

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(say("copy"), text);
  }
}

export async function paste() {
  const text = await (async () => navigator.clipboard.readText())().catch(() => prompt(say("paste")));
  if (text) deliver("pasted", text);
}

/** Where links lead. */
export const address = () => location.origin + location.pathname;

/** Opens the link in the address bar. It stays there until the player acts, and so moves on from it. */
function followLink() {
  if (location.hash.length < 2) return;
  deliver("pasted", location.hash);
  for (const action of ["pointerdown", "keydown"]) {
    canvas.addEventListener(action, () => history.replaceState(null, "", address()), { once: true });
  }
}
addEventListener("hashchange", followLink);
followLink();

// Sound. A browser allows none until the player has acted, so the ambience waits for that.

let [output, level, ambience, repeating] = [undefined, 0, undefined, undefined];

function start([samples, rate], loop) {
  if (!output || !samples.length) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(output.context, { buffer, loop });
  source.connect(output);
  source.start();
  return source;
}

/** Plays samples once, or round and round in place of the last that did. */
export function sound(samples, rate, repeats) {
  if (!repeats) return void start([samples, rate], false);
  repeating?.stop();
  ambience = [samples.slice(), rate];
  repeating = start(ambience, true);
}

export function volume(value) {
  level = value;
  if (output) output.gain.value = value;
}

for (const action of ["pointerup", "keydown"]) {
  addEventListener(action, () => {
    if (output) return output.context.resume();
    output = new GainNode(new AudioContext(), { gain: level });
    output.connect(output.context.destination);
    repeating = ambience && start(ambience, true);
  }, true);
}

// What the page is told.

/** For the tab, and for screen readers. */
export function describe(language, title, status) {
  const label = title ? `${title}. ${status}` : status;
  if (canvas.getAttribute("aria-label") === label) return;
  canvas.setAttribute("aria-label", label);
  document.documentElement.lang = language;
  document.title = title ? `${title} · Recreo` : "Recreo";
}

/** Has a screen reader read out a notice. */
export function announce(text) {
  document.querySelector("output").textContent = text;
}

/** Has the browser ask before the page is left. */
export function guard(hasUnsavedWork) {
  onbeforeunload = hasUnsavedWork ? (event) => event.preventDefault() : null;
}

export function ready() {
  requestAnimationFrame(uncover);
  canvas.focus();
}

export function crashed(cause) {
  console.error(cause);
  guard(false);
  showFailure("crashed", cause);
}

// When Chromium emulates a phone, it still counts the canvas in the real screen's pixels.
const exactSize = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
if (exactSize) {
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    get() {
      const exact = exactSize.get.call(this);
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((side) => Math.round(side * devicePixelRatio));
      return Math.abs(exact[0].inlineSize - inlineSize) <= 1 ? exact : [{ inlineSize, blockSize }];
    },
  });
}

canvas.addEventListener("webglcontextlost", () => showFailure("crashed", "WebGL"));
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
canvas.addEventListener("keydown", (event) => {
  const isOurs = event.ctrlKey || event.metaKey ? /^[aeosyz]$/i.test(event.key) : !event.altKey && !/^F(5|11|12)$/.test(event.key);
  if (isOurs) event.preventDefault();
});

// Jobs. A message, unlike a timer, is not put off by 4 ms, and still lets frames and input in first.

const turns = new MessageChannel();
let [isDue, timer] = [false, undefined];

/** Gives the jobs a turn as soon as may be. */
export function nudge() {
  if (!isDue) turns.port2.postMessage(null);
  isDue = true;
}

export function begin(work, wakeGame) {
  wake = wakeGame;
  turns.port1.onmessage = () => {
    isDue = false;
    clearTimeout(timer);
    const wait = work();
    if (wait === 0) nudge();
    else if (wait !== undefined) timer = setTimeout(nudge, Math.ceil(wait));
  };
  nudge();
  // These reach the game between frames, and a sleeping one would not notice.
  for (const action of ["paste", "copy", "cut", "input", "keydown"]) addEventListener(action, () => setTimeout(wake));
}
