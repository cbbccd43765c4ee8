// A plain host on loopback, and a visitor to it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const PLACE = "/a/class/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
/** Software rendering on a slow machine needs it. */
const PATIENCE = 120_000;

export const linkTo = (level, view = {}) => `#recreo1.${deflateSync(JSON.stringify({ level, view })).toString("base64url")}`;
export const contentsOf = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#recreo1.")[1], "base64url")));
export const movesIn = (level) => JSON.parse(level.match(/played: (\[[^\]]*\])/)?.[1].replace(/,\s*\]/, "]") ?? "[]");

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("Install Chromium, or name it in CHROMIUM.");
}

/** Serves `folder` under a sub-path, with no header but the type. */
export async function openSite(folder) {
  const server = createServer(({ url }, response) => {
    const file = path.join(folder, path.basename(url.slice(PLACE.length) || "index.html"));
    if (!url.startsWith(PLACE) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}${PLACE}`;
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return {
    address,
    visit: (options) => Visitor.arrive(browser, address, `${folder}-screenshots`, options),
    close: () => browser.close().then(() => server.close()),
  };
}

/** The game draws on a canvas, so a visitor knows only what a screen reader is told. */
class Visitor {
  /** Console errors, exceptions, and requests to other hosts. */
  faults = [];

  static async arrive(browser, address, shots, { link = "", prepare = () => {}, ...device } = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en", permissions, ...device });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const visitor = Object.assign(new Visitor(), { page, shots });
    page.on("console", (message) => message.type() === "error" && visitor.faults.push(message.text()));
    page.on("pageerror", (error) => visitor.faults.push(error.stack));
    page.on("request", (request) => request.url().startsWith(address) || visitor.faults.push(request.url()));
    await page.addInitScript(prepare);
    await page.goto(address + link);
    return visitor;
  }

  async until(what, look, wanted) {
    for (const end = Date.now() + PATIENCE; ; await this.page.waitForTimeout(25)) {
      const seen = await look();
      assert.deepEqual(this.faults, []);
      if (wanted.test(seen ?? "")) return seen;
      if (Date.now() > end) assert.fail(`${what} is "${seen}", not ${wanted}`);
    }
  }

  async sees(status) {
    await this.until("The status", () => this.page.getAttribute("canvas", "aria-label"), status);
    await this.page.waitForSelector("#cover", { state: "hidden" });
    await this.frames(3);
  }

  /** Waits for a notice, and forgets it. */
  async hears(notice) {
    await this.until("The notice", () => this.page.textContent("output"), notice);
    await this.page.evaluate(() => document.querySelector("output").replaceChildren());
  }

  /** Waits until the kept files whose names begin so hold this text. */
  keeps(start, text) {
    const look = async (start) => {
      const { paths, read } = await import("./host.js");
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

  /** Reloads once the page would let it, with no link in the address. */
  async reload() {
    const isGuarded = () => this.page.evaluate(() => `${!dispatchEvent(new Event("beforeunload", { cancelable: true }))}`);
    await this.until("The guard", isGuarded, /false/);
    await this.page.evaluate(() => history.replaceState(null, "", location.pathname));
    await this.page.reload();
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  follow(link) {
    return this.page.evaluate((hash) => (location.hash = hash), link);
  }

  /** Clicks at a place, or drags from it to another. */
  async click(x, y, ...to) {
    const { mouse } = this.page;
    for (const act of [() => mouse.move(x, y), () => mouse.down(), () => to.length && mouse.move(...to, { steps: 4 }), () => mouse.up()]) {
      await act();
      await this.frames(3);
    }
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.frames(6);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(3);
  }

  async share() {
    await this.press("k");
    await this.hears(/clipboard|copiado/);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async shot(name) {
    await this.page.waitForTimeout(700);
    await this.page.screenshot({ path: `${this.shots}/${name}.png` });
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}
