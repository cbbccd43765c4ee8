// Write an agent: the editor, Python in its sandbox, and Check.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, beforeEach, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { openSite, serve } from "./site.js";
import { linkTo, phone } from "./visitor.js";

const site = await openSite();
beforeEach(() => Object.assign(site, { isLost: () => false, served: [] }));
after(() => site.close());

const source = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");
const ASTAR = linkTo(source("assets/assignments/astar.ron"));
const RIGHT = source("tests/classes/astar/right.py");
/** One of the wrong answers that the grader's own tests use, and what it must be told. */
function wrong(name) {
  const text = source(`tests/classes/astar/wrong-${name}.py`);
  return [text.replace("from right import *", RIGHT).replace(/^""".*/, ""), text.match(/Is told: (.*)"""/)[1]];
}

/** A visitor at the editor, which unlike the game is made of elements. */
async function student(options) {
  const visitor = await site.visit(options);
  const { page } = visitor;
  const says = (selector, words) => visitor.until(selector, () => page.evaluate((wanted) => document.querySelector(wanted)?.innerText, `#desk ${selector}`), words);
  async function touch(selector) {
    const target = await page.waitForSelector(`#desk ${selector}`, { visible: true });
    await target.scrollIntoView();
    const { x, y, width, height } = await target.boundingBox();
    assert.ok(x >= 0 && x + width <= page.viewport().width + 1, `${selector} is cut off`);
    await (visitor.hasTouch ? visitor.tap(x + width / 2, y + height / 2, 0.4) : visitor.click(x + width / 2, y + height / 2));
  }
  async function write(code) {
    await touch('[data-tab="code"]');
    await visitor.press("Control+a");
    await page.evaluate((code) => navigator.clipboard.writeText(code), code);
    await visitor.press("Control+v");
  }
  async function pick(name, label) {
    const values = await page.$$eval(`#desk [name="${name}"] option:enabled`, (options) => options.map(({ text, value }) => [text, value]));
    await page.select(`#desk [name="${name}"]`, values.find(([text]) => label.test(text))[1]);
  }
  return Object.assign(visitor, { says, touch, write, pick, push: (name) => touch(`[name="${name}"]`) });
}

test("on a laptop, the A* assignment is written, watched, checked and handed in", async () => {
  const visitor = await student({ link: ASTAR });
  await visitor.says('[data-tab="task"]', /A\* and heuristics[^]*4\. The order of A\*/);
  await visitor.shot("python-task");
  await visitor.push("run");
  await visitor.says(".fault", /^Line \d+: NotImplementedError/);
  await visitor.says(".at-fault", /raise NotImplementedError/);
  await visitor.shot("python-fault");

  const [code, told] = wrong("stops-on-sight");
  await visitor.write(code);
  await visitor.push("check");
  assert.ok((await visitor.says('[data-tab="grade"]', /^Grade\s+\d(\.\d+)? \/ 10/)).includes(told));
  await visitor.touch("article:not(.passed) button");
  await visitor.reads(/test for the goal when a node leaves/);
  await visitor.shot("python-wrong");

  await visitor.push("code");
  await visitor.write(RIGHT);
  await visitor.press("Control+Enter");
  await visitor.reads(/9 of 9/);
  await visitor.shot("python-watched");
  await visitor.reload(null);
  await visitor.says(".cm-content", /import heapq/);
  await visitor.push("check");
  await visitor.says('[data-tab="grade"]', /^Grade\s+10 \/ 10/);
  visitor.choose = visitor.push;
  assert.equal(await visitor.download("download"), RIGHT);
  await visitor.leave();
});

test("on a phone in Spanish, too", async () => {
  const visitor = await student({ link: ASTAR, locale: "es", viewport: phone(360, 553) });
  await visitor.says('[data-tab="task"]', /A\* y heurísticas/);
  await visitor.shot("python-phone-task");
  await visitor.push("code");
  await visitor.write("def search(problem)");
  // The row of symbols is for a coarse pointer, which Firefox cannot pose as.
  await (visitor.isChromium ? visitor.touch(".keys button:nth-child(3)") : visitor.page.keyboard.type(":"));
  await visitor.press("Enter");
  await visitor.page.keyboard.type("return año");
  await visitor.keeps("agents/", /def search\(problem\):\n {4}return año/);
  await visitor.push("run");
  await visitor.says(".fault", /^Línea 2: NameError: name 'año'/);
  await visitor.shot("python-phone-fault");

  await visitor.write(wrong("misplaced")[0]);
  await visitor.push("check");
  await visitor.says('[data-tab="grade"]', /^Nota\s+\d(,\d+)? \/ 10[^]*✗/);
  await visitor.shot("python-phone-wrong");
  await visitor.push("code");
  await visitor.write(RIGHT);
  await visitor.push("run");
  await visitor.reads(/Resuelto en 8 pasos/);
  await visitor.shot("python-phone-watched");
  await visitor.turn(phone(740, 340));
  await visitor.shot("python-sideways-watched");
  await visitor.push("back");
  await visitor.shot("python-sideways-code");
  await visitor.push("check");
  await visitor.says('[data-tab="grade"]', /^Nota\s+10 \/ 10/);
  await visitor.leave();
});

