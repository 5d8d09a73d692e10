// Serves one release, whole, from the cache. The release build fills in its name and files.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies under other paths of the same origin have caches of their own.
const FAMILY = `skillwright ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  // Files in the release's folder never change, so the copies just downloaded will do.
  const fresh = (/** @type {string} */ file) => (file.startsWith(RELEASE) ? "force-cache" : "reload");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: fresh(file) })));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(RELEASE)) {
    await caches.delete(CACHE);
    throw new Error("The host is between two releases.");
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
