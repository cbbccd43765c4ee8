// Files that come in, and files that leave.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { openSite } from "./site.js";
import { contentsOf, linkTo, movesIn } from "./visitor.js";

const site = await openSite();
after(site.close);

const level = (game) => readFileSync(`../../.ci/levels/${game}.ron`, "utf8");

test("files come by drop, picker and paste, and leave as downloads or stay", async () => {
  const visitor = await site.visit();
  const { page } = visitor;
  await visitor.sees(/^Menu/);
  await visitor.drop({ "dropped.ron": level("maze") });
  await visitor.sees(/dropped/);

  // Firefox's driver cancels the dialog before it gives the files.
  await page.evaluate(() => addEventListener("cancel", (event) => event.stopPropagation(), true));
  const [picker] = await Promise.all([page.waitForFileChooser(), visitor.press("Control+o")]);
  await picker.accept([new URL("../../.ci/levels/hex.ron", import.meta.url).pathname]);
  await visitor.sees(/^hex/);

  await visitor.follow(linkTo('TicTacToe(name: "Mine")'));
  await visitor.sees(/Mine/);
  await visitor.share();
  await visitor.reload();
  await visitor.press("Control+v");
  await visitor.sees(/Mine/);

  await visitor.press("Control+s");
  await visitor.shot("save");
  assert.match(await visitor.download("Download"), /name: "Mine"/);
  await visitor.press("Control+s");
  await visitor.choose("Keep here");
  await visitor.keeps("levels/mine.ron", /name: "Mine"/);
  await visitor.reload();
  await visitor.keeps("levels/mine.ron", /name: "Mine"/);
  await visitor.leave();
});

test("a file that needs a legend asks for it, and names no flag", async () => {
  const visitor = await site.visit();
  await visitor.sees(/^Menu/);
  await visitor.drop({ "garden.csv": "q,q,q,q,q\nk,z,m,z,q\nq,q,q,m,q\nq,z,z,z,j\nq,q,q,q,q\n" });
  assert.doesNotMatch(await visitor.reads(/What each symbol means/i), /--\w/);
  await visitor.shot("legend");
  await visitor.leave();
});

test("a pack, and a puzzle with its own picture, survive a reload", async () => {
  const visitor = await site.visit();
  await visitor.sees(/^Menu/);
  await visitor.drop({ "pack.ron": 'Pack(title: "Picnic", stops: [Stop(level: "lane.ron")])', "lane.ron": 'Maze(name: "Picnic lane", map: ["S..E"])' });
  await visitor.keeps("profile.ron", /packs\/pack\.zip[^]*has_pack_open: true/);
  await visitor.reload();
  await visitor.choose("Go");
  await visitor.sees(/Picnic lane/);

  const puzzle = 'Tiles(name: "Own picture", tiles: [[1, 2, 3], [4, 0, 5], [7, 8, 6]], picture: "own.png")';
  await visitor.drop({ "own.ron": puzzle, "own.png": readFileSync("../../docs/images/journey.png") });
  await visitor.sees(/Own picture/);
  await visitor.press("ArrowRight");
  await visitor.keeps("games/tiles-", /own\.png/);
  await visitor.reload();
  await visitor.keeps("pictures/own.png", /PNG/);
  await visitor.drop({ "own.ron": puzzle });
  await visitor.sees(/Own picture/);
  assert.deepEqual(movesIn(contentsOf(await visitor.share()).level), ["4"]);
  await visitor.shot("own-picture");
  await visitor.leave();
});
