import {
  addGear,
  addGearWithEffect,
  addNamed,
  button,
  choose,
  dialog,
  enterAmount,
  field,
  fill,
  follow,
  open,
  pickMove,
  play,
  roller,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const starting = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const standing = (page, word) =>
  expect(page.getByRole("status").getByText(word, { exact: true })).toBeVisible();

async function takeExample(page, name) {
  await page.goto("./");
  await starting(page, name).click();
  await follow(page, "Battle");
}

test("an Atomic fight from the first roll to the morning after @phone", async ({ page }) => {
  await takeExample(page, "Wren");
  for (const name of ["Hit Points 123 of 123", "Body Defense 14", "Body Attack +3"])
    await expect(button(page, name)).toBeVisible();
  await expect(starting(page, "Death Limit")).toBeHidden();
  await within(page, "More numbers", (box) => expect(starting(box, "Durability")).toBeVisible());
  await within(page, "Spirit Defense", (box) =>
    expect(box.getByRole("row")).toHaveText([/base/, /Spirit/, /Defense Bonus/, /20/]),
  );
  await rollWith(page, "Roll Reaction +9", 1);
  await expect(roller(page)).toContainText("Total 10");

  await fill(page, { "Target's Defense": 15 });
  await starting(page, "Tactical Advantage").click();
  await expect(starting(page, "Mystic Basic")).toContainText("+7 · 2d6+5");
  await expect(page.getByText("65% to hit")).toBeVisible();
  await rollWith(page, "Roll Mystic Basic Attack +7", 8, [6, 2], [6, 5]);
  await expect(roller(page).getByText("12 damage", { exact: true })).toBeInViewport();
  await pickMove(page, "Dazzling patter");
  await rollWith(page, "Roll Dazzling patter +11", 20);
  await expect(roller(page)).toContainText("18 damage");

  await enterAmount(page, "Hurt", 213);
  await standing(page, "Dead");
  await tap(page, "Undo Hurt 213");
  await enterAmount(page, "Hurt", 123);
  await standing(page, "Unconscious");
  await enterAmount(page, "Hurt", 1);
  await tap(page, "Dying: lose 12");
  await standing(page, "Dying");
  await expect(button(page, "Death Limit −41")).toBeVisible();
  await pickMove(page, "Chin up");
  await expect(page.getByText("Wren Halloway has fallen")).toBeVisible();
  await enterAmount(page, "Heal", 20);
  await rollWith(page, /^Heal someone else/, [8, 5]);
  await expect(roller(page)).toContainText("Total 20");
  await expect(button(page, "Hit Points 20 of 123")).toBeVisible();

  await follow(page, "Gear");
  await addGearWithEffect(page, "Bronze buckler");
  await fill(page, { "Effect 1: Amount": 2 });
  await choose(page, "Effect 1: Applies to", "all Defenses");
  await tap(page, "Done");
  await tap(page, "Increase Gold quantity");
  await addGear(page, "Iron key");
  await follow(page, "Battle");
  await tap(page, "Rest");
  await starting(page, "End the battle").click();

  await page.reload();
  for (const name of ["Hit Points 20 of 123", "Body Defense 16", /^Dazzling patter \+9/, "Chin up Spent"])
    await expect(button(page, name)).toBeVisible();
  await tap(page, "Rest");
  await fill(page, { "A Full Rest heals": 50 });
  await starting(page, "Full Rest").click();
  for (const name of ["Hit Points 70 of 123", /^Chin up heals/])
    await expect(button(page, name)).toBeVisible();
  await follow(page, "Gear");
  await expect(field(page, "Gold quantity")).toHaveValue("15");
  await expect(field(page, "Iron key quantity")).toHaveValue("1");
  await page.getByRole("checkbox", { name: "Bronze buckler" }).uncheck();
  await follow(page, "Battle");
  await expect(button(page, "Body Defense 14")).toBeVisible();
});

test("a healing Power asks whom it heals, and Undo takes back the healing and its cost @phone", async ({
  page,
}) => {
  await takeExample(page, "Wren");
  await enterAmount(page, "Hurt", 50);
  await pickMove(page, "Chin up");
  await rollWith(page, /^Heal myself/, [8, 5]);
  for (const name of ["Hit Points 93 of 123", "Chin up Spent"])
    await expect(button(page, name)).toBeVisible();
  await tap(page, /^Undo .*Chin up/);
  for (const name of ["Hit Points 73 of 123", /^Chin up heals/])
    await expect(button(page, name)).toBeVisible();
  await expect(roller(page)).toContainText("Struck out");
});

test("an Arcade fight from the first roll to the morning after @phone", async ({ page }) => {
  await takeExample(page, "Tamsin");
  await follow(page, "Add or change weapons");
  await fill(page, { "Maximum mana": 3 });
  await addNamed(page, "Add a spell", "Thorns");
  await within(page, "Edit Thorns", (box) => fill(box, { "Damage dice": "2d4", "Mana cost": 2 }));
  await play(page);
  await follow(page, "Battle");
  await expect(button(page, "Armour 14")).toBeVisible();
  await fill(page, { "Target's defence": 15 });

  await tap(page, "Real die");
  await tap(page, "Roll Handaxe +8");
  await tap(dialog(page), "9");
  await expect(dialog(page)).toContainText("What did the d6 show?");
  await tap(dialog(page), "4");
  await expect(roller(page).getByText("6 damage", { exact: true })).toBeInViewport();
  await tap(page, "Real die");
  await pickMove(page, "Thorns");
  await rollWith(page, "Roll Thorns +6", 12, [4, 1], [4, 3]);
  await expect(page.getByText("takes 2 mana")).toBeVisible();
  await tap(page, "Undo Thorns");
  await pickMove(page, "Handaxe \\+");
  await enterAmount(page, "Spend", 2);

  await enterAmount(page, "Hurt", 30);
  await standing(page, "Down");
  await enterAmount(page, "Heal", 5);
  await addNamed(page, "Tag", "Limping");
  await follow(page, "Gear");
  await addGearWithEffect(page, "Whetstone");
  await fill(page, { Amount: 1 });
  await tap(dialog(page), "Handaxe attacks");
  await tap(page, "Done");
  await follow(page, "Battle");
  await tap(page, "Rest");
  await fill(page, { "Health regained": 10 });
  await tap(page, "All 2: Mana regained");
  await tap(page, "Take the rest");

  await page.reload();
  for (const name of ["Health 15 of 24", "Roll Handaxe +9", "End Limping"])
    await expect(button(page, name)).toBeVisible();
  await expect(page.getByText("Mana 3 of 3")).toBeVisible();
  await follow(page, "Skills");
  await within(page, "Speak", (box) => tap(box, "Giant"));
  await expect(
    page.getByRole("status").filter({ hasText: "the Narrator may raise the DC" }),
  ).toBeInViewport();
});

test("any dice are rolled into the same log, and bad ones get a message", async ({ page }) => {
  await open(page, "Mara");
  await tap(page, "Dice");
  await fill(page, { "Dice to roll": "60d6" });
  await expect(dialog(page)).toContainText("Use 1 to 50 dice");
  await fill(page, { "Dice to roll": "3d6 + 2" });
  await expect(dialog(page)).toContainText("5 to 20, average 12.5");
  await rollWith(page, "Roll these", [6, 1], [6, 2], [6, 6]);
  await page.reload();
  await expect(rows(page, "Rolls")).toContainText(["3d6 (1 + 2 + 6) + 2 flat = 11"]);
});

test("an older character is invited to choose an Archetype, and a level shows in battle", async ({
  page,
}) => {
  await open(page, "Björn");
  await follow(page, "Battle");
  await follow(page, "Choose one");
  await starting(page, "Combatant").click();
  await tap(page, "Level up");
  await expect(rows(page, "Gains").nth(1)).toHaveText("+1 Combatant Damage");
});

test("what is removed in Play can be put back", async ({ page }) => {
  await takeExample(page, "Wren");
  await follow(page, "Gear");
  await tap(page, "Edit Gold");
  await tap(page, "Remove Gold");
  await tap(page, "Put it back");
  await expect(field(page, "Gold quantity")).toHaveValue("14");
  await tap(page, "Edit Thick fog");
  await tap(page, "Remove Thick fog (Environment)");
  await tap(page, "Put it back");
  await expect(button(page, "Edit Thick fog")).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});
