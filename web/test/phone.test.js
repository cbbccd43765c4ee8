// Fingers, and the keyboards that go with them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { openSite } from "./site.js";
import { linkTo, phone } from "./visitor.js";

const site = await openSite();
after(site.close);

const LESSONS = "../../assets/lessons";
const lesson = (name) => readFileSync(`${LESSONS}/${readdirSync(LESSONS).find((file) => file.endsWith(`-${name}.ron`))}`, "utf8");

for (const [way, width, height, middle] of [["upright", 390, 844, 518], ["sideways", 844, 390, 195]]) {
  test(`a phone plays by touch after a long think, ${way}`, async () => {
    const visitor = await site.visit({ viewport: phone(width, height, 2) });
    await visitor.sees(/^Menu/);
    await visitor.shot(`phone-${way}-menu`);
    await visitor.follow(linkTo('Hex(name: "Hex", size: 7, board: Rhombus, seats: ["human", "easy"])'));
    await visitor.sees(/Hex/);
    await visitor.shot(`phone-${way}-hex`);
    await visitor.tap(width / 2, middle, 12);
    await visitor.keeps("games/hex-", /"played":"d4 \w+"/);
    await visitor.tap(width - 32, 32, 12);
    await visitor.reads(/How to play/);
    await visitor.shot(`phone-${way}-more`);

    await visitor.turn(phone(height, width, 2));
    const pixels = () => visitor.page.$eval("canvas", ({ width, height }) => `${Math.round(width / height * 100)}`);
    await visitor.until("The canvas", pixels, new RegExp(`^${Math.round(height / width * 100)}$`));
    await visitor.shot(`phone-${way}-turned`);
    await visitor.reload();
    await visitor.keeps("games/hex-", /"played":"d4 \w+"/);
    await visitor.leave();
  });
}

test("the minimax lesson is finished on a phone, and its answers survive a reload", async () => {
  const visitor = await site.visit({ viewport: phone(375, 553), link: linkTo(lesson("minimax")) });
  await visitor.sees(/^Lab/);
  await visitor.choose("3");
  for (const answer of ["5", "7"]) {
    await visitor.choose("Next");
    const [x, y] = await visitor.find("Answer");
    await visitor.shot(`phone-minimax-${answer}`);
    await visitor.hasKeyboard(false);
    await visitor.tap(x - 90, y);
    await visitor.compose("9", answer);
    await visitor.choose("Answer");
    await visitor.reads(/You were right/);
    await visitor.hasKeyboard(false);
  }
  await visitor.shot("phone-minimax-end");
  await visitor.reload();
  for (const answer of ["3", "5", "7"]) await visitor.keeps("answers/", new RegExp(`"given":"${answer}"`));
  await visitor.leave();
});

test("the smallest phone shows what the hardest questions need", async () => {
  const visitor = await site.visit({ viewport: { width: 740, height: 340 } });
  await visitor.sees(/^Menu/);
  await visitor.choose("All games");
  await visitor.shot("phone-games");
  for (const [name, figures] of [["a-star", /Frontier, by name/i], ["ucb", /UCB at the root/i]]) {
    await visitor.follow(linkTo(lesson(name)));
    await visitor.choose("Next");
    for (const [width, height] of [[360, 553], [740, 340]]) {
      await visitor.turn({ width, height });
      await visitor.reads(figures);
      await visitor.find("Answer");
      await visitor.shot(`phone-${name}-${width}`);
    }
  }
  await visitor.leave();
});

/** An iPad says that it is a Mac. */
const iPad = () => Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15" });

for (const [device, options] of Object.entries({ "an iPad": { viewport: phone(1024, 768), prepare: iPad }, "a laptop": {} })) {
  test(`a friend is named with accents on ${device}`, async () => {
    const visitor = await site.visit(options);
    await visitor.sees(/^Menu/);
    for (const words of [["All games"], ["Choose…", "Hex"], ["A friend"], ["Caperucita"]]) await visitor.choose(...words);
    await visitor.compose("´", "Í");
    await visitor.compose("~", "ñ");
    await visitor.page.keyboard.type("igx");
    await visitor.press("Backspace");
    // A phone's keyboard may put a whole word right.
    await visitor.compose("o", "o l", "o lopez", "o López");
    await visitor.reads(/^Íñigo López$/m);
    if (!visitor.hasTouch) {
      await visitor.press("Control+a");
      await visitor.press("Control+x");
      await visitor.reads(/^Caperucita$/m);
      await visitor.press("Control+v");
    }
    await visitor.press("Enter");
    await visitor.hasKeyboard(false);
    await visitor.reload();
    assert.match(await visitor.keeps("profile.ron", /López/), /"Íñigo López"/);
    await visitor.leave();
  });
}
