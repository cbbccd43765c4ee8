// Makes a site of the page's files. They go into a folder named by their contents, so that no cache can mix two versions.
//
//   node web/publish.mjs FILES SITE

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const [files, site] = process.argv.slice(2);
const digest = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

function digestsIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name.replaceAll(path.sep, "/"), `sha256-${digest(readFileSync(path.join(folder, name)), "base64")}`]));
}

const version = `recreo-${digest(JSON.stringify(digestsIn(files)), "hex").slice(0, 12)}`;
const folder = path.join(site, version);
for (const old of existsSync(site) ? readdirSync(site) : []) {
  if (/^recreo-[0-9a-f]{12}$/.test(old)) rmSync(path.join(site, old), { recursive: true });
}
cpSync(files, folder, { recursive: true });
const [page, manifest, serviceWorker] = ["index.html", "manifest.json", "service-worker.js"].map((name) => {
  rmSync(path.join(folder, name));
  return readFileSync(path.join(files, name), "utf8").replaceAll("VERSION/", `${version}/`);
});
const facts = JSON.stringify({ VERSION: version, PAGE: page, DIGESTS: digestsIn(folder) }, null, 2);
writeFileSync(path.join(site, "index.html"), page);
writeFileSync(path.join(site, "manifest.json"), manifest);
writeFileSync(path.join(site, "service-worker.js"), `const { VERSION, PAGE, DIGESTS } = ${facts};\n\n${serviceWorker}`);
