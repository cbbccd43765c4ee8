// Checks the browser, downloads the game, and starts it.

import { showFailure, showProgress } from "./cover.js";
import { BYTES, FILE } from "./download.js";
import start from "./recreo.js";

/** The least module that has a vector in it: a function type that takes one. */
const USES_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

/** The file is packed already, so it is small whatever the host does. It compiles as it comes. */
async function download() {
  const response = await fetch(FILE);
  if (!response.ok) throw new Error(`${FILE}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      showProgress(received < BYTES ? "loading" : "starting", received / BYTES);
      stream.enqueue(chunk);
    },
  });
  const code = new window["xz-decompress"].XzReadableStream(response.body.pipeThrough(counter));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

if (!window.TransformStream || !window.WebAssembly?.validate(USES_SIMD)) {
  showFailure("old");
} else if (!document.createElement("canvas").getContext("webgl2")) {
  showFailure("webgl");
} else {
  showProgress("loading", 0);
  download()
    .then((code) => start({ module_or_path: code }), (error) => showFailure("download", error.message))
    .catch((error) => showFailure("crashed", error.message));
}
