import {
  addGearWithEffect,
  build,
  button,
  choose,
  dialog,
  field,
  fill,
  follow,
  nameAttempt,
  open,
  play,
  roller,
  rollLog,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

test("a new player builds a legal character, rolls, reloads and finds it all @phone", async ({ page }) => {
  await page.goto("./");
  await follow(page, "New Atomic character");
  await tap(page, "Start blank");
  await expect(page.getByText("Trait points left 9")).toBeInViewport();
  await fill(page, { Name: "Pip", Level: 2, Concept: "A small brewer", Player: "Ana" });
  await page.getByRole("button", { name: /^Neutral/ }).click();
  await expect(page.getByRole("button", { name: "GM allows it" })).toBeHidden();
  await follow(page, "Next");
  await fill(page, { Body: 3, Mind: 4, Spirit: 6 });
  await follow(page, "Next");
  for (const name of [/^Nature Hunt/, /^Crafting Make/]) await page.getByRole("button", { name }).click();
  await follow(page, "Next");
  for (const skill of ["Nature", "Nature", "Social"]) await tap(page, `Increase ${skill} points`);
  await expect(page.getByText("Skill Points left 1")).toBeInViewport();
  await build(page, "Extras");
  await tap(page, "Add a language");
  await expect(field(page, "Language 1")).toBeFocused();
  await fill(page, { "Language 1": "Giant", "Crafting type": "Potions", Notes: "Afraid of geese" });
  await follow(page, "Next");
  await expect(page.getByText("Ready to play")).toBeInViewport();

  await follow(page, "Play now");
  await tap(page, "Hard 28");
  await rollWith(page, "Roll Nature +16", 13);
  await expect(roller(page).getByText("Success by 1").first()).toBeInViewport();
  await expect(roller(page)).toContainText("45% to succeed");
  await expect(page.getByRole("status").filter({ hasText: "Success by 1" })).toBeAttached();

  await page.reload();
  await expect(page.getByRole("heading", { name: "Pip" })).toBeVisible();
  await within(page, "Crafting", (box) => expect(box).toContainText("Crafting (Potions)"));
  await follow(page, "Story");
  for (const text of ["A small brewer", "Played by Ana", "Common, Giant"])
    await expect(page.getByText(text)).toBeVisible();
  await expect(field(page, "Notes")).toHaveValue("Afraid of geese");
  await follow(page, "Skills");
  await expect(await rollLog(page)).toContainText(["13 + 2 Spirit + 2 points + 11 Primary + 1 Neutral = 29"]);
});

test("an example rolls in two taps @phone", async ({ page }) => {
  await page.goto("./");
  await follow(page, "Try an example");
  await rollWith(page, "Roll Subterfuge +23", 20);
  await expect(roller(page).getByText("Critical success").first()).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Wren Halloway" })).toHaveCount(1);
});

test("every kind of target shows its odds beforehand", async ({ page }) => {
  await open(page, "Björn");
  await tap(page, "Hard 28");
  await within(page, "Athletics", (box) => expect(box).toContainText("0%: no roll can succeed"));
  await rollWith(page, "Roll Athletics +5", 20);
  await expect(rows(page, "Rolls")).toContainText(["Failure by 3"]);
  await tap(page, "Other targets");
  await tap(page, "15 · Easy");
  await expect(roller(page)).toContainText("55%");
  await expect(button(page, "Easy 8")).toHaveAttribute("aria-pressed", "false");
  await within(page, "Other targets: 15", (box) => fill(box, { "Target number": 7 }));
  await expect(roller(page)).toContainText("95%");
  await tap(page, "Easy 8");
  await tap(page, "Other targets");
  await expect(field(page, "Target number")).toHaveValue("7");
  await tap(page, "No target");
  await rollWith(page, "Roll Athletics +5", 9);
  await expect(rows(page, "Rolls").first()).toContainText("Total 14");
});

test("modifiers last one roll, a real die can be entered, and a roll can be struck out @phone", async ({
  page,
}) => {
  await open(page, "Mara");
  await within(page, "Modifier", (box) => box.getByRole("button", { name: "Superior penalty −10" }).click());
  await within(page, "Aid", async (box) => {
    await tap(box, "Helper passed");
    await fill(box, { "Helper's Tier": 3 });
  });
  await tap(page, "Real die");
  for (const name of ["Modifier: −10", "Aid: +3"]) await expect(button(page, name)).toBeInViewport();
  await tap(page, "Roll Perception +9");
  await tap(dialog(page), "17");
  for (const name of ["Modifier", "Aid", "Roll Perception +16"])
    await expect(button(page, name)).toBeVisible();
  await expect(await rollLog(page)).toContainText(["− 10 Superior penalty + 3 aid = 26 (real die)"]);
  await tap(page, "Strike out Perception vs Moderate 24");
  await expect(rows(page, "Rolls")).toContainText([/Success by 2.*struck out/]);
});

test("a bonus that does not stack is explained, and switches in Play mode", async ({ page }) => {
  await open(page, "Mara");
  await build(page, "Powers");
  for (const [number, name] of [
    [1, "Ring"],
    [2, "Crown"],
  ]) {
    await addGearWithEffect(page, name);
    await fill(page, { "Effect 1: Amount": `+${number}` });
    await tap(page, "Done");
  }
  await play(page);
  await page.getByRole("button", { name: /^Social.*passive 20/ }).click();
  await expect(dialog(page)).toContainText("Not counted: doesn't stack with Crown (Item)");
  await tap(page, "Close");
  await page.getByRole("checkbox", { name: "Crown" }).uncheck();
  await expect(button(page, "Roll Social +9")).toBeVisible();
});

test("a bad entry gets a message and keeps the last good value", async ({ page }) => {
  await open(page, "Mara");
  await build(page);
  await fill(page, { Level: " 9 " });
  for (const bad of ["", "−1", "1e9", "many"]) {
    await fill(page, { Level: bad });
    await expect(page.getByRole("alert")).toHaveText("Enter a whole number from 1 to 100. Keeping 9.");
  }
  await field(page, "Level").clear();
  await field(page, "Level").pressSequentially("5000");
  await page.keyboard.press("Tab");
  await expect(field(page, "Level")).toHaveValue("9");
  await tap(page, "Increase Level");
  await expect(page.getByRole("alert")).toBeHidden();
  await field(page, "Name").clear();
  await field(page, "Name").pressSequentially("Mara of the Vale");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mara of the Vale");
});

test("lowering the level wipes nothing, a GM can allow it, and undo names its steps", async ({ page }) => {
  await open(page, "Mara");
  await build(page);
  await tap(page, "Decrease Level");
  await build(page, "Points");
  await expect(field(page, "Subterfuge points")).toHaveValue("7");
  await page.getByRole("button", { name: "GM allows it: Subterfuge has 7 points" }).click();
  await expect(page.getByText("GM's exception Subterfuge has 7 points")).toBeVisible();
  await tap(page, "Undo GM's exception");
  await tap(page, "Undo Level 7 → 6");
  await build(page, "Finish");
  await expect(page.getByText("Ready to play")).toBeVisible();
  await tap(page, "Redo Level 7 → 6");
  await build(page);
  await expect(field(page, "Level")).toHaveValue("6");
});

test("a failed attempt is refused until a level-up trains the skill", async ({ page }) => {
  await open(page, "Björn");
  await nameAttempt(page, "climb the wall");
  await rollWith(page, "Roll Athletics +5", 2);
  await tap(page, "Roll Athletics +5");
  await expect(page.getByRole("alert")).toContainText("“climb the wall” stays failed");
  await expect(rows(page, "Rolls")).toHaveCount(1);
  await build(page);
  await tap(page, "Level up");
  await tap(page, "Raise Athletics");
  await expect(page.getByText("New Skill Points allow another try at: climb the wall.")).toBeVisible();
});

test("the planner gives the earliest level, or says that there is none", async ({ page }) => {
  await open(page, "Björn");
  await build(page, "Points");
  await tap(page, "Plan a goal");
  await choose(page, "Goal skill", "Nature");
  await expect(page.getByText("On Skill Points alone: level 7")).toBeVisible();
  await expect(page.getByText("With new Trait points in Spirit: level 6")).toBeVisible();
  await expect(page.getByRole("img", { name: /Best odds: level 2 20%/ })).toBeVisible();
  await choose(page, "Goal target", "Fixed 95 (Impossible)");
  await expect(page.getByText("no level up to 20 reaches it")).toBeVisible();
});

test("a button rolls its own skill, a failure closes both on offer, and the check outlasts a reload", async ({
  page,
}) => {
  await open(page, "Björn");
  await nameAttempt(page, "ford the river");
  await within(page, "Attempt", (box) => choose(box, "Second skill", "Nature"));
  await tap(page, "Hard 28");
  await rollWith(page, "Roll Athletics +5", 10);
  await expect(rows(page, "Rolls")).toContainText(["Athletics vs Hard 28"]);
  await page.reload();
  await expect(button(page, "Hard 28")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Roll Nature +13");
  await expect(page.getByRole("alert")).toContainText("Athletics or Nature");
});

test("typing past the limit of the notes keeps what was saved", async ({ page }) => {
  await open(page, "Mara");
  await follow(page, "Story");
  await fill(page, { Notes: "n".repeat(19_997) });
  await field(page, "Notes").pressSequentially("abcde");
  await follow(page, "Skills");
  await expect(page.getByText("Not saved: the notes on Mara Voss")).toBeVisible();
  await follow(page, "Story");
  await expect(page.getByRole("alert")).toContainText("the limit is 20000");
  await expect(field(page, "Notes")).toHaveValue(/abcde$/);
  page.once("dialog", (leaving) => leaving.accept());
  await page.reload();
  await expect(field(page, "Notes")).toHaveValue(/nabc$/);
});
