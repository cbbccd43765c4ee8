// The page, played in a real browser. Places are pixels of the screenshots that this leaves.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { contentsOf, linkTo, movesIn, openSite } from "./browser.js";

const folder = process.env.RECREO_WEB;
const site = await openSite(folder);
after(site.close);

const sample = (name) => readFileSync(`../../tests/formats/${name}`);
const level = (game) => readFileSync(`../../.ci/levels/${game}.ron`, "utf8");

test("the download is under 10 MB", () => {
  const sizes = readdirSync(folder).map((name) => statSync(`${folder}/${name}`).size);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total > 1e6 && total < 10e6, `${total} bytes`);
});

test("a move is played in each game", async () => {
  const visitor = await site.visit();
  await visitor.sees(/^Menu/);
  await visitor.shot("menu");
  const moves = {
    maze: [1107, 394],
    tiles: [640, 516],
    blocks: [484, 200, 796, 200],
    tictactoe: [482, 517],
    ultimate: [817, 358],
    hex: [742, 512],
  };
  for (const [game, place] of Object.entries(moves)) {
    await visitor.follow(linkTo(level(game).replace("(", `(name: "${game} test", `)));
    await visitor.sees(new RegExp(`${game} test`));
    await visitor.click(...place);
    assert.notDeepEqual(movesIn(contentsOf(await visitor.share()).level), [], game);
    await visitor.shot(game);
  }
  await visitor.leave();
});

test("the journey is walked by key, and its stars survive a reload", async () => {
  const visitor = await site.visit({ viewport: { width: 640, height: 480 } });
  const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  for (const [name, way] of [[/The garden gate/, "RRRDDLLDDRRRRRRUULLUURRRRDDDDR"], [/s tiles/, "DLLU"]]) {
    await visitor.sees(/^Menu/);
    await visitor.click(565, 420);
    await visitor.sees(name);
    for (const letter of way) await visitor.press(ARROWS[letter]);
    await visitor.keeps("profile.ron", new RegExp(`Steps\\(${way.length}\\),stars:3`));
    await visitor.page.reload();
  }
  await visitor.sees(/^Menu/);
  await visitor.shot("journey");
  await visitor.leave();
});

test("the page answers while best thinks, and keeps the game through a reload", async () => {
  const visitor = await site.visit({ link: linkTo('Hex(name: "Hex", size: 11, board: Rhombus, seats: ["human", "best:time=15s"])') });
  await visitor.sees(/Hex/);
  await visitor.click(646, 366);
  await visitor.sees(/Thinking/);
  assert.deepEqual(movesIn(contentsOf(await visitor.share()).level), ["f6"], "Share must answer before best does");
  await visitor.shot("best-thinking");
  await visitor.keeps("games/hex-", /"played":"f6 \w+"/);
  await visitor.page.reload();
  await visitor.sees(/^Menu/);
  await visitor.click(945, 47);
  await visitor.shot("continue");
  await visitor.click(878, 670);
  await visitor.sees(/Hex/);
  assert.equal(movesIn(contentsOf(await visitor.share()).level).length, 2);
  await visitor.leave();
});

test("a shared link opens that moment of a search, and a damaged one says so", async () => {
  const puzzle = 'Tiles(name: "Hardest", tiles: [[8, 6, 7], [2, 5, 4], [3, 0, 1]])';
  const lab = { view: "tree", searches: ["astar"], moment: 40, seed: 5 };
  const teacher = await site.visit({ link: linkTo(puzzle, { paused: true, lab }) });
  const comesTo = async (visitor, moment) => {
    await visitor.sees(/^Lab/);
    await visitor.until("The moment", async () => `${contentsOf(await visitor.share()).view.lab.moment}`, moment);
  };
  await comesTo(teacher, /^40$/);
  await teacher.press(".");
  await comesTo(teacher, /^41$/);
  const link = await teacher.share();
  await teacher.leave();
  assert.ok(link.startsWith(`${site.address}#`));

  const student = await site.visit({ link: link.slice(site.address.length), locale: "es" });
  await comesTo(student, /^41$/);
  await student.shot("link");
  await student.follow(link.slice(site.address.length, -9));
  await student.hears(/cortado o dañado/);
  await student.shot("damaged-link");
  await student.leave();
});

