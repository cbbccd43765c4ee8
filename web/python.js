// A student's Python, and the editor that it is written in. `src/platform/page_python.rs` declares these functions.
// All that is under python/ is fetched on first use.

import { rouse, wake } from "./turns.js";

// Python.

const LONGEST_LINE = 1 << 16;
const LONGEST_PRINTED = 20_000;

let sandbox, failure, preparing;
let [files, started] = [[], 0];
/** By number. Each has the `news` that the game has yet to hear. */
const processes = new Map();
/** What the editor shows of the latest run. */
const activity = { isStarting: false, isRunning: false, printed: "", fault: undefined };

function report(change) {
  Object.assign(activity, change, { isRunning: [...processes.values()].some((process) => process.isBusy) });
  editor?.showActivity(activity);
}

/** Fetches Python and starts it, with the kit's files. After a failure, it tries again. */
export function preparePython(kit) {
  if (preparing) return;
  failure = undefined;
  report({ isStarting: true });
  preparing = import("./python/sandbox.js")
    .then((fetched) => (sandbox = fetched).prepare(JSON.parse(kit)))
    .then(() => (failure = ""), (error) => ([failure, preparing] = [`${error.message}`, undefined]))
    .finally(() => (report({ isStarting: false }), rouse()));
}

/** Nothing until that has ended, and then an empty text if it went well. */
export const pythonFailure = () => failure;

/** A file for the next process. */
export const handToPython = (path, bytes) => void files.push([path, bytes.slice()]);

/** Gives the process's number. */
export function startPython(environment) {
  const process = { news: [], unfinished: { output: "", errors: "" }, isBusy: true };
  const take = (stream, text) => {
    const lines = (process.unfinished[stream] + text).split("\n");
    process.unfinished[stream] = lines.pop();
    for (const line of lines) process.news.push({ [stream]: line.toWellFormed?.() ?? line });
  };
  const hear = ({ output, errors, ending }) => {
    if (errors) take("errors", `${errors}`);
    else if (process.unfinished.errors) take("errors", "\n");
    if (output) take("output", `${output}`);
    if (process.unfinished.output.length > LONGEST_LINE) process.news.push("flood");
    if (ending) process.news.push(Number.isInteger(ending.status) ? { status: ending.status } : "crashed");
    if (!errors) process.isBusy = !ending && !`${output}`.includes('"done"');
    report(errors ? { printed: (activity.printed + errors).slice(-LONGEST_PRINTED) } : {});
    rouse();
  };
  processes.set(++started, Object.assign(process, sandbox.start({ files, environment: JSON.parse(environment) }, hear)));
  files = [];
  report();
  return started;
}

export function tellPython(number, line) {
  Object.assign(processes.get(number) ?? {}, { isBusy: true }).send?.(line);
  report();
}

/** The next piece of news, as JSON. */
export const hearPython = (number) => JSON.stringify(processes.get(number)?.news.shift());

export function endPython(number) {
  processes.get(number)?.end();
  processes.delete(number);
  report();
}

function stopAll() {
  for (const process of processes.values()) {
    process.end();
    Object.assign(process, { isBusy: false }).news.push("killed");
  }
  report();
  rouse();
}

// The editor.

/** The file that was open, so that a reload opens it again. */
const LEFT_OPEN = "recreo-desk";
const requests = [];
let editor, view;

function remember(name) {
  try {
    if (name) sessionStorage.setItem(LEFT_OPEN, name);
    else sessionStorage.removeItem(LEFT_OPEN);
  } catch {
    // Then it is only not opened again.
  }
}

try {
  const file = sessionStorage.getItem(LEFT_OPEN);
  if (file && location.hash.length < 2) requests.push({ choose: { file } });
  remember();
} catch {
  // The storage is blocked.
}

function ask(request) {
  if (request === "stop") stopAll();
  if (request === "run" || request === "check") report({ printed: "", fault: undefined });
  requests.push(request);
  wake();
}

// The game keeps what is typed in its next frame.
addEventListener("beforeunload", (event) => requests.some((request) => request.edit) && event.preventDefault());
addEventListener("storage", ({ key }) => view && key === `/recreo/${view.kept}` && ask("refresh"));

/** The next thing that the editor asks of the game, as JSON. */
export const deskRequest = () => JSON.stringify(requests.shift());

/** Draws the editor as some JSON says. With null, it closes. */
export async function showDesk(json) {
  const earlier = view;
  view = JSON.parse(json);
  remember(view?.kept);
  if (view?.edition !== earlier?.edition) report({ printed: "", fault: undefined });
  if (!view) return editor?.show(view);
  try {
    const { Editor } = await import("./python/editor.js");
    editor ??= new Editor(ask);
    editor.show(view);
    editor.showActivity(activity);
  } catch (error) {
    ask({ unfetched: `${error.message}` });
  }
}

/** Only a run's first is shown. `line` is 0 if no line is to blame. */
export const showFault = (file, line, cause) => report({ fault: activity.fault ?? { file, line, cause } });
