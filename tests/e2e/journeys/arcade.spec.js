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

async function addCustom(page, name, category) {
  await tap(page, "Add skills");
  await fill(page, { "Search skills": name });
  await tap(dialog(page), category);
  await tap(page, `Add “${name}” as a custom skill`);
}

test("a player builds with custom skills, reloads, and rolls a check and a critical attack @phone", async ({
  page,
}) => {
  await page.goto("./");
  await follow(page, "New Arcade character");
  await fill(page, { Name: "Cato", "Strength modifier": 2 });
  await tap(page, "Decrease Wisdom modifier");
  await addCustom(page, "Education", "Academic");
  await page.getByRole("checkbox", { name: "Education is general" }).check();
  await addCustom(page, "Gladiator", "Combat");
  await fill(page, { "Gladiator: Weapons covered": "nets, Tridents", "Gladiator bonus": 3 });
  await tap(page, "Add skills");
  await tap(page, "Add Professional");
  await tap(page, "Done");
  await expect(page.getByText("Professional needs a subtype")).toBeVisible();
  await fill(page, { "Professional: Subtype": "smith" });
  await tap(page, "Add a language");
  await fill(page, { "Language 1": "Giant", "Language 1: Fluency": 3 });
  await choose(page, "Add from the book", "trident");
  await fill(page, { "Weapon 1: Damage dice": "lots" });
  await expect(page.getByRole("alert")).toContainText("Write dice like 1d8");
  await fill(page, { "Weapon 1: Damage dice": "2D6 + 1", "Critical threshold": 19, "Point budget": 8 });
  await expect(page.getByText("1 point over budget")).toBeVisible();
  await fill(page, { "Point budget": 9 });
  await expect(page.getByText("Ready to play")).toBeVisible();

  await page.reload();
  await tap(page, "Play");
  await expect(page.getByText("Conversational (+3)")).toBeVisible();
  await rollWith(page, "Roll Professional (smith) +1", 14);
  await expect(roller(page).getByText("Success, just").first()).toBeInViewport();
  await fill(page, { "Target's defence": 30 });
  await page.getByRole("button", { name: /^Trident d20/ }).click();
  await expect(roller(page)).toContainText("10% to hit, on 19 or more · 10% critical");
  await rollWith(page, "Roll Trident +7", 19, [6, 1], [6, 2], [6, 3], [6, 6]);
  await toggleTray(page);
  await expect(rows(page, "Rolls").first()).toContainText(
    /Critical hit.*15 damage: 4d6 \(1 \+ 2 \+ 3 \+ 6\) \+ 2 Strength \+ 1 flat/,
  );
});

test("a skill remembers its attributes, and the best allowed skill counts", async ({ page }) => {
  await open(page, "Ysolde");
  await page.getByRole("button", { name: /^Polearms d20/ }).click();
  await choose(page, "Attribute", "Dexterity");
  await choose(page, "Second attribute", "Intelligence");
  await choose(page, "Also allowed", "Education");
  await rollWith(page, "Roll Polearms +2", 10);
  await page.reload();
  await rollWith(page, "Roll Polearms +1", 10);
  await choose(page, "Difficulty", "Unknown");
  await rollWith(page, "Roll No skill +4", 20);
  await expect(rows(page, "Rolls")).toContainText([
    "Total 24",
    "10 − 1 Dexterity + 1 Intelligence + 1 Polearms = 11",
    "+ 2 Education = 12",
  ]);
});

test("any skill can attack, and the variant lets a 20 pass a check", async ({ page }) => {
  await open(page, "Ysolde");
  await tap(page, "An attack");
  await page.getByRole("button", { name: /^Education d20/ }).click();
  await fill(page, { Defence: 10, "Damage dice": "d4" });
  await rollWith(page, "Roll Education +4", 9, [4, 3]);
  await expect(rows(page, "Rolls")).toContainText([/Hit by 3.*3 damage/]);
  await tap(page, "Build");
  await page.getByRole("checkbox", { name: "Criticals on skill checks" }).check();
  await tap(page, "Play");
  await tap(page, "A check");
  await choose(page, "Difficulty", "30 Near-Impossible");
  await expect(roller(page)).toContainText("5% to succeed");
});

test("renaming or removing an attribute never silently changes a weapon", async ({ page }) => {
  await open(page, "Ysolde");
  await tap(page, "Build");
  await choose(page, "Add from the book", "morningstar");
  await choose(page, "Weapon 1: Ruled close to", "Blunt Weapons");
  await fill(page, { "Attribute 1": "dexterity" });
  await expect(page.getByRole("alert")).toContainText("is taken");
  await field(page, "Attribute 1").clear();
  await field(page, "Attribute 1").pressSequentially("Raw Might");
  await tap(page, "Remove Raw Might");
  await expect(dialog(page)).toContainText("Blunt Weapons, Polearms, Morningstar");
  await tap(page, "Close");
  await tap(page, "Play");
  await expect(button(page, "Roll Morningstar +5")).toBeVisible();
});

test("the rules reference says what to roll, and its search survives a reload", async ({ page }) => {
  await page.goto("./");
  await follow(page, "Rules");
  await field(page, "Search the rules").pressSequentially("sneak");
  await page.reload();
  await expect(page.getByRole("term")).toContainText(["Subterfuge", "Athletics", "Stealth"]);
  await fill(page, { "Search the rules": "our rulings" });
  await expect(page.getByRole("heading", { name: "Our rulings" })).toHaveCount(2);
});

test("a renamed weapon stays what it was", async ({ page }) => {
  await open(page, "Ysolde");
  await tap(page, "Build");
  await choose(page, "Add from the book", "maul");
  for (const [name, attack] of [
    ["Netherbane", "+7"],
    ["Glaive", "+7"],
  ]) {
    await field(page, "Weapon 1").clear();
    await field(page, "Weapon 1").pressSequentially(name);
    await page.keyboard.press("Tab");
    await expect(page.getByText(`${name} attacks at ${attack}`)).toBeVisible();
  }
});
