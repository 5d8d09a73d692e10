import { DIST, filesOfPart, serve, sizeBeforeRolling, sizeBeforeStart } from "../support/server.js";
import { button, dialog, field, follow, linkFrom, open, rows, tap } from "../support/steps.js";
import { expect, test } from "../support/test.js";

/** The sizes that docs/performance.md records. */
const BYTES_BEFORE_START = 632_000;
const BYTES_BEFORE_ROLLING = 970_000;

test.use({ serviceWorkers: "block" });

/** Holds back the files that match, until the function that it gives is called. */
async function hold(page, files) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => held.then(() => route.continue()));
  return release;
}

test("what the start page and a roll wait for has not grown by 5%", () => {
  console.log(`Gzipped bytes before the start page: ${sizeBeforeStart()}, a roll: ${sizeBeforeRolling()}`);
  expect(sizeBeforeStart()).toBeLessThan(BYTES_BEFORE_START * 1.05);
  expect(sizeBeforeRolling()).toBeLessThan(BYTES_BEFORE_ROLLING * 1.05);
});

test("a player can roll with no part but the sheet's", async ({ page }) => {
  const needed = ["skillwright_bg.wasm", ...filesOfPart("sheet")];
  await hold(
    page,
    ({ pathname }) => pathname.endsWith(".wasm") && !needed.includes(pathname.split("/").pop()),
  );
  await page.goto("./");
  await follow(page, "Try an example");
  await tap(page, /^Roll Social/);
  await expect(rows(page, "Rolls")).toHaveCount(1);
});

test("a link fetches its part while the main one is still on its way", async ({ page, profile }) => {
  await open(page, "Mara");
  const [link, fresh] = [await linkFrom(page), await profile()];
  const release = await hold(fresh, "**/skillwright_bg.wasm");
  const asked = fresh.waitForRequest("**/split_tools.wasm");
  await fresh.goto(link, { waitUntil: "commit" });
  await asked;
  release();
  await expect(fresh.getByRole("heading", { name: "A shared sheet" })).toBeVisible();
});

test("a screen stays, with its focus, while the next one loads, and a second press does nothing", async ({
  page,
}) => {
  const release = await hold(page, "**/split_sheet.wasm");
  await page.goto("./");
  const example = page.getByRole("button", { name: "Tamsin Oakhand" }).last();
  await example.focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status").filter({ hasText: "Loading…" })).toBeVisible();
  await expect(example).toBeFocused();
  await page.keyboard.press("Enter");
  release();
  await expect(button(page, "Roll Survival +7")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Tamsin Oakhand" })).toHaveCount(1);
});

test("a part that fails to load says so, and can be retried", async ({ profile }) => {
  const page = await profile({ expectErrors: true });
  await page.route("**/split_tools.wasm", (route) => route.abort());
  await page.goto("./#/rules/both");
  await expect(dialog(page)).toContainText("Part of Skillwright did not load");
  await page.unroute("**/split_tools.wasm");
  await tap(page, "Try again");
  await expect(field(page, "Search the rules")).toBeVisible();
  await expect(page.getByText("Part of Skillwright did not load")).toBeHidden();
});

test("a sheet goes on working without a part that stalls or fails, and asks for it again", async ({
  profile,
}) => {
  const page = await profile({ expectErrors: true });
  const stalled = [];
  await page.route("**/split_pages.wasm", (route) => stalled.push(route));
  await open(page, "Mara");
  await follow(page, "Battle");
  await tap(page, "Roll Social +8");
  await expect(rows(page, "Rolls")).toHaveCount(1);
  await follow(page, "Gear");
  await expect(button(page, "Stay here")).toBeVisible();
  await page.route("**/split_pages.wasm", (route) => route.abort());
  await stalled[0].abort();
  await tap(dialog(page), "Close");
  await expect(page).toHaveURL(/play$/);
  await page.unroute("**/split_pages.wasm");
  await follow(page, "Gear");
  await expect(button(page, "Add gear")).toBeVisible();
});

test("text that is pasted before its reader has loaded is still read", async ({ page }) => {
  const release = await hold(page, "**/split_tools.wasm");
  await page.goto("./");
  await field(page, "Paste links or JSON").fill("no link");
  await tap(page, "Preview pasted text");
  release();
  await expect(page.getByText("Nothing was imported.")).toBeVisible();
});

test("Print waits for the code that draws the sheet", async ({ page }) => {
  const site = await serve(DIST);
  await open(page, "Mara", site.url);
  const release = await hold(page, /split_(sheet|tools)\.wasm/);
  await page.addInitScript(() => {
    window.print = () => (window.printed = document.querySelector(".printed-sheet h1")?.textContent);
  });
  await page.goto(site.url);
  await page.reload();
  await tap(page, /^More for Mara/);
  await tap(page, "Print");
  release();
  await expect.poll(() => page.evaluate(() => window.printed)).toContain("Mara");
  await site.stop();
});

test("a file that the installed app was opened with is previewed", async ({ page }) => {
  await page.addInitScript(() => {
    const text = JSON.stringify({
      format: "skillwright",
      version: 3,
      characters: [{ name: "Wren", game: "atomic" }],
    });
    const files = [{ getFile: async () => new File([text], "Wren.json") }];
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (take) => take({ files }) } });
  });
  await page.goto("./");
  await expect(page.getByRole("dialog")).toContainText("Wren");
});
