// What decides a step, and which check a roll belongs to.
import { PHONE, TABLET } from "../support/browser.js";
import { button, demo, follow, rollWith, rows, tap, within } from "../support/steps.js";
import { expect, test } from "../support/test.js";

const panel = (page) => page.getByRole("region", { name: "Challenge" });
const call = (page) => page.getByRole("region", { name: "Call a check" });
const stepStatus = (page) => call(page).getByRole("status");
const cards = (page) => rows(page, "The party's odds");
const everyoneRolls = (page) => page.getByRole("checkbox", { name: "Everyone rolls" });

const expectTally = (page, passed, failed) =>
  expect(panel(page)).toContainText(new RegExp(`${passed} of 4 successes.*${failed} of 3 failures`));

test("a group step waits for everyone, is closed early, reopened, and put back @phone", async ({ page }) => {
  await demo(page, "Atomic");
  const oddsForOne = await panel(page).getByRole("status").innerText();
  await expect(button(page, "Close the step")).toBeDisabled();
  await everyoneRolls(page).check();
  await expect(panel(page).getByRole("status")).not.toHaveText(oddsForOne);

  await rollWith(page, "Roll for Sable +11", 15);
  await rollWith(page, /^Roll for Orrin/, 2);
  await page.reload();
  await expect(stepStatus(page)).toHaveText("So far: 1 passed · 1 failed.");
  await expect(cards(page)).toContainText(["Acted this", "Acted this", "Yet to act", "Yet to act"]);
  await expectTally(page, 0, 0);

  await tap(page, "Close the step");
  await expect(stepStatus(page)).toContainText("Step passed");
  await expectTally(page, 1, 0);

  await tap(page, "Reopen the step");
  await expect(everyoneRolls(page)).toBeChecked();
  await expect(cards(page)).toContainText(Array(4).fill("Yet to act"));
  await expectTally(page, 0, 0);
  await tap(page, "Undo");
  await expect(stepStatus(page)).toContainText("Step passed");
  await expect(cards(page)).toContainText(["26 Success by 7", "Failure", "Yet to act", "Yet to act"]);
  await expectTally(page, 1, 0);
});

test("a group step is decided once, by its last answer", async ({ page }) => {
  await demo(page, "Atomic");
  await everyoneRolls(page).check();
  await rollWith(page, "Roll for Sable +11", 15);
  await expectTally(page, 0, 0);
  await rollWith(page, "Roll for the rest", 2, 2, 2);
  await expect(stepStatus(page)).toContainText("Step failed");
  await expectTally(page, 0, 1);
});

test("a side check after a decided step leaves that step as it was", async ({ page }) => {
  await demo(page, "Atomic");
  await rollWith(page, "Roll for Sable +11", 15);
  await expect(stepStatus(page)).toContainText("Step passed");
  for (const name of ["Orrin", "Isaude"]) await rollWith(page, new RegExp(`^Roll for ${name}`), 2);
  await expect(rows(page, "Rolls")).toContainText([/Failure.*Isaude/, /Failure.*Orrin/, /Success.*Sable/]);
  await expect(rows(page, "Rolls").filter({ hasText: "Learn the watch's rounds" })).toHaveCount(1);
  await expect(rows(page, "Steps").first()).toContainText(/1 passed$/);
  await expectTally(page, 1, 0);
  await tap(page, "Next step");
  await expect(call(page).getByRole("heading")).toHaveText("Talk past the gate");
});

for (const viewport of [TABLET, { width: 820, height: 1180 }, { width: 390, height: 664 }, PHONE]) {
  test(`no card moves as a step is switched, answered, decided and left: ${viewport.width} px`, async ({
    profile,
  }) => {
    const page = await profile({ viewport });
    await demo(page, "Atomic");
    const places = () =>
      cards(page).evaluateAll((all) => all.map((card) => [card.offsetTop, card.offsetHeight]));
    await expect(cards(page)).toHaveCount(4);
    const before = await places();
    await everyoneRolls(page).check();
    await expect(stepStatus(page)).toContainText("half of the rollers");
    expect(await places()).toEqual(before);
    await rollWith(page, "Roll for Sable +11", 15);
    await expect(stepStatus(page)).toContainText("So far");
    expect(await places()).toEqual(before);
    await tap(page, "Close the step");
    await expect(stepStatus(page)).toContainText("Step passed");
    expect(await places()).toEqual(before);
    await rollWith(page, /^Roll for Orrin/, 19);
    await expect(stepStatus(page)).toContainText("This check is not part of the challenge.");
    expect(await places()).toEqual(before);
  });
}

test("a phone builds its log only while it is shown", async ({ profile }) => {
  const page = await profile({ viewport: PHONE });
  const log = page.getByRole("list", { name: "Rolls", includeHidden: true });
  await page.goto("./");
  await follow(page, "Try an example");
  await rollWith(page, "Roll Social +14", 10);
  await expect(button(page, /^Success by 1/)).toBeVisible();
  await expect(log).toHaveCount(0);
  await within(page, "Log$", () => expect(rows(page, "Rolls")).toHaveCount(1));
  await expect(log).toHaveCount(0);

  await page.setViewportSize(TABLET);
  await expect(rows(page, "Rolls")).toHaveCount(1);
  await expect(button(page, "Log")).toBeHidden();
});