test("the examples work, with Python fetched on first use and then with no network", async () => {
  const visitor = await student();
  await visitor.until("The service worker", () => visitor.page.evaluate(() => navigator.serviceWorker.controller?.state), /activated/);
  await visitor.sees(/^Menu/);
  assert.deepEqual(site.served.filter((name) => name.includes("python/")), []);
  await visitor.follow(ASTAR);
  await visitor.says("h2", /heuristics/);
  await visitor.pick("choose", /^A walker/);
  await visitor.says(".cm-content", /def step\(senses\)/);
  // It runs on the level on show.
  await visitor.follow(linkTo('Maze(name: "Short", map: ["S..", "##E"], lab: true)'));
  await visitor.sees(/Short/);
  await visitor.says(".status", /^$/);
  await visitor.push("run");
  await visitor.sees(/Short.*Your Python file: arrived/);
  site.isLost = () => true;
  await visitor.reload(null);
  await visitor.says(".cm-content", /def step\(senses\)/);
  for (const [example, code, ending] of [[/^A heuristic/, /misplaced/, /8 steps/], [/^A player/, /def choose/, /[XO] wins|It is a draw/]]) {
    await visitor.pick("choose", example);
    await visitor.says(".cm-content", code);
    await visitor.push("run");
    await visitor.reads(ending);
    await visitor.shot(`python-${example.source.slice(3)}`);
  }
  await visitor.leave();
});

test("whatever has no end is stopped at its line, and the page goes on", async () => {
  const visitor = await student({ link: linkTo('Assignment(timeout: "2s", memory: "200MB", questions: [Solves(points: 1, levels: ["maze"])])') });
  await visitor.push("code");
  for (const [body, fault] of [
    ["while True: print(1)", /^Line 2: it ran past its 2 s/],
    ["import time; time.sleep(600)", /^Line 2: it ran past/],
    ["return bytearray(300_000_000)", /^Line 2: it needs over 200 MB/],
    ["import functools; f = functools.cache(lambda n: f(n + 1)); f(0)", /^Line 2: RecursionError/],
    // Python never looks up from this one, so the game ends it.
    ["import itertools; sum(itertools.repeat(0))", /it ran past/],
  ]) {
    await visitor.write(`def search(problem):\n    ${body}`);
    await visitor.push("run");
    await visitor.says(".fault", fault);
  }
  await visitor.push("run");
  await visitor.push("stop");
  await visitor.sees(/Your Python file: failed/);
  await visitor.says(".fault", /^$/);
  await visitor.leave();
});

test("code that arrives is shown, and when it is run it reaches no storage and no host", async () => {
  const other = await serve(site.folder);
  after(() => other.server.close());
  const code = `import js
def attempt(name, act):
    try: act()
    except Exception: print("refused", name)
    else: print("began", name)
def request(address):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", address, False)
    asking.send()
for address in ("${other.address}secret", "${site.address}secret"):
    attempt("request", lambda: request(address))
    attempt("script", lambda: js.WorkerGlobalScope.prototype.importScripts.call(js.self, address))
    attempt("fetch", lambda: js.fetch(address))
    attempt("socket", lambda: js.WebSocket.new(address.replace("http", "ws")))
    attempt("events", lambda: js.EventSource.new(address))
    attempt("worker", lambda: js.Worker.new(address))
attempt("database", lambda: js.indexedDB.open("recreo"))
attempt("local", lambda: js.localStorage.length)
attempt("file", lambda: open("/recreo/profile.ron"))
print("origin", js.self.origin)
def step(senses):
    return senses.open[0]
`;
  const visitor = await student({ expectsFaults: true });
  await visitor.sees(/^Menu/);
  await visitor.drop({ "gift.py": code });
  await visitor.says(".cm-content", /import js/);
  await visitor.reload(null);
  await visitor.says(".cm-content", /import js/);
  await visitor.page.waitForSelector("iframe");
  await visitor.says(".status", /^$/);
  await pause(2000);
  await visitor.says(".printed", /^$/);

  await visitor.push("run");
  const printed = await visitor.says(".printed", /origin/);
  assert.match(printed, /fetch\n[^]*refused database\nrefused local\nrefused file\norigin null/);
  assert.doesNotMatch(printed, /began (request|script)/);
  await pause(2000);
  assert.deepEqual([other.served, site.served.filter((name) => name === "secret")], [[], []]);
  // The other host does hear a page that is in no sandbox.
  await visitor.page.goto(`${site.address}elsewhere`);
  await visitor.page.evaluate((address) => fetch(address, { mode: "no-cors" }).then(() => {}), `${other.address}secret`);
  assert.deepEqual(other.served, ["secret"]);
  await visitor.leave();
});

test("a teacher's link brings its own files, and Python that did not come is fetched again", async () => {
  site.isLost = (name) => name.endsWith("code.bin");
  const visitor = await student({ link: new URL(source("tests/formats/assignment-link-1.txt")).hash, expectsFaults: true });
  await visitor.says('[data-tab="task"]', /Week 1[^]*util\.py[^]*ANSWER = 42/);
  await visitor.push("code");
  await visitor.says(".cm-content", /^import util/);
  await visitor.write(source("tests/formats/agents-1/week-1-1/week1.py"));
  await visitor.push("check");
  await visitor.says('[data-tab="grade"]', /could not be fetched/);
  site.isLost = () => false;
  await visitor.push("check");
  await visitor.says('[data-tab="grade"]', /^Grade\s+1 \/ 1/);
  await visitor.leave();
});