test("files come by drop, picker and paste, and leave as downloads or stay", async () => {
  const visitor = await site.visit();
  const { page } = visitor;
  await visitor.sees(/^Menu/);
  await visitor.drop({ "dropped.ron": level("maze") });
  await visitor.sees(/dropped/);

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), visitor.press("Control+o")]);
  await picker.setFiles({ name: "picked.ron", mimeType: "text/plain", buffer: Buffer.from(level("hex")) });
  await visitor.sees(/picked/);

  await page.evaluate((text) => navigator.clipboard.writeText(text), linkTo('TicTacToe(name: "Mine")'));
  await visitor.press("Control+v");
  await visitor.sees(/Mine/);

  await visitor.press("Control+s");
  await visitor.shot("save");
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.click(750, 141)]);
  assert.match(readFileSync(await download.path(), "utf8"), /name: "Mine"/);
  await visitor.press("Control+s");
  await visitor.click(530, 141);
  await visitor.keeps("levels/mine.ron", /name: "Mine"/);
  await visitor.leave();
});

test("the store keeps small and large files through a reload, and says when a large one is refused", async () => {
  // With no WebGL the game does not start, and the store is all that runs.
  const visitor = await site.visit({ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  const host = async (act) => visitor.page.evaluate(act, await visitor.page.evaluateHandle(async () => ({ ...(await import("./host.js")) })));
  const sizes = () => host(({ paths, read }) => paths().sort().map((path) => `${path} ${read(path).length} ${read(path).at(-1)}`));
  await host(({ write, guard }) => {
    guard(false);
    const bytes = (length) => Uint8Array.from({ length }, (_, index) => index);
    for (const [name, length] of [["a", 256], ["b", 8_000_000], ["c", 200_000], ["c", 3], ["d", 3], ["d", 200_000], ["e", 200_000]]) write(`/recreo/${name}`, bytes(length));
    localStorage["/recreo/f"] = "?!";
  });
  await host(({ remove }) => remove("/recreo/e"));
  await visitor.reload();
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
  const stored = sample("page-storage-1.json");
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

test("a pack, and a puzzle with its own picture, survive a reload", async () => {
  const visitor = await site.visit();
  await visitor.sees(/^Menu/);
  await visitor.drop({ "pack.ron": 'Pack(title: "Picnic", stops: [Stop(level: "lane.ron")])', "lane.ron": 'Maze(name: "Picnic lane", map: ["S..E"])' });
  await visitor.keeps("profile.ron", /packs\/pack\.zip[^]*has_pack_open: true/);
  await visitor.reload();
  await visitor.sees(/^Menu/);
  await visitor.click(914, 642);
  await visitor.sees(/Picnic lane/);

  const puzzle = 'Tiles(name: "Own picture", tiles: [[1, 2, 3], [4, 0, 5], [7, 8, 6]], picture: "own.png")';
  await visitor.drop({ "own.ron": puzzle, "own.png": readFileSync("../../docs/images/journey.png") });
  await visitor.sees(/Own picture/);
  await visitor.press("ArrowRight");
  await visitor.keeps("games/tiles-", /own\.png/);
  await visitor.reload();
  await visitor.sees(/^Menu/);
  await visitor.keeps("pictures/own.png", /PNG/);
  await visitor.drop({ "own.ron": puzzle });
  await visitor.sees(/Own picture/);
  assert.deepEqual(movesIn(contentsOf(await visitor.share()).level), ["4"]);
  await visitor.shot("own-picture");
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
  await visitor.sees(/^Menu/);
  await visitor.keeps("drafts/", /#\.\.##\.#/);
  await visitor.click(1147, 47);
  await visitor.shot("drafts");
  await visitor.press("Escape");
  for (const [level, status, file] of [['TicTacToe(name: "Twin")', /Twin/, "twin.ron"], ['Maze(name: "twin", map: ["S..E"])', /twin/, "twin-2.ron"]]) {
    await visitor.follow(linkTo(level));
    await visitor.sees(status);
    await visitor.press("Control+s");
    await visitor.click(530, 141);
    await visitor.keeps(`levels/${file}`, status);
  }
  await visitor.keeps("levels/twin.ron", /^TicTacToe/);
  await visitor.leave();
});

test("answers, an edited tree and a trained model survive a reload, and can be taken away", async () => {
  const lesson = 'Lesson(name: "Quiz", steps: [Step(text: "Worth?", level: Tree(tree: [[5, 9], [7, 4]]), ask: Number(Value))])';
  const tree = linkTo("Tree(tree: [[5, 9, 6], [7, 4, 8], [10, 3, 6]])", { paused: true });
  const visitor = await site.visit({ link: linkTo(lesson) });
  const downloaded = async (...place) => {
    const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.click(...place)]);
    return readFileSync(await download.path(), "utf8");
  };
  const openTraining = async () => {
    await visitor.follow(linkTo("TicTacToe()"));
    await visitor.sees(/Your move/);
    await visitor.press("l");
    await visitor.click(933, 30);
  };
  await visitor.sees(/^Lab/);
  await visitor.shot("question");
  for (const key of ["4", "Enter"]) await visitor.press(key);
  await visitor.keeps("answers/", /"given":"4"/);
  await visitor.follow(tree);
  await visitor.shot("tree");
  await visitor.click(495, 460);
  for (const key of ["6", "6", "Enter"]) await visitor.press(key);
  await visitor.keeps("trees/", /66/);
  await openTraining();
  await visitor.click(1046, 133);
  await visitor.keeps("models/", /QTable/);
  await visitor.click(1022, 183);
  await visitor.hears(/The model plays/);

  await visitor.reload();
  await visitor.sees(/^Menu/);
  await visitor.click(1145, 47);
  assert.match(await downloaded(265, 468), /Quiz,1,Worth\?,4,5,false/);
  await visitor.press("Escape");
  await visitor.follow(tree);
  await visitor.sees(/^Lab/);
  assert.match(contentsOf(await visitor.share()).level, /66/);
  await openTraining();
  await visitor.shot("kept-model");
  assert.match(await downloaded(1115, 183), /^QTable/);
  await visitor.leave();
});

for (const [way, width, height, middle] of [["upright", 390, 844, 518], ["sideways", 844, 390, 195]]) {
  test(`a phone plays by touch, ${way}`, async () => {
    const phone = { viewport: { width, height }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
    const visitor = await site.visit(phone);
    await visitor.sees(/^Menu/);
    await visitor.shot(`phone-${way}-menu`);
    await visitor.follow(linkTo('Hex(name: "Hex", size: 7, board: Rhombus, seats: ["human", "easy"])'));
    await visitor.sees(/Hex/);
    await visitor.tap(width / 2, middle);
    await visitor.keeps("games/hex-", /"played":"d4 \w+"/);
    await visitor.shot(`phone-${way}-hex`);
    await visitor.tap(width - 32, 32);
    await visitor.shot(`phone-${way}-more`);

    await visitor.page.setViewportSize({ width: height, height: width });
    const pixels = () => visitor.page.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side]).join("x"));
    await visitor.until("The canvas", pixels, new RegExp(`^${2 * height}x${2 * width}$`));
    await visitor.shot(`phone-${way}-turned`);
    await visitor.leave();
  });
}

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

test("without WebGL 2 it says what is needed", async () => {
  const visitor = await site.visit({ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await visitor.until("The cover", () => visitor.page.textContent("#cover"), /needs WebGL 2/);
  await visitor.shot("no-webgl");
  await visitor.leave();
});
