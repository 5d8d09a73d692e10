import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { DIST, serve } from "../support/server.js";
import { button, field, follow, leaveFor, linkFrom, open, rows, tap } from "../support/steps.js";
import { test as base, expect } from "../support/test.js";

/** The zip, unpacked under a sub-path outside the checkout, on a host that lets browsers cache. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "skillwright-"));
    const folder = join(root, "club", "sheets");
    mkdirSync(folder, { recursive: true });
    execFileSync("unzip", ["-q", join(DIST, "../skillwright.zip"), "-d", folder]);
    const setHeaders = (response) => response.setHeader("Cache-Control", "max-age=600");
    const site = await serve(root, { dev: true, setHeaders });
    await use({ ...site, url: `${site.url}club/sheets/`, folder });
    await site.stop();
    rmSync(root, { recursive: true });
  },
});

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith("app-"));

/** Replaces the site with a second release, finished by the real script, whose JS alone differs. */
function publishNext(folder) {
  const release = join(folder, releaseIn(folder));
  for (const file of readdirSync(release)) renameSync(join(release, file), join(folder, file));
  rmSync(release, { recursive: true });
  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), page.replaceAll(/app-[\d-]+\//g, ""));
  cpSync(join(DIST, "../public/service-worker.js"), join(folder, "service-worker.js"));
  appendFileSync(join(folder, "skillwright.js"), "\nwindow.isNextRelease = true;");
  const env = { ...process.env, TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: folder };
  execFileSync("bash", [join(DIST, "../scripts/finish.sh")], { env });
}

test("after one visit to the zip under a sub-path, every screen works with the server gone", async ({
  page,
  host,
}) => {
  await open(page, "Mara", host.url);
  const link = await linkFrom(page);
  await controlled(page);
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await tap(page, "Roll Social +8");
  await expect(rows(page, "Rolls")).toHaveCount(1);
  await leaveFor(page);
  for (const [name, heading] of [
    ["Tables", "Tables"],
    ["Friday Night", "Friday Night"],
    ["Rules", "Rules"],
    ["Backup", "Backup and bin"],
  ]) {
    await follow(page, name);
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
  const fresh = await page.context().newPage();
  await fresh.goto(link.replace("#", "?from=chat#"));
  await expect(fresh.getByText("Already here")).toBeVisible();
});

test("a new release is offered, never mixed with the old, and keeps the data", async ({ page, host }) => {
  await open(page, "Mara", host.url);
  await controlled(page);
  publishNext(host.folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("Update ready")).toBeVisible();
  await page.reload();
  await expect(button(page, "Roll Social +8")).toBeVisible();
  expect(await page.evaluate(() => window.isNextRelease)).toBeUndefined();
  await tap(page, "Update now");
  await page.waitForFunction(() => window.isNextRelease);
  await expect(button(page, "Roll Social +8")).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([`skillwright ${host.url} ${releaseIn(host.folder)}`]);
});

async function worksOffline(page, host) {
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(button(page, "Roll Social +8")).toBeVisible();
}

test("a cache that another app deleted is filled again", async ({ page, host }) => {
  await open(page, "Mara", host.url);
  await controlled(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("index.html")))).toBe(true);
  await worksOffline(page, host);
});

for (const [name, path, refused, answer] of [
  ["refuses a folder's address", "index.html", "/", [403]],
  ["redirects index.html", "", "/index.html", [308, { Location: "/" }]],
]) {
  test(`the app works offline from a host that ${name}`, async ({ page }) => {
    const intercept = (request, response) => request.url === refused && response.writeHead(...answer).end();
    const host = await serve(DIST, { dev: true, intercept });
    await open(page, "Mara", host.url + path);
    await controlled(page);
    await worksOffline(page, host);
  });
}

test("a first visit to a copy below another is offered no update", async ({ page, host }) => {
  cpSync(DIST, join(host.folder, "beta"), { recursive: true });
  await page.goto(host.url);
  await controlled(page);
  await page.goto(`${host.url}beta/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.includes("beta"));
  await expect(page.getByText("Update ready")).toBeHidden();
});

test("the app is installable, and its policy stops inline script", async ({ profile, host }) => {
  const page = await profile({ expectErrors: true });
  await page.goto(host.url);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  for (const { src } of [...JSON.parse(data).icons, ...JSON.parse(data).screenshots])
    expect((await page.request.get(host.url + src)).ok()).toBe(true);
  await expect(page.addScriptTag({ content: "window.injected = true" })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test("the first screen is there before the wasm, and does not shift when it starts @phone", async ({
  page,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  const start = page.getByRole("link", { name: "New Atomic character" });
  const before = await start.boundingBox();
  release();
  await expect(field(page, "Import file")).toBeAttached();
  expect(await start.boundingBox()).toEqual(before);
  const shifts = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
});

test("a link that another app shares with the installed one opens, and never reaches the host", async ({
  page,
  host,
}) => {
  await open(page, "Mara", host.url);
  const link = await linkFrom(page);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  await host.stop();
  const sender = await page.context().newPage();
  await sender.setContent(`<form method="post" enctype="multipart/form-data" action="${host.url}shared">
    <input name="text" value="My hero: ${link} See you!"><button>Share</button></form>`);
  await tap(sender, "Share");
  await expect(sender.getByText("Already here")).toBeVisible();
});

test("a tab of the old release still finds its parts after another has updated", async ({ page, host }) => {
  await open(page, "Mara", host.url);
  await controlled(page);
  const [oldRelease, other] = [releaseIn(host.folder), await page.context().newPage()];
  await other.goto(host.url);
  await expect(other.getByText("now works offline")).toBeVisible();
  publishNext(host.folder);
  await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tap(other, "Update now");
  await other.waitForFunction(() => window.isNextRelease && document.documentElement.dataset.offline);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  const part = `${oldRelease}/split_table.wasm`;
  expect(await page.evaluate(async (part) => (await fetch(part)).ok, part)).toBe(true);
  await page.close();
  await other.reload();
  await expect.poll(() => other.evaluate(() => caches.keys())).toHaveLength(1);
});
