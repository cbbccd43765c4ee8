// Agents think in a worker.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "./site.js";
import { contentsOf, linkTo, movesIn } from "./visitor.js";

const site = await openSite();
after(site.close);

/** Notes the workers that the page starts. */
function watchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    replies = 0;
    constructor(...details) {
      super(...details);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) => (this.replies += Number(/Decided/.test(data))));
    }
  };
}
const decisions = (visitor) => visitor.page.evaluate(() => window.workers.map(({ replies }) => replies).join());

test("the page answers while best thinks in the worker, and keeps the game through a reload", async () => {
  const link = linkTo('Hex(name: "Hex", size: 11, board: Rhombus, seats: ["human", "best:time=15s"])');
  const visitor = await site.visit({ link, prepare: watchWorkers });
  await visitor.sees(/Hex/);
  await visitor.click(646, 366);
  await visitor.sees(/Thinking/);
  assert.deepEqual(movesIn(contentsOf(await visitor.share()).level), ["f6"], "Share must answer before best does");
  await visitor.shot("best-thinking");
  await visitor.keeps("games/hex-", /"played":"f6 \w+"/);
  assert.equal(await decisions(visitor), "1");
  await visitor.reload();
  await visitor.choose("All games");
  await visitor.choose("Continue");
  await visitor.sees(/Hex/);
  assert.equal(movesIn(contentsOf(await visitor.share()).level).length, 2);
  await visitor.leave();
});

test("the Lab shows the worker's thoughts, and can hurry it", async () => {
  const link = linkTo('Ultimate(name: "Slow", seats: ["mcts:time=60s", "human"])', { paused: true });
  const visitor = await site.visit({ link, prepare: watchWorkers });
  await visitor.sees(/Slow/);
  await visitor.choose("Open the Lab");
  await visitor.press(" ");
  await visitor.choose("Move now");
  await visitor.sees(/Your move/);
  await visitor.until("The decisions", () => decisions(visitor), /^1$/);
  await visitor.leave();
});

test("a worker that dies is replaced", async () => {
  const visitor = await site.visit({ link: linkTo('Ultimate(seats: ["mcts:time=60s", "human"])'), prepare: watchWorkers, expectsFaults: true });
  await visitor.sees(/Thinking/);
  await visitor.page.evaluate(() => window.workers[0].postMessage("no envelope"));
  await visitor.reads(/only Recreo posts/);
  await visitor.follow(linkTo('TicTacToe(name: "After", seats: ["minimax", "human"])'));
  await visitor.sees(/After.*Your move/);
  assert.equal(await decisions(visitor), "0,1");
  await visitor.leave();
});

test("with no worker, agents think between frames", async () => {
  const visitor = await site.visit({ link: linkTo('TicTacToe(seats: ["minimax", "human"])'), prepare: () => delete window.Worker });
  await visitor.sees(/Your move/);
  await visitor.leave();
});
