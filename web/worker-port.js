// The page's end of the worker. `src/jobs/worker.rs` says what passes between them.

import { hear } from "./turns.js";

let [module, worker, hasStarted] = [undefined, undefined, false];

/** Settles once the worker is ready or has failed. In a browser that allows none, agents think between frames. */
export function startWorker(compiled) {
  module = compiled;
  return new Promise((settle) => {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data === null ? settle((hasStarted = true)) : hear(data));
    worker.onerror = (error) => {
      error.preventDefault();
      worker.terminate();
      worker = undefined;
      settle(hear(JSON.stringify({ Crash: error.message ?? "" })));
    };
    worker.postMessage(module);
  }).catch(() => worker?.terminate());
}

export const hasWorker = () => hasStarted;

export function post(message) {
  if (!worker) startWorker(module);
  worker.postMessage(message);
}
