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

/**
 * A page of an earlier release may still need its parts, so their cache stays until the only open page
 * is of this one.
 * @param {string} release That of the page that has just started.
 */
async function deleteOtherCaches(release) {
  const { scope, installing, waiting } = worker.registration;
  const pages = (await worker.clients.matchAll()).filter(({ url }) => url.startsWith(scope));
  if (release !== RELEASE || pages.length > 1 || installing || waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Opens the link in what another app has shared. It is answered here, so that no host sees it.
 * @param {Request} request
 */
async function openShared(request) {
  const shared = [...(await request.formData()).values()].join(" ");
  const link = shared.match(/#\/link\/[\w.~%-]+/)?.[0] ?? "#/unknown";
  return Response.redirect(worker.registration.scope + link, 303);
}

/** @param {FetchEvent} event */
async function respond(event) {
  // Some hosts, such as itch.io, answer only to the page's full name.
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (file === `${worker.registration.scope}shared`) return openShared(event.request);
  // A release's own files have its name in their address, so any cache may answer for them.
  const cacheName = /\/app-[\d-]+\/[^/]+$/.test(file) ? undefined : CACHE;
  const cached = await caches.match(file, { cacheName, ignoreVary: true });
  // Other hosts redirect that name, and a browser takes no redirected page from a cache.
  if (cached) return cached.redirected ? new Response(cached.body, cached) : cached;
  // Another app on this origin may have deleted the cache.
  if (file === `${worker.registration.scope}index.html`) event.waitUntil(install());
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : deleteOtherCaches(event.data.showing));
});
