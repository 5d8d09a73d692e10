import { button, dialog, follow, importFile, jsonFile, open, tap } from "../support/steps.js";
import { expect, test } from "../support/test.js";

test("Back closes a dialog first, and then leaves the tab @phone", async ({ page }) => {
  await open(page, "Björn");
  await follow(page, "Battle");
  await tap(page, "Hurt");
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page).toHaveURL(/battle$/);
  await expect(button(page, "Hurt")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("list", { name: "Skills" })).toBeVisible();
  await page.goForward();
  await expect(button(page, "Hurt")).toBeVisible();
});

test("Back returns to the character's place in a long list @phone", async ({ page }) => {
  const characters = Array.from({ length: 60 }, (_, index) => ({ game: "atomic", name: `Hero ${index}.` }));
  await importFile(page, jsonFile({ characters }));
  await page.goto("./");
  await follow(page, "Hero 40.");
  await expect(page.getByRole("heading", { name: "Hero 40." })).toBeVisible();
  await page.goBack();
  const tile = page.getByRole("link", { name: "Hero 40." });
  await expect(tile).toBeFocused();
  await expect(tile).toBeInViewport();
});

for (const [address, opener] of [
  ["./", "How to play Atomic"],
  ["./#/new/atomic", "Surprise me"],
]) {
  test(`Back closes a dialog on the first page of a visit too: ${address}`, async ({ page }) => {
    await page.goto(address);
    for (let time = 0; time < 2; time += 1) {
      await tap(page, opener);
      await expect(dialog(page)).toBeVisible();
      await page.goBack();
      await expect(dialog(page)).toHaveCount(0);
      await page.waitForFunction(() => history.state === 2);
    }
    await expect(button(page, opener)).toBeVisible();
  });
}

test("the focus is not lost after Undo in a message", async ({ page }) => {
  await open(page, "Björn");
  await tap(page, "More for Björn");
  await tap(page, "Delete");
  await tap(page, "Undo");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});
