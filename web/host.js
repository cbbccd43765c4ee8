// All that the game asks of the page. `src/platform/page.rs` declares these functions.

import { say, showFailure, uncover } from "./cover.js";
import { forgetLink } from "./history.js";
import { wake } from "./turns.js";

export { address, offerBack, wentBack } from "./history.js";
export { textField } from "./keyboard.js";
export * from "./python.js";
export { begin, nudge } from "./turns.js";
export { hasWorker, post } from "./worker-port.js";

const canvas = document.querySelector("canvas");

export const isWorker = () => false;

// Files. One under /recreo/ is kept, and any other lasts until the page is left.
// A small one is in localStorage, as "TIME BASE64": that is written at once, and all tabs see it.
// It holds only about 5 MB, so a large one is in IndexedDB, and in memory, where the game can read it at once.

/** One byte more than the game reads, so that it refuses a huge file which we never loaded whole. */
const MOST_BYTES = 64_000_001;
const MOST_SMALL_BYTES = 100_000;
/** By path, `{ bytes, time }`: the passing files, and the large kept ones. */
const inMemory = new Map();
/** The large files that IndexedDB does not have yet, or has refused. */
const unwritten = new Set();
const isKept = (path) => path.startsWith("/recreo/");

/** A store that is blocked holds nothing. Writing to it says why. */
function store() {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
}

const outcome = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function openDatabase() {
  const opening = Object.assign(indexedDB.open("recreo", 1), { onupgradeneeded: () => opening.result.createObjectStore("files", { keyPath: "path" }) });
  const opened = await outcome(opening);
  for (const file of await outcome(opened.transaction("files").objectStore("files").getAll())) {
    // A file that has changed its size may be in both, if the page was left at that moment.
    if (!(parseInt(store()[file.path]) > file.time)) inMemory.set(file.path, file);
  }
  return opened;
}

/** With none, every file goes to localStorage. */
const database = await openDatabase().catch(() => undefined);

function changeDatabase(change) {
  return new Promise((oncomplete, onabort) => {
    const transaction = Object.assign(database.transaction("files", "readwrite"), { oncomplete, onabort });
    change(transaction.objectStore("files"));
    transaction.commit?.();
  });
}

export function read(path) {
  const text = store()[path];
  if (inMemory.has(path) || !isKept(path) || text === undefined) return inMemory.get(path)?.bytes;
  try {
    return Uint8Array.from(atob(text.split(" ")[1]), (letter) => letter.charCodeAt(0));
  } catch {
    // The game says that it is damaged, and sets it aside.
    return new TextEncoder().encode(text);
  }
}

/** Keeps a file, or downloads it. Gives the name of the error, if there is one at once: see `refused`. */
export function write(path, bytes) {
  // The game tells a change by the time, so no two are alike.
  const time = Math.max(Date.now(), (version(path) ?? 0) + 1);
  if (!isKept(path)) {
    inMemory.set(path, { bytes: bytes.slice(), time });
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: path }).click();
    return void setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  if (database && bytes.length > MOST_SMALL_BYTES) return void writeLarge({ path, bytes: bytes.slice(), time });
  try {
    localStorage.setItem(path, `${time} ${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`);
    removeLarge(path);
  } catch (error) {
    return error.name;
  }
}

async function writeLarge(file) {
  const isLatest = () => inMemory.get(file.path) === file;
  inMemory.set(file.path, file);
  unwritten.add(file.path);
  try {
    await changeDatabase((files) => files.put(file));
    if (!isLatest()) return;
    unwritten.delete(file.path);
    delete store()[file.path];
  } catch {
    if (isLatest() && !toldOf.has(file.path)) deliver("refused", file.path);
    toldOf.add(file.path);
  }
}

/** The refusals that the game has heard of: a model in training is written every second. */
const toldOf = new Set();

function removeLarge(path) {
  inMemory.delete(path);
  unwritten.delete(path);
  // Another tab may have written it, or an older copy may be there.
  if (database) changeDatabase((files) => files.delete(path)).catch(() => {});
}

export function remove(path) {
  delete store()[path];
  removeLarge(path);
  // There may be room for them now.
  for (const waiting of unwritten) writeLarge(inMemory.get(waiting));
}

/** When a file was written, if it exists. */
export function version(path) {
  if (inMemory.has(path)) return inMemory.get(path).time;
  return isKept(path) && store()[path] !== undefined ? parseInt(store()[path]) || 0 : undefined;
}

/** Every file, kept or passing. */
export const paths = () => [...new Set([...Object.keys(store()).filter(isKept), ...inMemory.keys()])];

// What the player hands in. It waits here until the game asks.

const inbox = { picked: [], dropped: [], pasted: [], refused: [] };
export const picked = () => inbox.picked.shift();
export const dropped = () => inbox.dropped.shift();
export const pasted = () => inbox.pasted.shift();
/** A large file that there was no room for. It can be read and exported until the page is left. */
export const refused = () => inbox.refused.shift();

function deliver(tray, text) {
  inbox[tray].push(text);
  wake();
}

/** Reads files, and names the one to open: a level, rather than the picture that came with it. */
async function takeIn(files) {
  for (const file of files) {
    inMemory.set(file.name, { bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()), time: Date.now() });
  }
  return (files.find((file) => !file.type.startsWith("image/")) ?? files[0]).name;
}

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
// In the document, where the page's tests can reach it.
document.body.append(picker);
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

/** Opens the link in the address bar. It stays there until the player acts, and so moves on from it. */
function followLink() {
  if (location.hash.length < 2) return;
  deliver("pasted", location.hash);
  for (const action of ["pointerdown", "keydown"]) {
    canvas.addEventListener(action, forgetLink, { once: true });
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

const readers = [];
/** The words that the next frame draws, back to front, each with its `[left, top, width, height]`. Tests press them. */
export const wordsOnShow = () => new Promise((resolve) => (readers.push(resolve), wake()));
export const wantsWords = () => readers.length > 0;
export const showWords = (json) => readers.splice(0).forEach((resolve) => resolve(JSON.parse(json)));

/** Has the browser ask before the page is left. It asks too while a large file is not written. */
export function guard(hasUnsavedWork) {
  onbeforeunload = (event) => void ((hasUnsavedWork || unwritten.size > 0) && event.preventDefault());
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

// These reach the game between frames, and a sleeping one would not notice.
for (const action of ["paste", "copy", "cut"]) addEventListener(action, () => setTimeout(wake));
