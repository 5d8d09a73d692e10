// The steps that pair two devices and sync them.
import { expect } from "@playwright/test";
import { dialog, field, tap } from "./steps.js";

export const syncButton = (page) => page.getByRole("button", { name: /^Sync with / });

/** Gives the link of the code that `page` shows. Its site must list relays. */
export async function showCode(page) {
  await page.goto("./#/backup");
  await tap(page, "Pair another device");
  await tap(page, "Show a code");
  return field(page, "Link").inputValue();
}

export async function pair(showing, opening) {
  await opening.goto(await showCode(showing));
  await syncButton(opening).click();
  await tap(showing, "Confirm");
}

export async function startSync(...pages) {
  for (const page of pages) {
    await page.goto("./#/backup");
    await syncButton(page).click();
  }
}

export async function expectInStep(...pages) {
  for (const page of pages) await expect(dialog(page)).toContainText("In step with");
  for (const page of pages) await tap(page, "Done");
}
