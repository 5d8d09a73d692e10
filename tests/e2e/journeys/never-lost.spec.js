import { readFileSync } from "node:fs";
import {
  build,
  button,
  dialog,
  downloaded,
  field,
  fill,
  fillStorage,
  fixture,
  follow,
  importFile,
  jsonFile,
  open,
  rows,
  stored,
  tap,
  WORKED_CASES,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const characters = (page) => page.getByRole("link", { name: /(Atomic|Arcade) ·.*(Level|skill)/ });

test("a backup restores on an empty device with nothing missing", async ({ page, profile }) => {
  const backUp = async (from) => {
    await follow(from, /^Backup$/);
    return downloaded(from, () => tap(from, "Download backup"));
  };
  await importFile(page, fixture("v1/file.json"));
  await expect(page.getByText("No backup yet.")).toBeHidden();
  const backup = await backUp(page);
  await expect(page.getByText("Last backup:")).toBeVisible();
  const other = await profile();
  await importFile(other, backup.path);
  const undated = (text) => ({ ...JSON.parse(text), backedUp: 0 });
  expect(undated((await backUp(other)).text)).toEqual(undated(backup.text));
  expect(Object.keys(JSON.parse(backup.text))).toEqual([
    "format",
    "version",
    "backedUp",
    "characters",
    "tables",
    "rolls",
    "attempts",
    "bin",
    "stored",
  ]);
});

test("a backup can be copied where downloads fail", async ({ profile }) => {
  const page = await profile({ permissions: ["clipboard-read", "clipboard-write"] });
  await open(page, /^Backup$/);
  await tap(page, "Copy backup");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).characters).toHaveLength(3);
});

test("characters and tables are duplicated, binned, and restored after a reload", async ({ page }) => {
  await importFile(page);
  await tap(page, "More for Björn");
  await tap(page, "Duplicate");
  await expect(page.getByRole("link", { name: "Björn (copy)" })).toBeVisible();
  for (const name of ["Mara Voss", "Friday Night"]) {
    await tap(page, `More for ${name}`);
    await tap(page, "Delete");
    await expect(page.getByRole("link", { name })).toBeHidden();
  }
  await page.reload();
  await follow(page, /^Backup$/);
  for (const name of ["Mara Voss", "Friday Night"]) await tap(page, `Restore ${name}`);
  await follow(page, "Characters");
  await expect(page.getByRole("link", { name: /Mara Voss|Friday Night/ })).toHaveCount(2);
});

test("two tabs stay in step, and undo in one never discards the other's work", async ({ page }) => {
  await open(page, "Mara");
  await build(page);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await tap(page, "Increase Level");
  await expect(field(second, "Level")).toHaveValue("8");
  await fill(second, { Concept: "From the second tab" });
  await expect(field(page, "Concept")).toHaveValue("From the second tab");
  await expect(page.getByText("changed in another tab")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
  await follow(page, "Characters");
  await expect(characters(page)).toHaveCount(3);
});

test("conflicting edits in two tabs lose neither", async ({ page }) => {
  await open(page, "Mara");
  await follow(page, "Story");
  const deaf = await page.context().newPage();
  await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await deaf.goto(page.url());
  await expect(field(deaf, "Notes")).toBeVisible();
  await fill(page, { Notes: "First" });
  await deaf.waitForFunction(() => localStorage["skillwright:character:mara"].includes("First"));
  await fill(deaf, { Notes: "Second" });
  await expect(deaf.getByText("Both are kept")).toBeVisible();
  const notes = Object.values(await stored(deaf)).map((text) => JSON.parse(text).character?.notes);
  expect(notes.filter(Boolean).sort()).toEqual(["First", "Second"]);
});

test("with storage full, rolls make room first, and then the page says it is not saving", async ({
  page,
}) => {
  await open(page, "Mara");
  for (const count of [1, 2, 3]) {
    await tap(page, "Roll Social +8");
    await expect(rows(page, "Rolls")).toHaveCount(count);
  }
  await fillStorage(page);
  await build(page, "Extras");
  await fill(page, { Notes: "A short note" });
  await expect(page.getByText("made room: 1 roll")).toBeVisible();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await fill(page, { Notes: "n".repeat(5000) });
  await expect(page.getByRole("alert")).toContainText("Not saving: storage is full");
  await page.getByText("Total decides").scrollIntoViewIfNeeded();
  await expect(button(page, "Download my data")).toBeInViewport();
  expect((await downloaded(page, () => tap(page, "Download my data"))).text).toContain("n".repeat(5000));
});

test("with storage full, an import changes nothing and deleting for good works", async ({ page }) => {
  await importFile(page);
  await fillStorage(page);
  const before = await stored(page);
  await field(page, "Import file").setInputFiles(jsonFile({ characters: [{ game: "atomic", name: "Odo" }] }));
  await tap(page, "Add to my library");
  await expect(dialog(page).getByRole("alert")).toContainText("Storage is full, so nothing was changed");
  expect(await stored(page)).toEqual(before);
  await tap(page, "Close");
  await tap(page, "More for Björn");
  await tap(page, "Delete");
  await tap(page, "Delete for good");
  await page.reload();
  await expect(characters(page)).toHaveCount(2);
});

test("with storage blocked the page works, says so and exports", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await open(page, "Mara");
  await tap(page, "Roll Social +8");
  await expect(rows(page, "Rolls")).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("Not saving: this browser blocks storage");
  expect((await downloaded(page, () => tap(page, "Download my data"))).text).toContain("Mara Voss");
});

