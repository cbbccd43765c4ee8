// Games and links. Places on a board are pixels of the screenshots that this leaves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { openSite } from "./site.js";
import { contentsOf, linkTo, movesIn, phone } from "./visitor.js";

const site = await openSite();
after(site.close);

const level = (game) => readFileSync(`../../.ci/levels/${game}.ron`, "utf8");
const stop = (name) => linkTo(readFileSync(`../../levels/maze/${name}.ron`, "utf8"));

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
    await visitor.reload();
    // One move wins the others.
    if (["tiles", "tictactoe"].includes(game)) await visitor.keeps(`games/${game}-`, new RegExp(`${game} test`));
  }
  await visitor.leave();
});

test("a maze is walked by key, and its stars survive a reload", async () => {
  const visitor = await site.visit({ link: stop("wolf-01-behind-a-tree"), viewport: { width: 640, height: 480 } });
  await visitor.sees(/Behind a tree/);
  for (const way of ["Down", "Left", "Right", "Right", "Right", "Up", "Up", "Left"]) await visitor.press(`Arrow${way}`);
  await visitor.keeps("profile.ron", /stars:3/);
  await visitor.reload();
  await visitor.keeps("profile.ron", /Steps\(8\),stars:3/);
  await visitor.choose("Go");
  await visitor.sees(/^(?!Menu)/);
  await visitor.shot("journey");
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

test("Back closes a sheet, then leaves the game, and only then the site", async () => {
  const visitor = await site.visit({ link: "elsewhere" });
  await visitor.page.goto(site.address + linkTo('TicTacToe(name: "Mine", moves: ["a", "b"])'));
  await visitor.sees(/Your move/);
  await visitor.click(640, 359);
  await visitor.keeps("games/", /Mine/);
  await visitor.press("Control+s");
  await visitor.reads(/Keep here/);
  await visitor.back();
  await visitor.reads(/^(?![^]*Keep here)/);
  await visitor.sees(/Mine/);
  await visitor.back();
  await visitor.sees(/^Menu/);
  await visitor.choose("All games");
  await visitor.choose("Continue");
  await visitor.sees(/Mine/);
  await visitor.press("Escape");
  await visitor.sees(/^Menu/);
  await visitor.until("Our entry", () => visitor.page.evaluate(() => `${history.state}`), /null/);
  await visitor.back();
  await visitor.until("The address", () => visitor.page.url(), /elsewhere$/);
  await visitor.leave();
});

test("a card stop and a wolf stop are won by touch", async () => {
  const visitor = await site.visit({ link: stop("cards-03-first-things-first"), viewport: phone(390, 740) });
  await visitor.sees(/First things first/);
  for (const label of ["ahead", "right", "▶ Walk"]) await visitor.choose(label);
  await visitor.sees(/Card 1 takes me past/);
  const [, secondCard] = await visitor.find("2");
  await visitor.tap(333, secondCard);
  await visitor.choose("▶ Walk");
  await visitor.keeps("profile.ron", /Steps\(40\),stars:3/);
  await visitor.shot("cards-won");

  await visitor.follow(stop("wolf-02-let-him-come"));
  await visitor.sees(/Let him come/);
  await visitor.choose("Wait");
  for (const [row, column] of [[2, 1], [3, 1], [3, 2], [4, 2], [4, 3], [4, 4], [4, 5]]) await visitor.tap(33 + 54 * column, 321 + 54 * row);
  await visitor.keeps("profile.ron", /Steps\(8\),stars:3/);
  await visitor.shot("wolf-won");
  await visitor.leave();
});
