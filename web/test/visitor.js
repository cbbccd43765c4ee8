// Someone at the page. The game draws on a canvas, so they know only the words on it and what a screen reader is told.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";

/** Software rendering on a slow machine needs it. */
export const PATIENCE = 120_000;
/** How long a finger stays down. */
const HOLD = 80;

export const linkTo = (level, view = {}) => `#recreo1.${deflateSync(JSON.stringify({ level, view })).toString("base64url")}`;
export const contentsOf = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#recreo1.")[1], "base64url")));
export const movesIn = (level) => JSON.parse(level.match(/played: (\[[^\]]*\])/)?.[1].replace(/,\s*\]/, "]") ?? "[]");
export const phone = (width, height, deviceScaleFactor = 1) => ({ width, height, deviceScaleFactor, isMobile: true, hasTouch: true });

function settleIn(locale) {
  Object.defineProperties(navigator, { languages: { value: [locale] }, language: { value: locale } });
  const write = navigator.clipboard?.writeText.bind(navigator.clipboard);
  if (write) navigator.clipboard.writeText = (text) => write((window.copied = text)).catch(() => {});
}

export class Visitor {
  /** Console errors, exceptions, and requests to other hosts. */
  faults = [];

  /** With `expectsFaults`, as when files are lost on purpose, none is noted. */
  static async arrive(page, site, { link = "", prepare = () => {}, locale = "en", viewport = { width: 1280, height: 720 }, address = site.address, expectsFaults } = {}) {
    const visitor = Object.assign(new Visitor(), site, { page, hasTouch: viewport.hasTouch });
    const note = (fault) => expectsFaults || visitor.faults.push(fault);
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => message.type() === "error" && note(message.text()));
    page.on("pageerror", (error) => note(error.stack));
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(address) || note(request.url()));
    await visitor.turn(viewport);
    await page.evaluateOnNewDocument(settleIn, locale);
    await page.evaluateOnNewDocument(typeof prepare === "string" ? new Function(prepare) : prepare);
    await page.goto(address + link);
    return visitor;
  }

  /** Firefox takes a phone's size and its touches, but cannot pose as one. */
  turn({ isMobile, hasTouch, ...size }) {
    return this.page.setViewport(this.isChromium ? { isMobile, hasTouch, ...size } : size);
  }

  async until(what, look, wanted) {
    for (const end = Date.now() + PATIENCE; ; await pause(50)) {
      const seen = await look();
      assert.deepEqual(this.faults, []);
      if (wanted.test(seen ?? "")) return seen;
      if (Date.now() > end) assert.fail(`${what} is "${seen}", not ${wanted}`);
    }
  }

  status() {
    return this.page.$eval("canvas", (canvas) => canvas.getAttribute("aria-label"));
  }

  async sees(status) {
    await this.until("The status", () => this.status(), status);
    await this.page.waitForSelector("#cover", { hidden: true });
    await this.frames(3);
  }

  words() {
    return this.page.evaluate(() => globalThis.host.wordsOnShow());
  }

  /** Waits for words on the screen. Each text is a line. */
  reads(words) {
    return this.until("The screen", async () => (await this.words()).map(([text]) => text).join("\n"), words);
  }

  /** The middle of the topmost text that is `label`, or matches it, once it has come to rest. With a `heading`, of the first after that. */
  async find(label, heading) {
    let [place, earlier] = [];
    const look = async () => {
      const words = await this.words();
      const searched = heading ? words.slice(words.findIndex(([text]) => text === heading)) : words.toReversed();
      [earlier, place] = [place, searched.find(([text]) => label.test?.(text) ?? text === label)?.[1]];
      return place && `${place}` === `${earlier}` ? "found" : words.map(([text]) => text).join(" | ");
    };
    await this.until(`Looking for ${label}, the screen`, look, /^found$/);
    return [place[0] + place[2] / 2, place[1] + place[3] / 2];
  }

  /** Presses some words, by finger or by mouse. */
  async choose(label, heading) {
    const place = await this.find(label, heading);
    await (this.hasTouch ? this.tap(...place) : this.click(...place));
  }

  /** Waits for a notice, and forgets it. */
  async hears(notice) {
    await this.until("The notice", () => this.page.$eval("output", (output) => output.textContent), notice);
    await this.page.$eval("output", (output) => output.replaceChildren());
  }

  /** Waits until the kept files whose names begin so hold this text. */
  keeps(start, text) {
    const look = (start) => {
      const { paths, read } = globalThis.host;
      return paths().filter((path) => path.startsWith(start)).map((path) => new TextDecoder().decode(read(path))).join("\n");
    };
    return this.until(start, () => this.page.evaluate(look, `/recreo/${start}`), text);
  }

  /** Drops files on the page, given as their contents by their names. */
  drop(files) {
    const dropAll = (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name, { type: name.endsWith(".png") ? "image/png" : "" }));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    };
    return this.page.evaluate(dropAll, Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]));
  }

  /** Presses some words, and gives the text of the file that comes down. */
  async download(label) {
    await this.choose(label);
    const look = () => readdirSync(this.downloads).filter((name) => readFileSync(`${this.downloads}/${name}`).length).join("/");
    const file = `${this.downloads}/${await this.until("The downloads", look, /^[^/]+(?<!\.part|\.crdownload)$/)}`;
    const text = readFileSync(file, "utf8");
    rmSync(file);
    return text;
  }

  /** Reloads once the page would let it, with no link in the address, and waits for the menu. */
  async reload(status = /^Men/) {
    const isGuarded = () => this.page.evaluate(() => `${!dispatchEvent(new Event("beforeunload", { cancelable: true }))}`);
    await this.until("The guard", isGuarded, /false/);
    await this.page.evaluate(() => history.replaceState(null, "", location.pathname));
    await this.page.reload();
    if (status) await this.sees(status);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  follow(link) {
    return this.page.evaluate((hash) => void (location.hash = hash), link);
  }

  async back() {
    await this.page.evaluate(() => history.back());
    await pause(300);
  }

  /** Clicks at a place, or drags from it to another. */
  async click(x, y, ...to) {
    const { mouse } = this.page;
    for (const act of [() => mouse.move(x, y), () => mouse.down(), () => (to.length ? mouse.move(...to, { steps: 4 }) : pause(HOLD)), () => mouse.up()]) {
      await act();
      await this.frames(3);
    }
  }

  /** Thinks for so many seconds, long enough for the game to fall asleep, and then taps. */
  async tap(x, y, thought = 0.7) {
    await pause(1000 * thought);
    const finger = await this.page.touchscreen.touchStart(Math.round(x), Math.round(y));
    await pause(HOLD);
    await finger.end();
    await this.frames(4);
  }

  /** Such as `k` or `Control+s`. */
  async press(chord) {
    const keys = chord.split("+");
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
    await this.frames(3);
  }

  /** Waits until a keyboard on a screen would be up, or down. */
  hasKeyboard(isUp = true) {
    return this.until("The focus", () => this.page.evaluate(() => document.activeElement.tagName), isUp ? /INPUT/ : /CANVAS/);
  }

  /** Types as a phone's keyboard or a dead key does: with no key's name, through some drafts to the final text. */
  async compose(...drafts) {
    await this.hasKeyboard();
    if (this.isChromium) {
      this.keyboard ??= await this.page.createCDPSession();
      for (const text of drafts.slice(0, -1)) await this.keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await this.keyboard.send("Input.insertText", { text: drafts.at(-1) });
    } else {
      // Firefox's driver has no input method, so these are the events that one sends.
      await this.page.$eval("input:focus", (field, drafts) => {
        const before = field.value;
        field.dispatchEvent(new CompositionEvent("compositionstart"));
        for (const [index, data] of drafts.entries()) {
          const isComposing = index + 1 < drafts.length;
          field.value = before + data;
          field.dispatchEvent(new CompositionEvent(isComposing ? "compositionupdate" : "compositionend", { data }));
          field.dispatchEvent(new InputEvent("input", { data, isComposing }));
        }
      }, drafts);
    }
    await this.frames(3);
  }

  async share() {
    await this.press("k");
    await this.hears(/clipboard|copiado/);
    return this.page.evaluate(() => window.copied);
  }

  async shot(name) {
    await pause(700);
    await this.page.screenshot({ path: `${this.shots}/${name}.png` });
  }

  async leave() {
    await this.page.browserContext().close();
    assert.deepEqual(this.faults, []);
  }
}
