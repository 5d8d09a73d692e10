// Serves one release, whole, from the cache. The release build fills in its name and files.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies under other paths of the same origin have caches of their own.
const CACHE_PREFIX = `skillwright ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  // Files in the release's folder never change, so they may come from the browser's HTTP cache.
  const cacheMode = (/** @type {string} */ file) => (file.startsWith(RELEASE) ? "force-cache" : "reload");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: cacheMode(file) })));
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(RELEASE)) {
    await caches.delete(CACHE);
    throw new Error("The host is between two releases.");
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function respond(event) {
  // Some hosts, such as itch.io, answer only to the page's full name.
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const cached = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // Other hosts redirect that name, and a browser takes no redirected page from a cache.
  if (cached) return cached.redirected ? new Response(cached.body, cached) : cached;
  // Another app on this origin may have deleted the cache.
  if (file === `${worker.registration.scope}index.html`) event.waitUntil(install());
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
worker.addEventListener("message", () => worker.skipWaiting());
