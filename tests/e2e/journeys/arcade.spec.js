import {
  build,
  button,
  choose,
  dialog,
  field,
  fill,
  follow,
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

async function addCustom(page, name, category) {
  await tap(page, "Add skills");
  await fill(page, { "Search skills": name });
  await tap(dialog(page), category);
  await tap(page, `Add “${name}” as a custom skill`);
  await tap(page, "Done");
}

async function addWeapon(page, kind) {
  await tap(page, "Add from the book");
  await page.getByRole("button", { name: new RegExp(`^${kind} `) }).click();
}

test("a player builds with custom skills, reloads, and rolls a check and a critical attack @phone", async ({
  page,
}) => {
  await page.goto("./");
  await follow(page, "New Arcade character");
  await tap(page, "Start blank");
  await fill(page, { Name: "Cato" });
  await build(page, "Attributes");
  await fill(page, { "Strength modifier": 2 });
  await tap(page, "Decrease Wisdom modifier");
  await build(page, "Skills");
  await addCustom(page, "Education", "Academic");
  await within(page, "Edit Education", (box) => box.getByRole("checkbox", { name: "General" }).check());
  await addCustom(page, "Brawler", "Combat");
  await within(page, "Edit Brawler", (box) =>
    fill(box, { "Weapons covered": "nets and Tridents", "Skill's name": "Gladiator" }),
  );
  await fill(page, { "Gladiator bonus": 3 });
  await within(page, "Add skills", (box) => box.getByRole("button", { name: /^Professional/ }).click());
  await expect(page.getByText("Professional needs a subtype")).toBeVisible();
  await within(page, "Edit Professional", (box) => fill(box, { Subtype: "smith" }));
  await build(page, "Combat");
  await addWeapon(page, "trident");
  await expect(page.getByText("1d8 + 2 Strength (our suggested dice)")).toBeVisible();
  await within(page, "Edit Trident", async (box) => {
    await fill(box, { "Damage dice": "lots" });
    await expect(page.getByRole("alert")).toContainText("Write dice like 1d8");
    await fill(box, { "Damage dice": "2D6 + 1" });
  });
  await fill(page, { "Critical threshold": 19 });
  await build(page, "Extras");
  await tap(page, "Add a language");
  await fill(page, { "Language 1": "Giant", "Language 1: Fluency": 3, "Point budget": 8 });
  await expect(page.getByText("Points over 1")).toBeInViewport();
  await fill(page, { "Point budget": 9 });
  await build(page, "Finish");
  await expect(page.getByText("Ready to play")).toBeVisible();

  await page.reload();
  await play(page);
  await follow(page, "Story");
  await expect(page.getByText("Conversational (+3)")).toBeVisible();
  await follow(page, "Skills");
  await rollWith(page, "Roll Professional (smith) +1", 14);
  await expect(roller(page).getByText("Success, barely").first()).toBeInViewport();
  await fill(page, { "Target's defence": 30 });
  await within(page, "Trident \\d", (box) =>
    expect(box).toContainText("10% to hit, on 19 or more · 10% critical"),
  );
  await rollWith(page, "Roll Trident +7", 19, [6, 1], [6, 2], [6, 3], [6, 6]);
  await expect((await rollLog(page)).first()).toContainText(
    /Critical hit.*15 damage: 4d6 \(1 \+ 2 \+ 3 \+ 6\) \+ 2 Strength \+ 1 flat/s,
  );
});

test("a skill remembers its attributes, and the best allowed skill counts", async ({ page }) => {
  await open(page, "Ysolde");
  await within(page, "Polearms", async (box) => {
    await choose(box, "Attribute", "Dexterity");
    await choose(box, "Second attribute", "Intelligence");
    await tap(box, "Also allowed");
    await tap(box, "Education");
    await tap(box, "Done");
  });
  await expect(page.getByRole("button", { name: /^Polearms.*Dexterity \+ Intelligence/ })).toBeVisible();
  await rollWith(page, "Roll Polearms +2", 10);
  await page.reload();
  await rollWith(page, "Roll Polearms +1", 10);
  await tap(page, "Other targets");
  await tap(page, "Unknown");
  await rollWith(page, "Roll No skill +4", 20);
  await expect(rows(page, "Rolls")).toContainText([
    "Total 24",
    "10 − 1 Dexterity + 1 Intelligence + 1 Polearms = 11",
    "+ 2 Education = 12",
  ]);
});

test("any skill can attack, and the variant lets a 20 pass a check", async ({ page }) => {
  await open(page, "Ysolde");
  await tap(page, "Skill attack");
  await fill(page, { "Target's defence": 10 });
  await within(page, "Education", (box) => fill(box, { "Damage dice": "d4" }));
  await rollWith(page, "Roll Education +4", 9, [4, 3]);
  await expect(rows(page, "Rolls")).toContainText([/Hit by 3.*3 damage/s]);
  await build(page, "Extras");
  await page.getByRole("checkbox", { name: "Criticals on skill checks" }).check();
  await play(page);
  await tap(page, "Skill attack");
  await tap(page, "Other targets");
  await tap(page, "30 · Near-Impossible");
  await expect(roller(page)).toContainText("5% to succeed");
});

test("renaming or removing an attribute never silently changes a weapon", async ({ page }) => {
  await open(page, "Ysolde");
  await build(page, "Combat");
  await addWeapon(page, "morningstar");
  await within(page, "Edit Morningstar", (box) => choose(box, "Half of a similar skill", "Blunt Weapons"));
  await build(page, "Attributes");
  await fill(page, { "Attribute 1": "dexterity" });
  await expect(page.getByRole("alert")).toContainText("is taken");
  await field(page, "Attribute 1").clear();
  await field(page, "Attribute 1").pressSequentially("Raw Might");
  await tap(page, "Remove Raw Might");
  await expect(dialog(page)).toContainText("Blunt Weapons, Polearms, No skill, Morningstar");
  await tap(page, "Close");
  await play(page);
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

test("a renamed weapon keeps its kind", async ({ page }) => {
  await open(page, "Ysolde");
  await build(page, "Combat");
  await addWeapon(page, "maul");
  await tap(page, "Edit Maul");
  for (const [name, attack] of [
    ["Netherbane", "+7"],
    ["Glaive", "+7"],
  ]) {
    await field(page, "Weapon's name").clear();
    await field(page, "Weapon's name").pressSequentially(name);
    await page.keyboard.press("Tab");
    await expect(dialog(page).getByText(`${name} attacks at ${attack}`)).toBeVisible();
  }
});
