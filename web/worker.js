// The game's second instance, in which agents think. It is sent the module that the page has compiled.

import { initSync } from "./recreo.js";
import { begin, hear } from "./turns.js";

globalThis.host = {
  isWorker: () => true,
  hasWorker: () => false,
  post: (message) => postMessage(message),
  begin,
  crashed(cause) {
    throw new Error(cause);
  },
};

onmessage = ({ data: module }) => {
  initSync({ module });
  onmessage = ({ data }) => hear(data);
  postMessage(null);
};
