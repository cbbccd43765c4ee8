// Starting, with and without a network, and updating.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, beforeEach, test } from "node:test";
import { firstDownload, openSite } from "./site.js";
import { linkTo } from "./visitor.js";

const [site, scratch] = [await openSite(), mkdtempSync(`${tmpdir()}/recreo-`)];
const { folder } = site;
beforeEach(() => Object.assign(site, { folder, isLost: () => false, served: [] }));
after(() => site.close().then(() => rmSync(scratch, { recursive: true })));

const versionIn = (folder) => readdirSync(folder).find((name) => name.startsWith("recreo-"));
const isInstalled = (visitor) => visitor.until("The service worker", () => visitor.page.evaluate(() => navigator.serviceWorker.controller?.state), /activated/);
const coverSays = (visitor, words) => visitor.until("The cover", () => visitor.page.$eval("#cover", (cover) => cover.innerText), words);

/** The same game as another version, with a file that is fetched on first use. */
function publish(name) {
  const files = `${scratch}/${name}-files`;
  cpSync(`${folder}/${versionIn(folder)}`, files, { recursive: true });
  for (const file of ["index.html", "manifest.json", "service-worker.js"]) cpSync(`../${file}`, `${files}/${file}`);
  rmSync(`${files}/python`, { recursive: true, force: true });
  mkdirSync(`${files}/python`);
  writeFileSync(`${files}/python/later.txt`, name);
  appendFileSync(`${files}/turns.js`, `globalThis.edition = "${name}";`);
  execFileSync("node", ["../publish.mjs", files, (site.folder = `${scratch}/${name}`)]);
}

test("the first download is under 10 MB", () => {
  const total = firstDownload(folder);
  assert.ok(total > 1e6 && total < 10e6, `${total} bytes`);
});

test("it can be installed, and after one visit it plays with no network", async () => {
  const visitor = await site.visit();
  await visitor.sees(/^Menu/);
  await isInstalled(visitor);
  assert.deepEqual(site.served.filter((name) => /\.bin$|python\//.test(name)), [`${versionIn(folder)}/recreo.bin`]);
  if (visitor.isChromium) {
    const { installabilityErrors } = await (await visitor.page.createCDPSession()).send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  }
  site.isLost = () => true;
  await visitor.reload();
  await visitor.follow(linkTo('TicTacToe(seats: ["minimax", "human"])'));
  await visitor.sees(/Your move/);
  await visitor.leave();
});

test("an update is taken whole or not at all, and loses no game", async () => {
  publish("old");
  const visitor = await site.visit({ link: linkTo('TicTacToe(name: "Mine")'), expectsFaults: true });
  const editions = () => visitor.page.evaluate(async () => `${globalThis.edition} ${await (await fetch(new URL("python/later.txt", document.querySelector("script").src))).text()}`);
  const update = () => visitor.page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    while (worker && !/activated|redundant/.test(worker.state)) await new Promise((onstatechange) => Object.assign(worker, { onstatechange }));
  });
  await visitor.sees(/Your move/);
  await visitor.click(640, 359);
  await visitor.keeps("games/", /Mine/);
  await isInstalled(visitor);
  assert.equal(await editions(), "old old");

  publish("new");
  site.isLost = (name) => name.endsWith(".bin");
  await update();
  await visitor.reload();
  await update();
  assert.equal(await editions(), "old old", "an update that is cut short must not be used");

  site.isLost = () => false;
  await update();
  assert.equal(await editions(), "old old", "an open page must keep its own version");
  site.isLost = () => true;
  await visitor.reload();
  assert.equal(await editions(), "new new");
  await visitor.keeps("games/", /Mine/);
  await visitor.reload();
  await visitor.until("The caches", () => visitor.page.evaluate(async () => `${(await caches.keys()).length}`), /^1$/);
  await visitor.leave();
});

for (const [lost, words] of Object.entries({ "start.js": /has not started/, "cover.js": /has not started/, "host.js": /could not be downloaded/, "xz-decompress.min.js": /could not be downloaded/, "recreo.bin": /could not be downloaded/ })) {
  test(`without ${lost} it says so`, async () => {
    site.isLost = (name) => name.endsWith(`/${lost}`);
    const visitor = await site.visit({ expectsFaults: true });
    await coverSays(visitor, words);
    await visitor.leave();
  });
}

test("opened from a disk, it says how to serve it", async () => {
  const visitor = await site.visit({ address: `file://${folder}/index.html`, expectsFaults: true, viewport: { width: 360, height: 553 } });
  await coverSays(visitor, /python3 -m http.server/);
  await visitor.shot("from-disk");
  await visitor.leave();
});

test("without WebGL 2 it says what is needed", async () => {
  const visitor = await site.visit({ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await coverSays(visitor, /needs WebGL 2/);
  await visitor.shot("no-webgl");
  await visitor.leave();
});
