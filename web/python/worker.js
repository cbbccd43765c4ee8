// One Python process: Pyodide, with the kit of `assets/python`. Its `page.py` is the other end.

import "./disguise.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const KIT = "/kit";
/** SIGINT, which `page.py` calls TICK. */
const TICK = 2;
const TICK_MILLISECONDS = 50;
/** Reading the clock costs more than Python does between two looks for a signal. */
const LOOKS_A_READING = 32;
/** So that `while True: print()` cannot flood the page. */
const MOST_PRINTED = 100_000;

function writeAll({ FS }, folder, files) {
  for (const [name, bytes] of files) {
    FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${folder}/${name}`, bytes);
  }
}

/** Pyodide would fetch its parts, and there is no network here. */
async function boot({ module, library, kit }, options) {
  globalThis.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  const lockFileContents = { info, packages: {} };
  const python = await loadPyodide({ indexURL: "file:///", lockFileContents, createPyodideModule, env: { PYTHONHASHSEED: "0" }, ...options });
  delete globalThis.fetch;
  writeAll(python, KIT, kit);
  return python;
}

/** Python takes seconds to start, and a check starts it for each level. So each process begins as a copy of this one's memory. */
async function makeImage(parts) {
  const module = await WebAssembly.compile(parts.code);
  const python = await boot({ ...parts, module }, { _makeSnapshot: true });
  python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[0] = "${KIT}"
import dataclasses, linecache, os, traceback, recreo.page
del sys.path[0]
`);
  return { module, library: parts.library, kit: parts.kit, snapshot: python.makeMemorySnapshot() };
}

/** Gives a way to set the limit. Python hears of a refusal as a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  let most = Infinity;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > most) throw new RangeError("memory");
    return grow.call(this, pages);
  };
  return (bytes) => (most = bytes ?? Infinity);
}

/** Python looks here for a signal every few instructions. That is meant for shared memory, which a plain host does not allow. */
function ticks() {
  let [looks, due] = [0, 0];
  return {
    get 0() {
      if (++looks % LOOKS_A_READING || performance.now() < due) return 0;
      due = performance.now() + TICK_MILLISECONDS;
      return TICK;
    },
    set 0(_) {},
  };
}

/** The browser's stack is shorter than Python thinks. When it runs out, Pyodide prints where Python was, and dies. */
function overflow(FS, traceback, { root }) {
  const frames = [...traceback.matchAll(/File "(.*)", line (\d+)/g)];
  const [, file, line] = frames.find(([, file]) => file.startsWith(`${root}/`)) ?? [];
  const place = file && [file.slice(root.length + 1), +line, FS.readFile(file, { encoding: "utf8" }).split("\n")[line - 1].trim()];
  return `${JSON.stringify({ fault: { kind: "raised", text: "RecursionError: maximum recursion depth exceeded", place } })}\n`;
}

/** The first message is the files and the environment, and each of the rest a line. */
async function serve(image, port) {
  const python = await boot(image, { _loadSnapshot: image.snapshot });
  const next = () => new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
  const { files, environment } = await next();
  let lastWords;
  console.error = (...causes) => (lastWords = `${lastWords ?? ""}${causes}\n`);
  const stream = (kind, room) => {
    const decoder = new TextDecoder();
    const write = (bytes) => {
      const text = decoder.decode(bytes.slice(), { stream: true });
      if (lastWords !== undefined) lastWords += text;
      else if (room > 0 && text) port.postMessage({ [kind]: text.slice(0, room) });
      room -= text.length;
      return bytes.length;
    };
    return { write, isatty: false };
  };
  python.setStdout(stream("output", 2 ** 30));
  python.setStderr(stream("errors", MOST_PRINTED));
  writeAll(python, "", files);
  python.runPython("os.environ.update")(python.toPy(environment));
  const host = python.runPython("recreo.page.PageHost")(limitMemory());
  host.begin();
  python.setInterruptBuffer(ticks());
  // A Pyodide that has died gives out nothing.
  const { FS } = python;
  try {
    for (;;) host.hear(await next());
  } catch (error) {
    if (/call stack|too much recursion/i.test(error + lastWords)) port.postMessage({ output: overflow(FS, lastWords ?? "", JSON.parse(environment.RECREO_KIT)) });
    throw error;
  }
}

onmessage = async ({ data: { parts, image }, ports: [port] }) => {
  onmessage = null;
  try {
    if (parts) postMessage(await makeImage(parts));
    else await serve(image, port);
  } catch (error) {
    port.postMessage({ ending: { status: error.status, cause: `${error}` } });
  }
};
