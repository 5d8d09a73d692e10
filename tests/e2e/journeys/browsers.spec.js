// Browsers that refuse, lack or add something, imitated in Chromium.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import {
  addGearWithEffect,
  button,
  field,
  follow,
  importFile,
  linkFrom,
  open,
  tap,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

function refuseClipboard() {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
}

test("an iframe that is refused the clipboard still copies", async ({ profile }) => {
  const page = await profile({ permissions: ["clipboard-read"] });
  await page.addInitScript(refuseClipboard);
  await open(page, "Mara");
  await tap(page, "Share");
  await tap(page, "Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  await expect(field(page, "Link")).toHaveValue(await page.evaluate(() => navigator.clipboard.readText()));
});

test("text that can't be copied at all is shown, and counts as no backup", async ({ page }) => {
  await page.addInitScript(refuseClipboard);
  await page.addInitScript(() => (document.execCommand = () => false));
  await importFile(page);
  await follow(page, /^Backup$/);
  await tap(page, "Copy backup");
  await expect(page.getByRole("alert")).toContainText("refused to copy");
  expect(JSON.parse(await field(page, "Text to copy").inputValue()).characters).toHaveLength(3);
  await expect(page.getByText("Last backup")).toBeHidden();
});

test("an installed iOS app shares its backup, and records only one that was taken", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = async ({ files }) => {
      if (!window.takes) throw new DOMException("Closed", "AbortError");
      window.shared = await files[0].text();
    };
  });
  await importFile(page);
  await follow(page, /^Backup$/);
  await tap(page, "Download backup");
  await expect(page.getByRole("alert")).toContainText("No file was saved");
  await expect(page.getByText("Last backup")).toBeHidden();
  await page.evaluate(() => (window.takes = true));
  await tap(page, "Download backup");
  await expect(page.getByText("Last backup")).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => window.shared)).characters).toHaveLength(3);
});

test("a wake lock that needs a tap is asked for again at the next one", async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener("pointerdown", () => (window.tapped = true));
    navigator.wakeLock.request = async () => {
      window.answers = [...(window.answers ?? []), Boolean(window.tapped)];
      if (!window.tapped) throw new DOMException("No tap", "NotAllowedError");
      return { release() {} };
    };
  });
  await open(page, "Mara");
  await page.reload();
  await tap(page, "Roll Social +8");
  await tap(page, "Roll Social +8");
  expect(await page.evaluate(() => window.answers)).toEqual([false, true]);
});

test("a number that can be negative gets a keyboard with a minus", async ({ page }) => {
  await open(page, "Mara");
  await follow(page, "Gear");
  await addGearWithEffect(page, "Cursed ring");
  await expect(field(page, "Effect 1: Amount")).toHaveAttribute("inputmode", "text");
  await tap(page, "Done");
  await follow(page, "Build");
  await expect(field(page, "Level")).toHaveAttribute("inputmode", "numeric");
});

test("in landscape, no control lies under a phone's notch", async ({ profile }) => {
  const [width, notch] = [844, 47];
  const page = await profile({ viewport: { width, height: 390 } });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: notch, right: notch } });
  await open(page, "Mara");
  await button(page, "Roll Social +8").waitFor();
  for (const control of await page.getByRole("button").or(page.getByRole("link")).all()) {
    const box = await control.boundingBox();
    expect(Math.min(box.x, width - box.x - box.width)).toBeGreaterThanOrEqual(notch);
  }
});

test("opened from a file, the page says that it needs a host", async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("from a file", { useInnerText: true });
  await expect(page.getByText("current browser")).toBeHidden();
  await page.close();
});

test("while the app loads, a link is said to be waiting, and the wasm is fetched once", async ({
  page,
  profile,
}) => {
  await open(page, "Mara");
  const [link, friend, downloads] = [await linkFrom(page), await profile({ serviceWorkers: "block" }), []];
  await friend.route("**/skillwright_bg.wasm", (route) => downloads.push(route));
  await friend.goto(link, { waitUntil: "domcontentloaded" });
  await expect(friend.getByRole("progressbar", { name: /Your link opens/ })).toBeVisible();
  await expect.poll(() => downloads.length).toBe(1);
  await downloads[0].continue();
  await expect(button(friend, "Add to my library")).toBeVisible();
  await expect(
    friend.getByRole("progressbar", { name: /Your link opens/, includeHidden: true }),
  ).toHaveJSProperty("position", 1);
  expect(downloads).toHaveLength(1);
});