test("an unreadable record is reported, offered and left untouched, and the others open", async ({
  page,
}) => {
  await importFile(page);
  await page.evaluate(() => localStorage.setItem("skillwright:character:mara", '{"version":7}'));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect((await downloaded(page, () => tap(page, "Download"))).text).toBe('{"version":7}');
  await follow(page, "Björn");
  await tap(page, "Roll Athletics +5");
  expect((await stored(page))["skillwright:character:mara"]).toBe('{"version":7}');
});

const crashes = {
  "fails to start": async (page) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
  },
  panics: async (page) => {
    // No input makes the app panic, so this breaks the browser under it.
    await page.evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error("No randomness");
      };
    });
    await tap(page, "Roll Social +8");
  },
};

for (const [what, crash] of Object.entries(crashes)) {
  test(`if the app ${what}, the page says so and offers data that imports again`, async ({ profile }) => {
    const page = await profile({ expectErrors: true, serviceWorkers: "block" });
    await importFile(page, WORKED_CASES);
    await follow(page, "Mara");
    await crash(page);
    await expect(page.getByRole("alert")).toContainText("Skillwright has stopped");
    await expect(page.getByRole("alert")).toContainText(/no source of randomness|Failed to fetch/);
    const other = await profile();
    await importFile(other, (await downloaded(page, () => tap(page, "Download stored data"))).path);
    await expect(characters(other)).toHaveCount(3);
  });
}

test("persistent storage is asked for, and Safari is told how to keep its data", async ({ profile }) => {
  const userAgent =
    "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1";
  const page = await profile({ userAgent });
  await page.addInitScript(() => {
    let asked = false;
    navigator.storage.persist = async () => (asked = true);
    navigator.storage.persisted = async () => asked;
  });
  await open(page, "Back up now");
  await expect(page.getByText("has promised to keep your data")).toBeVisible();
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
});

test("a library that the first release saved opens with its numbers, and is not rewritten", async ({
  page,
}) => {
  const released = JSON.parse(readFileSync(fixture("v1/storage.json"), "utf8"));
  await page.goto("./");
  await page.evaluate((items) => Object.assign(localStorage, items), released);
  await page.reload();
  await follow(page, "Жанна");
  await expect(button(page, "Roll Scholar +19")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await stored(page)).toEqual(released);
});

test("when site data is cleared under the page, it offers to keep its copy", async ({ page }) => {
  await importFile(page);
  const other = await page.context().newPage();
  await other.goto(`${page.url()}icon.svg`.replace("#/", ""));
  await other.evaluate(() => localStorage.clear());
  await expect(page.getByRole("alert")).toContainText("holds the last copy");
  await tap(page, "Save it again");
  await page.reload();
  await expect(characters(page)).toHaveCount(3);
});
