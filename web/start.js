// Checks the browser, downloads the game, and starts it.

import { showFailure, showProgress } from "./cover.js";

/** The least module that has a vector in it: a function type that takes one. */
const USES_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
/** This version's folder. It also names its cache and its lock: see `service-worker.js`. */
const FOLDER = new URL(".", import.meta.url).href;

/** The file is packed already, so it is small whatever the host does. It compiles as it comes. */
async function download() {
  const [response, { BYTES }] = await Promise.all([fetch(`${FOLDER}recreo.bin`), import("./download.js")]);
  if (!response.ok) throw new Error(`recreo.bin: ${response.status}`);
  const copy = navigator.serviceWorker && !navigator.serviceWorker.controller && response.clone();
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      showProgress(received < BYTES ? "loading" : "starting", received / BYTES);
      stream.enqueue(chunk);
    },
  });
  const code = new window["xz-decompress"].XzReadableStream(response.body.pipeThrough(counter));
  const module = await WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
  // Plain HTTP and some private windows keep nothing. The game plays all the same.
  keepForOffline(copy).catch(() => {});
  return module;
}

/** The first visit hands over its copy of the game, or the service worker would download it again. */
async function keepForOffline(copy) {
  if (copy) await (await caches.open(FOLDER)).put(copy.url, copy);
  await (await navigator.serviceWorker.register("service-worker.js")).update();
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}

async function play([module, game, host, { startWorker }]) {
  globalThis.host = host;
  await startWorker(module);
  await game.default({ module_or_path: module });
}

if (!window.TransformStream || !window.WebAssembly?.validate(USES_SIMD)) {
  showFailure("old");
} else if (!document.createElement("canvas").getContext("webgl2")) {
  showFailure("webgl");
} else {
  showProgress("loading", 0);
  navigator.locks?.request(FOLDER, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  Promise.all([download(), import("./recreo.js"), import("./host.js"), import("./worker-port.js")])
    .then(play, (error) => showFailure("download", error.message))
    .catch((error) => showFailure("crashed", error.message));
}
