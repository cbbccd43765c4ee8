// Adds `python`, which is fetched when an agent is first written, to a folder of the page's files.
//
//   node web/python/build.mjs FILES LICENCES

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [files, licences] = process.argv.slice(2).map((folder) => path.resolve(folder));
const [out, page] = [path.join(files, "python"), path.join(files, "index.html")];
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
[out, licences].forEach((folder) => mkdirSync(folder, { recursive: true }));

const packages = new Set();

async function bundle(file, options) {
  const { outputFiles, metafile } = await build({ entryPoints: [file], absWorkingDir: process.cwd(), bundle: true, minify: true, write: false, metafile: true, logLevel: "error", ...options });
  for (const input of Object.keys(metafile.inputs)) packages.add(input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return outputFiles[0].text;
}

const frame = await bundle("frame.js");
const worker = await bundle("worker.js", { external: ["node:*", "ws"], define: { "import.meta.url": '"file:///"' } });
const ofPyodide = (name) => readFileSync(`../node_modules/pyodide/${name}`);
for (const [name, bytes] of Object.entries({ worker, code: ofPyodide("pyodide.asm.wasm"), library: ofPyodide("python_stdlib.zip") })) {
  writeFileSync(path.join(out, `${name}.bin`), gzipSync(bytes, { level: 9 }));
}
writeFileSync(path.join(out, "sandbox.js"), await bundle("sandbox.js", { format: "esm", define: { FRAME_SCRIPT: JSON.stringify(frame) } }));
writeFileSync(path.join(out, "editor.js"), await bundle("editor.js", { format: "esm", loader: { ".css": "text", ".html": "text" } }));

packages.delete(undefined);
const notices = [...packages].sort().map((folder) => {
  const { name, version, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`));
  // Pyodide's package has none of its own.
  const place = name === "pyodide" ? "licences" : folder;
  const texts = readdirSync(place).filter((file) => /^licen/i.test(file)).map((file) => readFileSync(`${place}/${file}`, "utf8"));
  return ["=".repeat(80), [name, version, license, repository?.url].join("\t"), ...texts].join("\n\n");
});
writeFileSync(path.join(licences, "PYTHON-AND-EDITOR.txt"), notices.join("\n"));

// The sandbox's frame inherits the page's policy, which must therefore allow its one script.
writeFileSync(page, readFileSync(page, "utf8").replace("sha256-SANDBOX", `sha256-${createHash("sha256").update(frame).digest("base64")}`));
