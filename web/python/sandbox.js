// Python's processes. Each is a worker in a frame that has no origin, and so none of the page's storage,
// and whose policy allows no request at all. The page fetches what they need, so it works with no network too.

/* global FRAME_SCRIPT */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const FILES = ["worker", "code", "library"];

let frame;
/** A process that is ready before it is wanted. */
let spare;
let started = 0;

/** They are packed, so that they are small whatever the host does. */
async function download(name) {
  const response = await fetch(new URL(`${name}.bin`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.bin: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Its news waits until somebody listens. */
function spawn(orders) {
  const [{ port1, port2 }, id] = [new MessageChannel(), ++started];
  frame.contentWindow.postMessage({ ...orders, id }, "*", [port2]);
  return {
    listen: (hear) => (port1.onmessage = ({ data }) => hear(data)),
    send: (message) => port1.postMessage(message),
    end() {
      port1.onmessage = null;
      port1.close();
      frame.contentWindow.postMessage({ id }, "*");
    },
  };
}

/** `kit` is a list of names and bytes. After a failure it can be tried again. */
export async function prepare(kit) {
  const [script, code, library] = await Promise.all(FILES.map(download));
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  await new Promise((loaded) => document.body.append(Object.assign(frame, { onload: loaded })));
  const maker = spawn({ script, parts: { code, library, kit } });
  await new Promise((resolve, reject) => {
    addEventListener("message", ({ source, data }) => source === frame.contentWindow && (data ? reject(new Error(data)) : resolve()));
    maker.listen(({ ending }) => reject(new Error(ending.cause)));
  }).finally(maker.end);
  spare = spawn();
}

/** `hear` is given `{ output }`, `{ errors }` or `{ ending }`. A student's code could forge any of them. */
export function start(launch, hear) {
  const process = spare;
  spare = spawn();
  process.listen(hear);
  process.send(launch);
  return process;
}
