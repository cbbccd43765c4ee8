// What the page keeps, through a reload.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { openSite } from "./site.js";
import { contentsOf, linkTo } from "./visitor.js";

const site = await openSite();
after(site.close);

test("the store keeps small and large files through a reload, and says when a large one is refused", async () => {
  // With no WebGL the game does not start, and the store is all that runs.
  const visitor = await site.visit({ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  const host = async (act) => visitor.page.evaluate(`import(new URL("host.js", document.querySelector("script").src)).then(${act})`);
  const sizes = () => host(({ paths, read }) => paths().sort().map((path) => `${path} ${read(path).length} ${read(path).at(-1)}`));
  await host(({ write, guard }) => {
    guard(false);
    const bytes = (length) => Uint8Array.from({ length }, (_, index) => index);
    for (const [name, length] of [["a", 256], ["b", 8_000_000], ["c", 200_000], ["c", 3], ["d", 3], ["d", 200_000], ["e", 200_000]]) write(`/recreo/${name}`, bytes(length));
    localStorage["/recreo/f"] = "?!";
  });
  await host(({ remove }) => remove("/recreo/e"));
  await visitor.reload(null);
  assert.deepEqual(await sizes(), ["/recreo/a 256 255", "/recreo/b 8000000 255", "/recreo/c 3 2", "/recreo/d 200000 63", "/recreo/f 2 33"]);

  await host(({ write, guard }) => {
    guard(false);
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    write("/recreo/g", new Uint8Array(200_000));
  });
  await visitor.until("The refusal", () => host(({ refused }) => refused()), /recreo\/g/);
  assert.equal(await host(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false, "leaving must ask");
  await visitor.leave();
});

test("the first format of the store opens whole", async () => {
  const stored = readFileSync("../../tests/formats/page-storage-1.json");
  const visitor = await site.visit({ prepare: `if (!localStorage.length) Object.assign(localStorage, ${stored})` });
  await visitor.sees(/^Menu/);
  await visitor.keeps("games/", /"played":"a1"[^]*"played":"e"|"played":"e"[^]*"played":"a1"/);
  await visitor.keeps("profile.ron", /format: 3[^]*Íñigo[^]*"hex-\w+",\(best:Won,stars:3/);
  await visitor.keeps("levels/mine.ron", /Mine/);
  await visitor.leave();
});

test("a damaged profile is set aside, and play is kept again", async () => {
  const visitor = await site.visit({ prepare: () => (localStorage["/recreo/profile.ron"] ??= `1 ${btoa("Profile(\nmuted: true,\nvolu")}`) });
  await visitor.hears(/A whole copy is kept/);
  await visitor.keeps("damaged/profile.ron", /volu$/);
  await visitor.keeps("profile.ron", /format: 3[^]*muted: true/);
  await visitor.leave();
});

test("a draft survives a reload, and two levels of one name are both kept", async () => {
  const visitor = await site.visit({ link: linkTo('Maze(name: "Lane", map: ["#######", "S.....#", "#.###.#", "#.....E", "#######"])') });
  await visitor.sees(/Lane/);
  await visitor.press("Control+e");
  await visitor.frames(5);
  await visitor.click(500, 360);
  await visitor.keeps("drafts/", /#\.\.##\.#/);
  await visitor.reload();
  await visitor.keeps("drafts/", /#\.\.##\.#/);
  await visitor.choose("Drafts");
  await visitor.shot("drafts");
  await visitor.press("Escape");
  for (const [level, status, file] of [['TicTacToe(name: "Twin")', /Twin/, "twin.ron"], ['Maze(name: "twin", map: ["S..E"])', /twin/, "twin-2.ron"]]) {
    await visitor.follow(linkTo(level));
    await visitor.sees(status);
    await visitor.press("Control+s");
    await visitor.choose("Keep here");
    await visitor.keeps(`levels/${file}`, status);
  }
  await visitor.keeps("levels/twin.ron", /^TicTacToe/);
  await visitor.leave();
});

test("an edited tree and a trained model survive a reload, and the model can be taken away", async () => {
  const tree = linkTo("Tree(tree: [[5, 9, 6], [7, 4, 8], [10, 3, 6]])", { paused: true });
  const visitor = await site.visit({ link: tree });
  const openTraining = async () => {
    await visitor.follow(linkTo("TicTacToe()"));
    await visitor.sees(/Your move/);
    await visitor.press("l");
    await visitor.choose("Train");
  };
  await visitor.sees(/^Lab/);
  await visitor.shot("tree");
  await visitor.click(495, 460);
  await visitor.hasKeyboard();
  for (const key of ["6", "6", "Enter"]) await visitor.press(key);
  await visitor.keeps("trees/", /66/);
  await visitor.reload();
  await visitor.follow(tree);
  await visitor.sees(/^Lab/);
  assert.match(contentsOf(await visitor.share()).level, /66/);

  await openTraining();
  await visitor.choose("Train");
  await visitor.keeps("models/", /QTable/);
  await visitor.reload();
  await openTraining();
  await visitor.shot("kept-model");
  assert.match(await visitor.download(/^Save/), /^QTable/);
  await visitor.leave();
});

const brokenStores = {
  full: () => {
    for (let size = 1 << 23, key = 0; size > 0; key++) {
      try {
        localStorage[key] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  },
  "does not let": () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
};
for (const [cause, prepare] of Object.entries(brokenStores)) {
  test(`a store that cannot be written says "${cause}"`, async () => {
    const visitor = await site.visit({ link: linkTo("TicTacToe()"), prepare });
    await visitor.sees(/Your move/);
    await visitor.click(640, 359);
    await visitor.hears(new RegExp(cause));
    await visitor.shot(`store-${cause.split(" ")[0]}`);
    await visitor.leave();
  });
}
