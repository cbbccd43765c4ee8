// Keeps the game for when there is no network. `publish.mjs` puts the version's name, page and files above this.
//
// Each version is a folder that never changes, with a cache of the same name. An update takes over only once
// all of it has come, and only for pages that are opened afterwards. The player's files are in no cache.

/* global VERSION, PAGE, DIGESTS */

const SITE = registration.scope;
const FOLDER = `${SITE}${VERSION}/`;
/** What is fetched only when it is first used. */
const isOptional = (name) => name.startsWith("python/");
const request = (name) => new Request(FOLDER + name, { integrity: DIGESTS[name], cache: "no-cache" });

/** The host may have other sites, and they other caches. */
const otherVersions = async () => (await caches.keys()).filter((name) => name !== FOLDER && name.replace(/[^/]+\/$/, "") === SITE);

async function install() {
  const [cache, others] = [await caches.open(FOLDER), await otherVersions()];
  const used = await Promise.all(others.map(async (folder) => (await (await caches.open(folder)).keys()).map(({ url }) => url.slice(folder.length))));
  const names = Object.keys(DIGESTS).filter((name) => !isOptional(name) || used.flat().some(isOptional));
  await Promise.all(names.map(async (name) => (await cache.match(FOLDER + name)) ?? cache.add(request(name))));
  await skipWaiting();
}

/** A page holds its version's lock for as long as it is open. */
async function forgetOtherVersions() {
  const [others, { held }] = [await otherVersions(), await navigator.locks.query()];
  if (registration.installing || registration.waiting) return;
  for (const folder of others) if (!held.some(({ name }) => name === folder)) await caches.delete(folder);
}

/** An optional file is kept when it is first fetched. An older page finds its own in its own cache. */
async function answer(event, address) {
  const [kept, name] = [await caches.match(address), address.slice(FOLDER.length)];
  if (kept || !address.startsWith(FOLDER) || !isOptional(name)) return kept ?? fetch(event.request);
  const response = await fetch(request(name));
  const copy = response.clone();
  if (response.ok) event.waitUntil(caches.open(FOLDER).then((cache) => cache.put(address, copy)));
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address.startsWith(`${SITE}recreo-`)) event.respondWith(answer(event, address));
  if (![SITE, `${SITE}index.html`].includes(address)) return;
  event.respondWith(new Response(PAGE, { headers: { "Content-Type": "text/html" } }));
  event.waitUntil(forgetOtherVersions());
});
