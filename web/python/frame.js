// The only script of the sandbox's frame. It starts and ends workers, and hears nothing from one that runs a student's code.

let source, image;
const workers = new Map();

onmessage = ({ source: sender, data: { script, parts, id }, ports }) => {
  if (sender !== parent) return;
  if (!ports.length) {
    workers.get(id)?.terminate();
    return workers.delete(id);
  }
  source ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(source);
  workers.set(id, worker);
  worker.postMessage({ parts, image }, ports);
  if (!parts) return;
  worker.onerror = (error) => parent.postMessage(error.message ?? "Worker", "*");
  worker.onmessage = ({ data }) => {
    image = data;
    parent.postMessage("", "*");
  };
};
