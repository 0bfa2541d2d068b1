// The service worker. It stores a whole release or none, and then serves the page from that alone.
//
// Files are stored by their digests, so a new release fetches only those that changed.

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
/** @typedef {{page: string, digests: Record<string, string>}} Release as the build wrote it */

const { page, digests } = worker.release;
const { scope } = worker.registration;
const CACHE = `twodeck ${scope}`;

/** @param {string} digest */
const keyOf = (digest) => `${scope}stored/${encodeURIComponent(digest)}`;

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(digests).map(file)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(removeOldFiles));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(scope)) return;
  const path = (origin + pathname).slice(scope.length);
  if (path === "" || path === "index.html") {
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html" } }));
  } else if (Object.hasOwn(digests, path)) {
    event.respondWith(file(path));
  }
});

// By itself a release waits until every tab is closed. A lone tab that is just loading need not.
worker.addEventListener("message", (event) => {
  const takeOverIfAlone = async () => {
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter((tab) => tab.url.startsWith(scope)).length > 1)
      event.ports[0].postMessage("no");
    else await worker.skipWaiting();
  };
  event.waitUntil(takeOverIfAlone());
});

/**
 * The stored file, which is fetched first if need be. One with another digest is refused.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function file(path) {
  const [cache, key] = [await caches.open(CACHE), keyOf(digests[path])];
  const stored = await cache.match(key);
  if (stored) return stored;
  /** @param {RequestCache} cache */
  const download = (cache) => fetch(scope + path, { integrity: digests[path], cache });
  // The page has just fetched most of them.
  const fetched = await download("force-cache").catch(() => download("reload"));
  // A new response has no address of its own, so the next release can serve it under another.
  const headers = { "Content-Type": fetched.headers.get("Content-Type") ?? "" };
  const response = new Response(await fetched.blob(), { headers });
  await cache.put(key, response.clone());
  return response;
}

async function removeOldFiles() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const ours = new Set(Object.values(digests).map(keyOf));
  const old = (await cache.keys()).filter(({ url }) => !ours.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}
