// Starts the app. It also does the two jobs that must outlive it: rescuing data, and updating.
(() => {
  const root = document.documentElement;
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  const isFile = location.protocol === "file:";
  // Not a preload, which Safari would download a second time.
  const download = fetch(new URL("skillwright_bg.wasm", here));
  download.catch(() => {});

  /** The parts of the wasm that this address needs, as src/ui/parts/mod.rs has them. */
  function partsNeeded() {
    const [, screen, , page] = location.hash.split("/");
    if (screen === "character") return page === "play" ? ["sheet"] : ["sheet", "pages"];
    if (screen === "new") return location.hash.endsWith("example") ? ["sheet"] : ["pages"];
    if (screen === "table") return ["table"];
    return ["link", "rules", "backup"].includes(screen) ? ["tools"] : [];
  }

  /** @type {Set<string>} */
  const prefetched = new Set();

  /** The app asks for a part only once it has started. By then the browser's cache has it. */
  function prefetchParts() {
    if (root.dataset.app || navigator.serviceWorker?.controller) return;
    const list = document.querySelector("meta[name=part-files]")?.getAttribute("content") ?? "";
    for (const [part, file] of list.split(" ").map((entry) => entry.split(":"))) {
      if (!partsNeeded().includes(part) || !file || prefetched.has(file)) continue;
      prefetched.add(file);
      fetch(new URL(file, here))
        .then((response) => response.blob())
        .catch(() => {});
    }
  }
  prefetchParts();
  addEventListener("hashchange", prefetchParts);

  /** Says which screen is coming until the app takes over, so that a link never flashes the start page. */
  function markScreen() {
    if (!root.dataset.app) root.dataset.screen = /^#?\/?$/.test(location.hash) ? "start" : "other";
  }
  markScreen();
  addEventListener("hashchange", markScreen);

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** Downloads storage exactly as it is, but without any live table's key, in a file that the app can import. */
  function rescue() {
    try {
      const stored = Object.entries(localStorage)
        .filter(([key]) => /^skillwright:(?!live:)\w+:/.test(key))
        .map(([key, text]) => ({ key, text }));
      const link = document.createElement("a");
      const file = JSON.stringify({ format: "skillwright", version: 3, backedUp: Date.now(), stored });
      link.href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
      link.download = "skillwright-rescued.json";
      link.click();
    } catch {
      byId("rescue").textContent = "Storage is blocked, so nothing was stored";
    }
  }

  /** @param {unknown} error A panic has already named its cause, which says more than the wasm trap after it. */
  function fail(error) {
    root.dataset.cause ??= String(error);
    root.dataset.app = "failed";
  }

  function showFailure() {
    if (root.dataset.app !== "failed") return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId("cause").textContent = root.dataset.cause ?? "";
    byId(isFile ? "from-a-file" : "stopped").hidden = false;
    byId("failure").hidden = false;
    byId("failure").setAttribute("role", "alert");
  }

  /** @param {Response} response */
  async function showProgress(response) {
    const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read())
      bar.value += part.value.length;
  }

  async function start() {
    try {
      const response = await download;
      // A copy from the cache needs no bar, and reading it twice would slow it.
      if (!navigator.serviceWorker?.controller) showProgress(response.clone()).catch(() => {});
      const app = await import(new URL("skillwright.js", here).href);
      await app.default({ module_or_path: response });
    } catch (error) {
      fail(error);
    }
  }

  async function workOffline() {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("service-worker.js");
    const release = new URL(".", here).pathname.split("/").at(-2);
    registration.active?.postMessage({ showing: release });
    const offer = () => {
      if (registration.active) root.dataset.offline = "ready";
      // The page's controller may belong to a copy at a path above this one.
      if (registration.waiting && registration.active) byId("update").hidden = false;
    };
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    byId("apply-update").onclick = () => {
      // Another tab may have applied it already.
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    };
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  document.addEventListener("DOMContentLoaded", async () => {
    byId("rescue").onclick = rescue;
    byId("restart").onclick = () => location.reload();
    new MutationObserver(showFailure).observe(root, { attributeFilter: ["data-app"] });
    // A trap, such as running out of memory, never reaches the app's own panic hook.
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) fail(error);
    });
    // The service worker would otherwise fetch every part at once, and hold up the one that is needed.
    const partsFetched = new Promise((resolve) => {
      new MutationObserver(resolve).observe(root, { attributeFilter: ["data-parts", "data-cause"] });
    });
    await start();
    await partsFetched;
    // Only a release has a policy and a list of files. Plain HTTP has no service workers.
    if (!document.querySelector("meta[http-equiv]")) return;
    workOffline().catch(() => {});
    addEventListener("online", () => root.dataset.offline || workOffline().catch(() => {}));
  });
})();
