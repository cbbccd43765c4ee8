// Times the page's start, and each `best` in the page against the same search on one native thread.
//
//   node web/test/speed.js FOLDER PATH/TO/recreo

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { firstDownload, openSite } from "./site.js";
import { contentsOf, linkTo, movesIn } from "./visitor.js";

const [folder, recreo] = process.argv.slice(2);
const SEARCHES = [
  ["Hex(size: 11, board: Rhombus", 20_000],
  ["Ultimate(", 1_000_000],
];

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

console.log(`The first download: ${(firstDownload(folder) / 1e6).toFixed(2)} MB`);
const site = await openSite(folder);
let visitor;
const start = await seconds(async () => {
  visitor = await site.visit();
  await visitor.sees(/^Menu/);
});
console.log(`To the menu: ${start.toFixed(1)} s`);
await visitor.leave();

for (const [game, iterations] of SEARCHES) {
  const [name, agent] = [game.split("(")[0], `best:iterations=${iterations},time=60s,memory=200MB`];
  const link = linkTo(`${game.replace(/\w$/, "$&, ")}name: "${name}", seats: ["${agent}", "human"], seed: 1)`, { paused: true });
  const native = await seconds(() => execFileSync(recreo, ["move", link, "--agent", agent, "--seed", "1"]));
  // Play draws nothing while a rival thinks. The Lab draws its thoughts, which with no GPU takes from its core.
  for (const mode of ["Play", "the Lab"]) {
    visitor = await site.visit({ link });
    await visitor.sees(new RegExp(name));
    if (mode !== "Play") await visitor.press("l");
    await pause(3000);
    assert.doesNotMatch(await visitor.status(), /Your move/, "it must wait for the key");
    // From the key to the stone, with every frame that is drawn meanwhile.
    const page = await seconds(async () => {
      await visitor.page.keyboard.press(" ");
      await visitor.until("The status", () => visitor.status(), /Your move/);
    });
    assert.ok(page < 60, "it ran out of time before its iterations were done");
    const [move] = movesIn(contentsOf(await visitor.share()).level);
    const rates = `${Math.round(iterations / page)} iterations/s against ${Math.round(iterations / native)} native`;
    console.log(`${name} played ${move} in ${mode}: ${rates}, ratio ${(native / page).toFixed(2)}`);
    await visitor.leave();
  }
}
await site.close();
