import {
  button,
  choose,
  dialog,
  field,
  fill,
  follow,
  open,
  roller,
  rollWith,
  rows,
  tap,
  toggleTray,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

test("a new player builds a legal character, rolls, reloads and finds it all @phone", async ({ page }) => {
  await page.goto("./");
  await follow(page, "New Atomic character");
  await expect(page.getByText("9 Trait points still to spend")).toBeVisible();
  await fill(page, { Name: "Pip", Level: 2, Body: 3, Mind: 4, Spirit: 6 });
  await tap(page, "Neutral");
  await choose(page, "Primary skill", "Nature");
  await choose(page, "Secondary skill", "Crafting");
  for (const skill of ["Nature", "Nature", "Social"]) await tap(page, `Increase ${skill} points`);
  await expect(page.getByText("Skill Points left 1")).toBeInViewport();
  await tap(page, "Add a language");
  await expect(field(page, "Language 1")).toBeFocused();
  await fill(page, { "Language 1": "Giant", "Crafting type": "Potions", Notes: "Afraid of geese" });
  await expect(page.getByText("Ready to play")).toBeInViewport();

  await tap(page, "Play");
  await tap(page, "Hard 28");
  await rollWith(page, "Roll Nature +16", 13);
  await expect(roller(page).getByText("Success by 1").first()).toBeInViewport();
  await expect(roller(page)).toContainText("45% to succeed");
  await expect(page.getByRole("status").filter({ hasText: "Success by 1" })).toBeAttached();

  await page.reload();
  await expect(page.getByRole("heading", { name: "Pip" })).toBeVisible();
  for (const text of ["Crafting (Potions)", "Common, Giant", "Afraid of geese"])
    await expect(page.getByText(text)).toBeVisible();
  await toggleTray(page);
  await expect(rows(page, "Rolls")).toContainText(["13 + 2 Spirit + 2 points + 11 Primary + 1 Neutral = 29"]);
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
  await page.getByRole("button", { name: /^Athletics Climb/ }).click();
  await tap(page, "Hard 28");
  await expect(roller(page)).toContainText("0% No roll can succeed");
  await rollWith(page, "Roll Athletics +5", 20);
  await expect(rows(page, "Rolls")).toContainText(["Failure by 3"]);
  await choose(page, "Roll against", "Fixed 15 (Easy)");
  await expect(roller(page)).toContainText("55%");
  await expect(button(page, "Easy 8")).toHaveAttribute("aria-pressed", "false");
  await choose(page, "Roll against", "A number…");
  await fill(page, { "Roll against number": 7 });
  await expect(roller(page)).toContainText("95%");
  await choose(page, "Roll against", "No target");
  await rollWith(page, "Roll d20", 9);
  await expect(rows(page, "Rolls").first()).toContainText("Total 14");
});

test("modifiers last one roll, a real die can be entered, and a roll can be struck out @phone", async ({
  page,
}) => {
  await open(page, "Mara");
  await toggleTray(page);
  await tap(page, "Superior penalty −10");
  await choose(page, "Aid Another", "Helper passed");
  await fill(page, { "Helper's Tier": 3 });
  await page.getByRole("checkbox", { name: "Enter a real die" }).check();
  await tap(page, "Roll d20");
  await tap(dialog(page), "17");
  await expect(rows(page, "Rolls")).toContainText(["− 10 Superior penalty + 3 aid = 26 (real die)"]);
  await expect(button(page, "Superior penalty −10")).toHaveAttribute("aria-pressed", "false");
  await expect(field(page, "Helper's Tier")).toBeHidden();
  await tap(page, "Strike out Perception vs Moderate 24");
  await expect(rows(page, "Rolls")).toContainText([/Success by 2.*struck out/]);
});

test("a bonus that does not stack is explained, and switches in Play mode", async ({ page }) => {
  await open(page, "Mara");
  await tap(page, "Build");
  for (const [number, name] of [
    [1, "Ring"],
    [2, "Crown"],
  ]) {
    await tap(page, "Add a bonus");
    await fill(page, { [`Bonus ${number}`]: name, [`Bonus ${number}: Amount`]: `+${number}` });
  }
  await tap(page, "Play");
  await tap(page, "Social passive 20, explain");
  await expect(dialog(page)).toContainText("Not counted: doesn't stack with Crown (Item)");
  await tap(page, "Close");
  await page.getByRole("checkbox", { name: "Crown" }).uncheck();
  await expect(button(page, "Roll Social +9")).toBeVisible();
});

test("a bad entry gets a message and keeps the last good value", async ({ page }) => {
  await open(page, "Mara");
  await tap(page, "Build");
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
  await tap(page, "Build");
  await tap(page, "Decrease Level");
  await expect(field(page, "Subterfuge points")).toHaveValue("7");
  await page.getByRole("button", { name: "GM allows it: Subterfuge has 7 points" }).click();
  await expect(page.getByText("GM's exception Subterfuge has 7 points")).toBeVisible();
  await tap(page, "Undo GM's exception");
  await tap(page, "Undo Level 7 → 6");
  await expect(page.getByText("Ready to play")).toBeVisible();
  await tap(page, "Redo Level 7 → 6");
  await expect(field(page, "Level")).toHaveValue("6");
});

test("a failed attempt is refused until a level-up trains the skill", async ({ page }) => {
  await open(page, "Björn");
  await fill(page, { Attempt: "climb the wall" });
  await rollWith(page, "Roll Athletics +5", 2);
  await tap(page, "Roll Athletics +5");
  await expect(page.getByRole("alert")).toContainText("“climb the wall” was already failed");
  await expect(rows(page, "Rolls")).toHaveCount(1);
  await tap(page, "Build");
  await tap(page, "Level up");
  await expect(page.getByText("You have 1 Trait point and 2 Skill Points to spend.")).toBeVisible();
  await tap(page, "Increase Athletics points");
  for (const row of ["Hard 28 29", "Athletics +5 +6"])
    await expect(page.getByRole("row", { name: row })).toBeVisible();
  await expect(page.getByText("Training has reopened: climb the wall.")).toBeVisible();
});

test("the planner gives the earliest level, or says that there is none", async ({ page }) => {
  await open(page, "Björn");
  await tap(page, "Build");
  await page.getByText("Plan a goal").click();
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
  await fill(page, { Attempt: "ford the river" });
  await choose(page, "Second skill", "Nature");
  await tap(page, "Hard 28");
  await rollWith(page, "Roll Athletics +5", 10);
  await expect(rows(page, "Rolls")).toContainText(["Athletics vs Hard 28"]);
  await page.reload();
  await expect(button(page, "Hard 28")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Roll Nature +13");
  await expect(page.getByRole("alert")).toContainText("Athletics or Nature");
});

test("typing past the limit of the notes takes nothing back", async ({ page }) => {
  await open(page, "Mara");
  await tap(page, "Build");
  await fill(page, { Notes: "n".repeat(19_997) });
  await field(page, "Notes").pressSequentially("abcde");
  await field(page, "Name").focus();
  await expect(page.getByRole("alert")).toContainText("the limit is 20000");
  await expect(field(page, "Notes")).toHaveValue(/abcde$/);
  await page.reload();
  await expect(field(page, "Notes")).toHaveValue(/nabc$/);
});
