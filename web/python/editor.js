// The panel in which an agent is written. It draws what `src/gui/screens/desk/browser.rs` says, in its words.

import { insertBracket } from "@codemirror/autocomplete";
import { indentLess, indentMore, undo } from "@codemirror/commands";
import { newState, newView, pointAt } from "./code.js";
import style from "./editor.css";
import markup from "./editor.html";

/** With less height than this, a keyboard leaves room only for the code. */
const CRAMPED_BELOW = 420;
/** A shorter run would only make Stop flicker. */
const BUSY_MILLISECONDS = 400;
const MOST_PRINTED_LINES = 200;

/** Its children are text or elements, so that nobody's words are ever taken for markup. */
function element(tag, children = [], properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...[children].flat(2).filter(Boolean));
  return made;
}

/** What stands between backticks is code. */
function prose(text) {
  const parts = text.split("`");
  return element("p", parts.length % 2 ? parts.map((part, index) => (index % 2 ? element("code", part) : part)) : text);
}

const scored = (tag, title, score) => element(tag, [title, element("span", score)]);

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/x-python" }));
  element("a", [], { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Editor {
  /** `ask` takes a request for the game. */
  constructor(ask) {
    this.ask = ask;
    this.panel = element("aside", [], { id: "desk", hidden: true, innerHTML: markup });
    document.head.append(element("style", style));
    document.querySelector("main").after(this.panel);
    this.code = newView(this.find('[data-tab="code"]'));

    this.actions = {
      run: () => {
        if (!this.view.canRun) return;
        this.turnTo("code");
        this.watch("run");
      },
      check: () => {
        this.checked = this.text();
        this.turnTo("grade");
        ask("check");
      },
      download: () => download(this.view.fileName, this.text()),
      stage: () => this.watch(),
      back: () => this.fold(false),
      indent: () => indentMore(this.code),
      dedent: () => indentLess(this.code),
      undo: () => undo(this.code),
      ...Object.fromEntries(["task", "code", "grade"].map((tab) => [tab, () => this.turnTo(tab)])),
      ...Object.fromEntries(["stop", "open", "start-again", "close"].map((request) => [request, () => ask(request)])),
    };
    for (const button of this.panel.querySelectorAll("button")) button.onclick = this.actions[button.name] ?? (() => this.type(button.textContent));
    this.named("watch").onchange = ({ target }) => ask({ watch: target.selectedIndex });
    this.named("choose").onchange = ({ target }) => {
      ask({ choose: JSON.parse(target.value) });
      this.showChoices();
    };
    // The code keeps the focus: otherwise the keyboard would close, and the buttons move from under the finger.
    this.panel.addEventListener("mousedown", (event) => event.target.closest(".keys, footer button, nav") && event.preventDefault());
    addEventListener("click", ({ target }) => (this.named("more").open &&= target.tagName === "SUMMARY"));
    // The game listens for these on the whole document.
    for (const action of ["paste", "copy", "cut", "keydown", "keyup", "input"]) this.panel.addEventListener(action, (event) => event.stopPropagation());
    this.panel.addEventListener("drop", (event) => event.dataTransfer.files.length || event.stopPropagation());
    for (const action of ["resize", "scroll"]) visualViewport.addEventListener(action, () => this.fit());
    this.fit();
  }

  find = (selector) => this.panel.querySelector(selector);
  named = (name) => this.find(`[name="${name}"]`);
  text = () => this.code.state.doc.toString();

  /** A phone's keyboard covers the page, and does not shorten it. */
  fit() {
    const { height, offsetTop, scale } = visualViewport;
    this.panel.style.setProperty("--height", `${height * scale}px`);
    this.panel.style.setProperty("--top", `${scale > 1 ? 0 : offsetTop}px`);
    this.panel.classList.toggle("cramped", height * scale < CRAMPED_BELOW);
  }

  /** Only on a small screen does it show. */
  fold(isFolded) {
    this.panel.classList.toggle("folded", isFolded);
  }

  /** Asks for something that is seen on the stage. */
  watch(request) {
    this.fold(true);
    if (request) this.ask(request);
  }

  type(sign) {
    this.code.dispatch(insertBracket(this.code.state, sign) ?? this.code.state.replaceSelection(sign));
  }

  turnTo(tab) {
    this.tab = tab;
    for (const section of this.panel.querySelectorAll("section")) {
      section.hidden = section.dataset.tab !== tab;
      this.named(section.dataset.tab).setAttribute("aria-selected", !section.hidden);
    }
    if (tab === "grade") this.showGrade();
    this.showActivity(this.activity);
  }

  /** With no view, it closes. */
  show(view) {
    const earlier = this.view;
    [this.view, this.panel.hidden] = [view, !view];
    if (!view) return document.querySelector("canvas").focus();
    const { words, task, report } = view;
    for (const button of this.panel.querySelectorAll("button[name]")) {
      const label = button.name === "back" ? `‹ ${words.code}` : words[button.name];
      button.textContent = button.dataset.sign ?? label;
      if (button.dataset.sign) button.setAttribute("aria-label", (button.title = label));
    }
    for (const name of ["choose", "watch"]) this.named(name).setAttribute("aria-label", words[name]);
    this.find("summary").setAttribute("aria-label", words.more);
    this.named("run").title = "Ctrl+Enter";
    if (report?.Ok?.score) this.named("grade").append(` · ${report.Ok.score}`);
    this.showChoices();
    this.named("watch").replaceChildren(...view.cases.map((name, index) => new Option(name, index, false, index === view.watched)));
    const offered = { run: view.canRun, watch: view.cases.length > 0, "start-again": view.canStartAgain };
    for (const [name, isOffered] of Object.entries(offered)) this.named(name).hidden = !isOffered;
    this.find("nav").hidden = !task;
    if (task) this.showTask();

    if (view.edition !== earlier?.edition) {
      const edited = (text) => this.ask({ edit: [view.kept, text] });
      const shortcuts = { "Mod-Enter": this.actions.run, "Mod-s": this.actions.download };
      this.code.setState(newState(view.code ?? "", view.fileName, edited, shortcuts));
      this.fold(false);
    }
    this.turnTo(view.kept === earlier?.kept ? this.tab : task && view.isUntouched ? "task" : "code");
  }

  showChoices() {
    const { groups, title } = this.view;
    const option = ([name, choice]) => new Option(name, JSON.stringify(choice));
    const lists = groups.filter(([, choices]) => choices.length).map(([label, choices]) => element("optgroup", choices.map(option), { label }));
    this.named("choose").replaceChildren(element("option", title, { hidden: true, disabled: true, selected: true }), ...lists);
  }

  showTask() {
    const { task, words } = this.view;
    const question = ([name, demand], index) => [element("h3", `${index + 1}. ${name}`), prose(demand)];
    const given = ([name, text]) => [element("h3", name), element("p", words.given), element("pre", text)];
    const parts = [element("h2", task.name), prose(task.about), task.questions.map(question), task.given.map(given)];
    this.find('[data-tab="task"]').replaceChildren(...parts.flat(2));
  }

  showGrade() {
    const { report, progress, words } = this.view;
    const remark = ({ is_passed: isPassed, text, moment }) => {
      const [line, ...diagram] = text.split("\n");
      const show = moment && element("button", words.show, { onclick: () => this.watch({ show: moment }) });
      return element("article", [prose(line), element("pre", diagram.join("\n")), show], { className: isPassed ? "passed" : "" });
    };
    const question = ({ name, score, remarks }, index) => [scored("h3", `${index + 1}. ${name}`, score), ...remarks.map(remark)];
    const inFull = ({ score, preface, questions, printed }) => [
      scored("h2", words.grade, score),
      prose(this.checked === this.text() ? preface : words.outdated),
      ...questions.map(question),
      printed ? [element("h3", words.printed), element("pre", printed.split("\n", MOST_PRINTED_LINES).join("\n"))] : [],
    ];
    const parts = report?.Ok ? inFull(report.Ok) : [prose(progress ?? report?.Err ?? words.unchecked)];
    this.find('[data-tab="grade"]').replaceChildren(...parts.flat());
  }

  /** Python may speak thousands of times a second, so it is drawn once a frame at most. */
  showActivity(activity) {
    this.activity = activity;
    this.busySince = activity?.isRunning ? (this.busySince ?? performance.now()) : undefined;
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.view && this.activity) this.drawActivity();
    });
  }

  drawActivity() {
    const [{ isStarting, printed, fault }, { words, progress, task }] = [this.activity, this.view];
    const isBusy = performance.now() - this.busySince >= BUSY_MILLISECONDS;
    clearTimeout(this.timer);
    if (this.busySince && !isBusy) this.timer = setTimeout(() => this.showActivity(this.activity), BUSY_MILLISECONDS);
    this.find(".status").textContent = isStarting ? words.starting : (progress ?? (isBusy ? words.running : ""));
    this.named("stop").hidden = !isBusy && !progress;
    this.named("check").hidden = !task || !this.named("stop").hidden;

    const isOwn = fault?.file === this.view.kept.split("/").pop();
    if (fault !== this.fault) {
      this.fault = fault;
      if (fault) this.fold(false);
      pointAt(this.code, isOwn ? fault.line : 0);
    }
    const place = fault && [isOwn ? "" : fault.file, fault.line ? `${words.line} ${fault.line}` : ""].filter(Boolean).join(", ");
    const [alert, log] = [this.find(".fault"), this.find(".printed")];
    const said = fault ? [place, fault.cause].filter(Boolean).join(": ") : "";
    if (alert.textContent !== said) alert.textContent = said;
    if (log.textContent !== printed) {
      log.textContent = printed;
      log.scrollTop = log.scrollHeight;
    }
    alert.hidden = log.hidden = this.tab !== "code";
  }
}
