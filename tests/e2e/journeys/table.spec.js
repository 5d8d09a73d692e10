import {
  build,
  button,
  choose,
  dialog,
  field,
  fill,
  follow,
  importFile,
  linkFrom,
  open,
  paste,
  roller,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const ODDS = "The party's odds";

async function startAt(player, invitation, values) {
  await player.goto(invitation);
  await tap(player, "Start blank");
  await fill(player, values);
}

async function seat(gm, ...players) {
  const links = [];
  for (const player of players) links.push(await linkFrom(player));
  await follow(gm, "Party");
  await paste(gm, links.join(" and "));
}

test("an Atomic evening on three devices", async ({ page: gm, profile }) => {
  const [ana, bo] = [await profile(), await profile()];
  await gm.goto("./#/tables");
  await tap(gm, "New Atomic table");
  await fill(gm, { Name: "Walls", "Starting level": 2, "Languages on offer": "Giant, Elven" });
  await gm.getByRole("checkbox", { name: "Roller's Tier" }).check();
  const invitation = await linkFrom(gm, "Invite");
  for (const [player, name, primary, body] of [
    [ana, "Asha", "Athletics", 6],
    [bo, "Bram", "Nature", 3],
  ]) {
    await startAt(player, invitation, { Name: name });
    await player.getByRole("button", { name: /^Protector/ }).click();
    await build(player, "Traits");
    await fill(player, { Body: body, Mind: 10 - body, Spirit: 3 });
    await build(player, "Skills");
    for (const skill of [primary, "Religion"])
      await player.getByRole("button", { name: new RegExp(`^${skill} `) }).click();
    await build(player, "Points");
    await fill(player, { "Social points": 2, "Scholar points": 2 });
    await build(player, "Finish");
    await expect(player.getByText("Ready to play")).toBeVisible();
  }
  await seat(gm, ana, bo);
  await tap(gm, "Add to the party");
  await expect(gm.getByRole("table", { name: "Party" }).getByRole("row", { name: /Asha/ })).toContainText(
    "+13 passive 23",
  );
  await expect(gm.getByText("Nobody covers: Crafting, Perception, Subterfuge, Giant, Elven")).toBeVisible();

  await follow(gm, "Run");
  await tap(gm, "New challenge");
  await tap(gm, "Start");
  await tap(gm, "Situations");
  await gm.getByRole("button", { name: /^Get across a river/ }).click();
  await fill(gm, { "What is attempted": "climb the city wall" });
  await expect(rows(gm, ODDS)).toContainText([
    /Asha Athletics \+13 vs Moderate 18.*80%/,
    /Bram Nature \+12.*75%/,
  ]);
  await bo.goto(await linkFrom(gm, "Show to players"));
  await expect(roller(bo)).toContainText(/Nature \+12 vs Moderate 18.*75%/);

  await expect(gm.getByText("Bram's aid would lift Asha to 82.5%.")).toBeVisible();
  await tap(gm, "Aid for Asha");
  await expect(rows(gm, "Helpers")).toContainText([/Bram.*Helps.*82\.5%/]);
  await rollWith(gm, "Aid with Bram +12", 2);
  await gm.reload();
  await expect(gm.getByText("Bram's aid gives −1")).toBeVisible();
  await rollWith(gm, "Roll for Asha +12", 5);
  await expect(rows(gm, "Rolls").first()).toContainText("− 1 failed aid = 17");
  await expect(gm.getByText("0 passed, 1 failed")).toBeVisible();

  await gm.reload();
  await gm.getByRole("button", { name: /^climb the city wall/ }).click();
  await tap(gm, "Roll for Asha –");
  await expect(gm.getByRole("alert")).toContainText("“climb the city wall” stays failed");

  await build(ana);
  await tap(ana, "Level up");
  await tap(ana, "Raise Athletics");
  await follow(ana, "Done");
  await seat(gm, ana);
  await expect(dialog(gm)).toContainText("New Skill Points allow another try at: climb the city wall.");
  await tap(gm, "Update the party");
  await follow(gm, "Run");
  await tap(gm, "Aid for Asha");
  await expect(button(gm, "Aid with Bram +12")).toBeDisabled();
  await tap(gm, "Close");
  await tap(gm, "Increase Round");
  await within(gm, "Aid for Asha", (box) => expect(button(box, "Aid with Bram +12")).toBeEnabled());
  await rollWith(gm, "Roll for Asha +14", 15);
  await expect(gm.getByText("1 passed, 1 failed")).toBeVisible();
});

test("an Arcade evening on three devices", async ({ page: gm, profile }) => {
  const [ana, bo] = [await profile(), await profile()];
  await gm.goto("./#/tables");
  await tap(gm, "New Arcade table");
  await fill(gm, { Name: "Arena", "Attribute 1": "Might", "Attribute 2": "Wits", "Skill cap": 3 });
  await tap(gm, "Add a custom skill");
  await fill(gm, { Skill: "Showmanship" });
  await tap(gm, "Add");
  const invitation = await linkFrom(gm, "Invite");
  for (const [player, name, skill, bonus] of [
    [ana, "Asha", "Showmanship", 4],
    [bo, "Bram", "Brawn", 2],
  ]) {
    await startAt(player, invitation, { Name: name });
    await build(player, "Attributes");
    await fill(player, { "Might modifier": 1 });
    await build(player, "Skills");
    await within(player, "Add skills", async (box) => {
      await fill(box, { "Search skills": skill });
      await player.keyboard.press("Enter");
    });
    await fill(player, { [`${skill} bonus`]: bonus });
  }
  await seat(gm, ana, bo);
  await tap(gm, "Add to the party");
  await expect(gm.getByRole("row", { name: /^Showmanship/ })).toContainText("+4 best");
  await expect(gm.getByRole("listitem").filter({ hasText: "Breaks a rule" })).toContainText(["Asha"]);

  await follow(gm, "Run");
  await tap(gm, "Brawn");
  await tap(gm, "or Showmanship");
  await expect(rows(gm, ODDS)).toContainText([/Asha Showmanship \+6 vs DC 15.*60%/, /Bram Brawn \+4.*50%/]);
  await tap(gm, "New challenge");
  await tap(gm, "Start");
  await rollWith(gm, "Roll for Asha +6", 9);
  await expect(gm.getByText("1 passed, 0 failed")).toBeVisible();

  await gm.getByRole("checkbox", { name: "Hide the target" }).check();
  await gm.reload();
  await within(gm, "Show to players", async (box) => {
    await expect(box).not.toContainText(/DC|%/);
    expect(await box.evaluate((shown) => getComputedStyle(shown, "::backdrop").backgroundColor)).toMatch(
      /^rgb\(/,
    );
  });
  await bo.goto(await linkFrom(gm, "Show to players"));
  await rollWith(bo, "Roll Brawn +4", 12);
  await expect(rows(bo, "Rolls")).toContainText(["Total 16"]);
  await expect(bo.getByRole("main")).not.toContainText(/DC|%|Success/);
});

test("the table answers from passive scores, advises on aid, and leaves out the absent @phone", async ({
  page,
}) => {
  await open(page, "Friday Night");
  await fill(page, { "Number to reach": 26 });
  await expect(page.getByText("Notices: Mara Voss (26)")).toBeVisible();
  await follow(page, "Run");
  await expect(page.getByText("No aid would help Mara Voss.")).toBeVisible();
  await expect(rows(page, ODDS)).toContainText(["Passive 26 reaches it", "Passive 10"]);
  await within(page, "Aid for Mara", () =>
    expect(rows(page, "Helpers")).toContainText([/Björn.*Makes it worse.*60%/]),
  );
  await follow(page, "Party");
  await tap(page, "Mark absent: Mara Voss");
  await expect(page.getByText("Notices: nobody")).toBeVisible();
});

test("striking out the roll gives back its aid and its one chance", async ({ page }) => {
  await open(page, "Friday Night");
  await follow(page, "Run");
  await fill(page, { "What is attempted": "spot the ambush" });
  await tap(page, "Aid for Mara Voss");
  await rollWith(page, "Aid with Björn +0", 19);
  await rollWith(page, "Roll for Mara Voss +15", 2);
  await expect(rows(page, ODDS).first()).toContainText("No second try");
  await tap(page, "Strike out Perception vs Moderate 24");
  await expect(rows(page, ODDS).first()).toContainText(/Mara Voss Perception \+15.*60%/);
  await tap(page, "Strike out Perception to aid Mara Voss vs Moderate 24");
  await expect(rows(page, ODDS).first()).toContainText(/Mara Voss Perception \+16.*65%/);
});

test("roll-offs show win, tie and loss, against a character or an NPC", async ({ page }) => {
  await open(page, "Friday Night");
  await follow(page, "Run");
  await tap(page, "Subterfuge");
  await within(page, "Roll-off", (box) => fill(box, { "Their bonus": 24 }));
  await within(page, "Mara Voss", (box) =>
    expect(box).toContainText("47.5% to win, 5% to tie, 47.5% to lose"),
  );
  await within(page, "Roll-off", (box) => choose(box, "Against", "Björn"));
  await rollWith(page, "Roll for Mara Voss +24", 1, 2);
  await expect(rows(page, "Rolls")).toContainText(["Björn wins"]);
});

test("a table's settings reach an existing character after a preview, and the GM sees who differs", async ({
  page: gm,
  profile,
}) => {
  await open(gm, "Friday Night");
  await follow(gm, "Setup");
  await gm.getByRole("checkbox", { name: "Cap the total" }).check();
  await follow(gm, "Party");
  await expect(gm.getByText("Table rules not applied")).toHaveCount(2);
  const player = await profile();
  await importFile(player);
  await follow(gm, "Run");
  const check = await linkFrom(gm, "Show to players");
  await paste(player, check);
  await expect(player.getByRole("group", { name: "Which character rolls?" }).getByRole("button")).toHaveCount(
    2,
  );
  await player.goto(await linkFrom(gm, "Invite"));
  await tap(player, "Apply to Björn");
  await expect(player.getByRole("row", { name: "Skill Points left 0 −2" })).toBeVisible();
  await tap(player, "Apply these settings");
  await build(player, "Points");
  await expect(field(player, "Nature points")).toHaveValue("2");
  await player.goto(check);
  await expect(player.getByRole("link", { name: "Rolling as Björn" })).toBeVisible();
});

test("the screen stays awake during play and no longer", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: async () => (window.locks -= 1) };
    };
  });
  await open(page, "Friday Night");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await follow(page, "Rules");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("a member who is removed by mistake comes back with the GM's notes", async ({ page }) => {
  await open(page, "Friday Night");
  await tap(page, "Open Björn");
  await fill(page, { "GM's notes": "Owes the guild" });
  await tap(page, "Remove from the party");
  await expect(button(page, "Open Björn")).toBeHidden();
  await tap(page, "Undo");
  await expect(page.getByRole("listitem").filter({ hasText: "Owes the guild" })).toContainText("Björn");
});

test("correcting the name of an aided attempt keeps its aid", async ({ page }) => {
  await open(page, "Friday Night");
  await follow(page, "Run");
  await fill(page, { "What is attempted": "spot the ambsh" });
  await tap(page, "Aid for Mara Voss");
  await rollWith(page, "Aid with Björn +0", 19);
  await fill(page, { "What is attempted": "spot the ambush" });
  await page.reload();
  await expect(field(page, "What is attempted")).toHaveValue("spot the ambush");
  await expect(button(page, "Roll for Mara Voss +15")).toBeVisible();
});

test("an attribute that a table removes can be put back, and its last one stays", async ({ page }) => {
  await page.goto("./#/tables");
  await tap(page, "New Arcade table");
  await fill(page, { "Attribute 5": "Wits" });
  await tap(page, "Remove Wits");
  await expect(field(page, "Attribute 5")).toHaveValue("Charisma");
  await tap(page, "Put it back");
  await expect(field(page, "Attribute 5")).toHaveValue("Wits");
  for (const name of ["Charisma", "Wits", "Intelligence", "Constitution", "Dexterity"])
    await tap(page, `Remove ${name}`);
  await expect(button(page, "Remove Strength")).toBeDisabled();
});
