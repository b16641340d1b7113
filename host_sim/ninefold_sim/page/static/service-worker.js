// Keeps one whole version of the page for use offline. The build defines RELEASE above this line.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {never} */ (self);

const HOME = worker.registration.scope;
const PREFIX = `ninefold ${HOME} `; // a host may have several copies, and caches of its own
const CACHE = PREFIX + RELEASE.version;
const INDEX = `${HOME}index.html`;
const OURS = RELEASE.files.map((path) => HOME + path);
const PATIENCE_MS = 3000; // with a network that neither answers nor fails

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === HOME || address === INDEX) event.respondWith(latestIndex());
  else if (OURS.includes(address)) event.respondWith(keptOrFetched(address));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(INDEX, { cache: "no-cache" }), ...OURS]);
  await worker.skipWaiting(); // an open tab has loaded all that it will ever need
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The index names its version's folders, so a fresh one brings the whole of a new version. */
async function latestIndex() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(INDEX, { cache: "no-cache", signal }).catch(() => Response.error());
  const reply = fresh.ok ? fresh : await keptOrFetched(INDEX);
  // A copy, since some hosts redirect index.html to its folder, and a browser would refuse that.
  return new Response(await reply.blob(), { status: reply.status });
}

/** @param {string} address */
async function keptOrFetched(address) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(address);
}
