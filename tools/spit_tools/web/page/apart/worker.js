// Written by spit web. It keeps one release of the site, so that the game opens offline.
const RELEASE = "{{release}}";
const OTHER_FILES = "{{other_files}}".split(" ");
const PAGE = "index.html";
const FILES = [PAGE, ...OTHER_FILES];

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on this host share the caches.
const cachePrefix = `spit ${scope} `;
const cacheName = cachePrefix + RELEASE;

/** The query gets past a host's own cache. @param {string} name */
async function download(name) {
  const response = await fetch(`${name}?${RELEASE}`, { cache: "reload" });
  if (!response.ok) throw new Error(`${name} is not on the host`);
  // A copy forgets any redirect, which a browser would refuse to open offline.
  return new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

async function keepTheRelease() {
  const responses = await Promise.all(FILES.map(download));
  if (!(await responses[0].clone().text()).includes(RELEASE)) throw new Error("the host has another page");
  const cache = await caches.open(cacheName);
  await Promise.all(FILES.map((name, index) => cache.put(name, responses[index])));
}

/** Any other site on this host can delete our cache. If this fails, the next visit tries again. */
async function replaceLostFiles() {
  const kept = await Promise.all(FILES.map((name) => caches.match(name, { cacheName })));
  if (kept.includes(undefined)) await keepTheRelease().catch(() => undefined);
}

/** If this fails, the last release stays, and the browser tries again later. */
async function install() {
  await keepTheRelease();
  // An open page needs no more files, and chooses for itself when to reload.
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(RELEASE);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.startsWith(scope) ? address.slice(scope.length) || PAGE : "";
  if (!FILES.includes(name)) return;
  if (name === PAGE) event.waitUntil(replaceLostFiles());
  event.respondWith(caches.match(name, { cacheName }).then((kept) => kept ?? fetch(event.request)));
});
