// A plain host on loopback, and a browser to visit it with.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import puppeteer from "puppeteer-core";
import { PATIENCE, Visitor } from "./visitor.js";

export const BROWSER = process.env.RECREO_BROWSER ?? "chromium";
const PLACE = "/a/class/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** The bytes of all that a first visit fetches. */
export function firstDownload(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => !/^licences|\/python\//.test(name));
  return names.reduce((sum, name) => sum + statSync(`${folder}/${name}`).size, 0);
}

/** Serves `folder` under a sub-path, with no header but the type. A file that `isLost` never comes. `elsewhere` is an empty page. */
export async function serve(folder) {
  const server = createServer((request, response) => {
    const name = new URL(request.url, host.address).pathname.slice(PLACE.length) || "index.html";
    const file = path.join(host.folder, name);
    if (host.isLost(name)) return request.destroy();
    host.served.push(name);
    if (name === "elsewhere") return response.writeHead(200, { "Content-Type": "text/html" }).end('<link rel="icon" href="data:,">');
    if (!request.url.startsWith(PLACE) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = { folder, isLost: () => false, served: [], address: `http://127.0.0.1:${server.address().port}${PLACE}`, server };
  return host;
}

function launch(downloads) {
  const names = { chromium: ["chromium", "chromium-browser", "google-chrome"], firefox: ["firefox-esr", "firefox"] }[BROWSER];
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  const variable = BROWSER.toUpperCase();
  const executablePath = process.env[variable] ?? places.find(existsSync) ?? assert.fail(`Install ${BROWSER}, or name it in ${variable}.`);
  const extraPrefsFirefox = {
    "webgl.force-enabled": true,
    "dom.w3c_touch_events.enabled": 1,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
    // As people have it. The driver turns it off.
    "security.fileuri.strict_origin_policy": true,
  };
  const own = {
    chromium: { args: ["--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"] },
    firefox: { browser: "firefox", headless: false, extraPrefsFirefox },
  };
  return puppeteer.launch({ executablePath, timeout: PATIENCE, protocolTimeout: 3 * PATIENCE, ...own[BROWSER] });
}

export async function openSite(folder = process.env.RECREO_WEB) {
  const [downloads, shots] = [mkdtempSync(path.join(tmpdir(), "recreo-")), `${folder}-screenshots/${BROWSER}`];
  mkdirSync(shots, { recursive: true });
  const [host, browser] = [await serve(folder), await launch(downloads)];
  return Object.assign(host, {
    /** Each visitor is new to the site, and the one before has gone, even if its test failed. */
    async visit(options) {
      await Promise.all(browser.browserContexts().filter((context) => context.id && context !== browser.defaultBrowserContext()).map((context) => context.close()));
      const context = await browser.createBrowserContext(BROWSER === "chromium" ? { downloadBehavior: { policy: "allow", downloadPath: downloads } } : {});
      return Visitor.arrive(await context.newPage(), { address: host.address, shots, downloads, isChromium: BROWSER === "chromium" }, options);
    },
    async close() {
      await browser.close();
      host.server.close();
      rmSync(downloads, { recursive: true });
    },
  });
}
