// From the first minute to a level-up: Powers, gear and points.
import { gather, strip } from "../support/live.js";
import { aedes } from "../support/relays.js";
import {
  addBlank,
  build,
  button,
  choose,
  demo,
  dialog,
  field,
  fill,
  follow,
  linkFrom,
  roller,
  rollWith,
  rows,
  startAs,
  tap,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const PHONE = { width: 390, height: 664 };
const starting = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}`) });

test("five taps and a name reach a named attack, and a level-up is one screen", async ({ profile }) => {
  const page = await profile({ viewport: PHONE });
  await page.goto("./");
  await follow(page, "New Atomic character");
  await starting(page, "Bruiser").click();
  await page.keyboard.type("Brick");
  await tap(page, "Start playing");
  await follow(page, "Battle");
  await rollWith(page, "Roll Axe +7", 12, [4, 3]);
  await expect(roller(page)).toContainText("11 damage");

  await follow(page, "Skills");
  await tap(page, "Level up");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level 2");
  await expect(rows(page, "Gains")).toContainText([
    "+12 Hit Points",
    "+1 Combatant Damage",
    "+1 Specialty",
    "2d10 Haymaker",
  ]);
  await expect(starting(page, "Raise Body")).toContainText("Hit 60 → 65%");
  await expect(rows(page, "Skills").first()).toContainText(/Athletics \+15.*90 → 95%/);
  await expect(button(page, "Raise Athletics")).toBeInViewport({ ratio: 1 });
  await starting(page, "Raise Body").click();
  await tap(page, "Raise Athletics");
  await expect(button(page, "Raise Athletics")).toBeDisabled();
  await tap(page, "Add a Specialty");
  await starting(dialog(page), "Tough").click();
  await expect(button(page, "Add a Specialty")).toBeHidden();
  await follow(page, "Done");

  await expect(page.getByText("1 Skill Point still to spend.")).toBeVisible();
  await follow(page, "Spend");
  await tap(page, "Spend the rest for me");
  await follow(page, "Done");
  await expect(button(page, "Roll Athletics +16")).toBeVisible();
  await expect(page.getByText("still to spend")).toBeHidden();
});

test("another genre has its own concepts and names", async ({ page }) => {
  await page.goto("./#/new/atomic");
  await tap(page, "Science fiction");
  await starting(page, "Trooper").click();
  await tap(page, "Suggest a name");
  await expect(field(page, "Name")).toHaveValue(/^\w+ \w+$/);
  await expect(rows(page, "You start with").first()).toContainText("Aimed shot, Volley, Grenade");
  await tap(page, "Start playing");
  await follow(page, "Battle");
  await follow(page, "Add or change Powers");
  await fill(page, { "Combatant attack's name": "Old Faithful" });
  await page.goBack();

  await expect(button(page, "Roll Old Faithful +8")).toBeVisible();
  await build(page);
  await choose(page, "Discipline 1", "Defensive Mystic");
  await expect(page.getByText("Your first Discipline must be a Combatant one")).toBeVisible();
});

test("a Power comes from the shelf or from blank, and its editor says what it comes to", async ({ page }) => {
  await startAs(page, "Atomic", "Sage", "Orla");
  await follow(page, "Battle");
  await follow(page, "Add or change Powers");
  await tap(page, "Add a Power");
  await fill(page, { "Search, or name your own": "fire" });
  await expect(rows(page, "Our suggestions").first()).toContainText("60% to hit an even foe · 10.5 damage");
  await starting(dialog(page), "Fire bolt").click();
  await expect(rows(page, "Powers").last()).toContainText(/Fire bolt.*Our suggestion/);

  await addBlank(page, "Add a Power", "Meteor");
  await fill(page, { "Damage dice": "10d12" });
  await expect(dialog(page)).toContainText("Meteor has 10 dice");
  await fill(page, { "Damage dice": "1d12", Targets: 3, "Range in spaces": 8 });
  await choose(page, "Gains a die", "Every level");
  await expect(dialog(page)).not.toContainText("Against the rules");
  await expect(dialog(page)).toContainText("13.5 damage on average");
  await tap(page, "Done");
  await build(page);
  await fill(page, { Level: 4 });
  await build(page, "Powers");
  await expect(starting(page, "Meteor")).toContainText("4d12+10 · range 8 · 3 targets");
});

test("gear is one sorted list, in which anything can be counted, equipped and given an effect @phone", async ({
  page,
}) => {
  await startAs(page, "Arcade", "Thief", "Nyx");
  await follow(page, "Gear");
  await addBlank(page, "Add gear", "whip");
  await fill(page, { Description: "From the circus" });
  await fill(page, { "Item's name": "Épée", Quantity: 2 });
  await tap(page, "Add an effect");
  await fill(page, { Amount: 2 });
  await tap(dialog(page), "Acrobatics");
  await tap(page, "Done");
  await fill(page, { "Coins quantity": "1,200" });
  await page.getByRole("checkbox", { name: "Rope" }).check();

  await page.reload();
  await expect(rows(page, "Gear")).toContainText([
    "Coins",
    /Épée.*\+2 to Acrobatics.*From the circus/s,
    "Lockpicks",
    "Rope",
    "Smoke bomb",
  ]);
  await expect(field(page, "Coins quantity")).toHaveValue("1200");
  await expect(page.getByRole("checkbox", { name: "Rope" })).toBeChecked();
  await follow(page, "Skills");
  await expect(button(page, "Roll Acrobatics +9")).toBeVisible();
  await follow(page, "Gear");
  await page.getByRole("checkbox", { name: "Épée" }).uncheck();
  await follow(page, "Skills");
  await expect(button(page, "Roll Acrobatics +7")).toBeVisible();
});

test("a prompt's answer joins the notes, from a dialog that no keyboard covers", async ({ profile }) => {
  const page = await profile({ viewport: PHONE });
  await startAs(page, "Arcade", "Knight", "Edrik");
  await follow(page, "Story");
  await tap(page, "Flaw");
  const submit = await button(page, "Add to my notes").boundingBox();
  expect(submit.y + submit.height).toBeLessThan(PHONE.height / 2);
  await page.keyboard.type("Never backs down");
  await page.keyboard.press("Enter");
  await expect(field(page, "Notes")).toHaveValue(/^Goal: .*\nFlaw: Never backs down$/);
});

test("a level opens the level-up for its own player, and is offered to no other", async ({
  page: gm,
  profile,
}) => {
  await demo(gm, "Atomic");
  await follow(gm, "Story");
  await tap(gm, "Give");
  await choose(gm, "To", "Sable");
  await tap(gm, "A level");
  await tap(gm, "Make the link");
  const gift = await field(gm, "Link").inputValue();

  const player = await profile();
  await startAs(player, "Atomic", "Sage", "Orla");
  await player.goto(gift);
  await expect(player.getByText("This gift is for Sable, not Orla.")).toBeVisible();
  await expect(button(player, "Accept")).toBeHidden();
  await tap(player, "That's me, under another name");
  await expect(button(player, "Accept")).toBeVisible();
  await startAs(player, "Atomic", "Burglar", "Sable");
  await player.goto(gift);
  await tap(player, "Accept");
  await expect(rows(player, "Gains").first()).toContainText("Hit Points");
});

test("Arcade's new points arrive as one offer, and are spent on one screen", async ({ profile, run }) => {
  const gm = await profile();
  await demo(gm, "Arcade");
  const name = (await starting(gm, "Roll for").first().getAttribute("aria-label")).match(
    /^Roll for (.*) \S+$/,
  )[1];
  const [narrator, phone] = await gather({ profile }, "Arcade", await run(aedes), [name]);
  await follow(narrator, "Story");
  await tap(narrator, "Give");
  await tap(narrator, "More points");
  await tap(dialog(narrator), "Give");
  await tap(strip(phone), "1 offer");
  await tap(phone, /^Accept: A budget/);
  await expect(phone.getByText("has 1 point to spend")).toBeVisible();
  await expect(rows(phone, "Skills").last()).toContainText("→");
  await rows(phone, "Skills").last().getByRole("button").click();
  await expect(phone.getByText("has spent every point")).toBeVisible();
  await follow(phone, "Done");
  await expect(strip(phone)).not.toContainText("offer");
});

test("a link for the other game does not hold up those pasted with it", async ({ page: gm, profile }) => {
  const player = await profile();
  const links = [];
  for (const hero of [
    ["Arcade", "Bard", "Lio"],
    ["Atomic", "Sage", "Orla"],
  ]) {
    await startAs(player, ...hero);
    links.push(await linkFrom(player));
  }
  await demo(gm, "Atomic");
  await follow(gm, "Party");
  await gm.getByLabel(/^Paste/).fill(links.join("\n"));
  await tap(gm, "Preview pasted text");
  await expect(gm.getByRole("alert")).toContainText("Left out: Lio is for Tabletop Arcade");
  await tap(gm, "Add to the party");
  await expect(button(gm, "Open Orla")).toBeVisible();
});
