import {
  build,
  button,
  dialog,
  field,
  fill,
  follow,
  open,
  rollLog,
  rows,
  tap,
  WORKED_CASES,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

/** Two taps at one spot, with no wait for the page to be ready for the second. */
async function tapTwice(page, control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  // With the clock stopped, the second tap is too soon however slow the machine is.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 2);
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test("a second tap neither rolls again nor lands on the die pad @phone", async ({ page }) => {
  await open(page, "Mara");
  await tapTwice(page, button(page, "Roll Social +8"));
  await tap(page, "Real die");
  await tapTwice(page, button(page, "Roll Subterfuge +24"));
  await tapTwice(page, button(dialog(page), "12"));
  await expect(dialog(page)).toBeHidden();
  await expect(await rollLog(page)).toHaveCount(2);
});

test("a second tap removes no second row, and starts no character after an import", async ({ page }) => {
  await page.goto("./");
  await field(page, "Import file").setInputFiles(WORKED_CASES);
  await tapTwice(page, button(page, "Add to my library"));
  await follow(page, "Björn");
  await build(page, "Extras");
  for (const number of [1, 2]) {
    await tap(page, "Add a language");
    await fill(page, { [`Language ${number}`]: `Tongue ${number}` });
  }
  await tapTwice(page, button(page, "Remove language 1"));
  await expect(field(page, "Language 1")).toHaveValue("Tongue 2");
});

test("steppers and Undo take every tap, and stay where they are @phone", async ({ page }) => {
  await open(page, "Mara");
  await build(page);
  await tapTwice(page, button(page, "Increase Level"));
  await expect(field(page, "Level")).toHaveValue("9");
  await tapTwice(page, page.getByRole("button", { name: /^Undo/ }));
  await expect(field(page, "Level")).toHaveValue("7");
});

test("the GM's list keeps its order after a failure, and a second Enter is ignored", async ({ page }) => {
  await open(page, "Friday Night");
  await follow(page, "Run");
  await fill(page, { "What is attempted": "spot the ambush" });
  await page.evaluate(() => window.scriptedRandomValues.push(0));
  await tapTwice(page, button(page, "Roll for Mara Voss +16"));
  await expect(rows(page, "The party's odds")).toContainText(["No second try", "Björn"]);
  await fill(page, { "What is attempted": "" });
  await button(page, "Roll for Mara Voss +16").evaluate((control) => {
    for (const _ of [1, 2]) {
      control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      control.click();
    }
  });
  await expect(rows(page, "Rolls")).toHaveCount(2);
});
