import {
  addNamed,
  button,
  demo,
  dialog,
  field,
  fill,
  follow,
  hurtAtTable,
  leaveFor,
  linkFrom,
  open,
  roller,
  rollLog,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const ODDS = "The party's odds";
const STEPS = "Steps, one a line";
const panel = (page) => page.getByRole("region", { name: "Challenge" });
const fighter = (page, name) => rows(page, "Turn order").filter({ hasText: name });

test("Atomic: a challenge is prepared, and run to its end through a reload @phone", async ({ page }) => {
  await open(page, "Friday Night");
  await follow(page, "Run");
  await tap(page, "New challenge");
  const lines = "1. Calm the hounds: nature or social, MODERATE\n- Crack the vault: lockpicking 30\n";
  await fill(page, {
    "Challenge title": "The vault",
    [STEPS]: lines,
    "Successes to win": 2,
    "Failures to lose": 2,
  });
  await expect(rows(page, "Prepared steps")).toContainText(["Björn 80%", "“lockpicking” is no skill"]);
  await page.reload();
  await page.getByRole("button", { name: /^The vault/ }).click();
  await expect(field(page, STEPS)).toHaveValue(/lockpicking 30$/);
  await fill(page, { [STEPS]: lines.replace("lockpicking", "subterfuge") });
  await expect(page.getByText("60% to win")).toBeVisible();
  await tap(page, "Notes on Crack the vault");
  await fill(page, { "Your notes": "It ticks" });
  await tap(dialog(page).last(), "Done");
  await tap(page, "Move Crack the vault up");
  await tap(page, "Remove Crack the vault");
  await tap(page, "Undo");
  await expect(field(page, STEPS)).toHaveValue(/^Crack the vault/);
  await tap(page, "Start");

  await expect(page.getByRole("region", { name: "Call a check" })).toContainText("It ticks");
  await rollWith(page, "Roll for Mara Voss +24", 20);
  await expect(rows(page, ODDS).first()).toContainText(/44 Critical success.*Acted this round/);
  await page.reload();
  await expect(panel(page)).toContainText(/1 of 2 successes.*80% to win/);
  await tap(page, "Next step");
  await tap(page, "Enter a result for Björn");
  await fill(page, { "Or their total": 19 });
  await tap(page, "Enter the total");
  await expect(panel(page).getByRole("status")).toHaveText("Won");
  await tap(page, "Play again");
  await expect(panel(page)).toContainText(/0 of 2 successes.*60% to win/);
  await follow(page, "Story");
  await expect(page.getByRole("main")).toContainText(
    /The vault\. Won: 2 passed, 0 failed.*Mara Voss: Crack the vault/,
  );
});

test("Atomic: NPCs are made, fought and healed by a strike, through a reload @phone", async ({ page }) => {
  await open(page, "Friday Night");
  await follow(page, "NPCs");
  await tap(page, "New NPC");
  await fill(page, { Name: "Goblin ×3", Level: 2 });
  await tap(page, "Add ×3");
  await expect(rows(page, "NPCs")).toContainText(["Goblin 1", "Goblin 2", /Goblin 3.*21 of 21/]);
  await follow(page, "Run");
  await expect(rows(page, ODDS)).toHaveCount(2);
  await follow(page, "Battle");
  await page.getByRole("checkbox", { name: "Goblin 1" }).check();
  await rollWith(page, "Start the battle", 20, 1, 10);
  await expect(rows(page, "Turn order")).toContainText(["Mara Voss", "Goblin 1", "Björn"]);
  await rollWith(page, /^Attack Goblin 1: \d+% vs 17, Mind Defense$/, 18, [6, 2], [6, 3]);
  await tap(page, "Next turn");
  await page.reload();
  await expect(page.getByText("Goblin 1's turn")).toBeVisible();
  await expect(fighter(page, "Goblin 1")).toContainText("11 of 21");
  await (await rollLog(page))
    .first()
    .getByRole("button", { name: /^Strike out/ })
    .click();
  await page.keyboard.press("Escape");
  await expect(fighter(page, "Goblin 1")).toContainText("21 of 21");
  await within(page, "Björn 43", (box) => fill(box, { "Reaction roll": 35 }));
  await expect(rows(page, "Turn order").first()).toContainText("Björn");
});

test("Arcade: a challenge and a battle, through a reload @phone", async ({ page }) => {
  await demo(page, "Arcade");
  await tap(page, "New challenge");
  await fill(page, {
    [STEPS]: "Slip past: Dexterity + Stealth, DC 15\nHeave: brawn hard",
    "Successes to win": 2,
    "Failures to lose": 1,
  });
  await expect(dialog(page).getByText("47% to win")).toBeVisible();
  await tap(page, "Start");
  await rollWith(page, "Roll for everyone", 2, 19, 3, 18);
  await expect(rows(page, ODDS)).toContainText(["Failure", "Success", "Failure", "Success"]);
  await page.reload();
  await tap(page, "Next step");
  await tap(page, "Enter a result for Dame Aldith");
  await tap(page, "Failed");
  await expect(panel(page).getByRole("status")).toHaveText("Lost");

  await follow(page, "NPCs");
  await tap(page, "New NPC");
  await fill(page, { Name: "Eel", Health: 9, Armour: 15, "Attack bonus": 5, "Attack damage": "1d4" });
  await tap(page, "Add");
  await follow(page, "Battle");
  await page.getByRole("checkbox", { name: "Eel" }).check();
  await tap(page, "Start the battle");
  await within(page, "Eel", (box) => tap(box, "Move earlier: Eel"));
  await expect(rows(page, "Turn order").nth(3)).toContainText("Eel");
  await within(page, "Options", (box) => box.getByRole("checkbox", { name: "Confirm each hit" }).check());
  await rollWith(page, "Attack Eel: 85% vs 15, Armour", 10, [8, 7]);
  await page.reload();
  await tap(roller(page), "Apply 10 damage");
  await expect(button(page, "Fallen: Eel")).toBeVisible();
  await within(page, "Nettle", (box) =>
    addNamed(page, "Tag", "Soaked").then(() => expect(box).toContainText("Soaked")),
  );
  await tap(page, "End the battle");
  await tap(page, "End it");
  await follow(page, "Story");
  await expect(page.getByText("A battle of 1 round. Fallen: Eel")).toBeVisible();
});

test("a fighter who leaves by mistake comes back to their place, and to their turn", async ({ page }) => {
  await demo(page, "Atomic");
  await follow(page, "Battle");
  await rollWith(page, "Start the battle", 20, 14, 8, 1);
  await tap(page, "Next turn");
  const order = await rows(page, "Turn order").allTextContents();
  await expect(page.getByText("Orrin's turn")).toBeVisible();
  await tap(page, /^Orrin/);
  await tap(page, "Leave the battle");
  await expect(fighter(page, "Orrin")).toHaveCount(0);
  await expect(page.getByText("Isaude's turn")).toBeVisible();
  await tap(page, "Undo");
  await expect(rows(page, "Turn order")).toHaveText(order);
  await expect(page.getByText("Orrin's turn")).toBeVisible();
});

test("“Tick every NPC” leaves out the fallen", async ({ page }) => {
  await demo(page, "Atomic");
  await follow(page, "NPCs");
  await hurtAtTable(button(page, /^Hound/), 99);
  await follow(page, "Battle");
  await tap(page, "Tick every NPC");
  await expect(page.getByRole("checkbox", { name: "Captain Rusk" })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: "Hound" })).not.toBeChecked();
  await tap(page, "Start the battle");
  await expect(rows(page, "Turn order")).toHaveCount(6);
  await expect(fighter(page, "Hound")).toHaveCount(0);
});

for (const game of ["Atomic", "Arcade"]) {
  test(`${game}: a call takes two taps, and with six cards and the results it fits a tablet`, async ({
    page,
  }) => {
    await page.goto("./");
    for (const _ of [1, 2]) {
      await page.getByRole("button", { name: game === "Atomic" ? /^Wren/ : /^Tamsin/ }).click();
      await leaveFor(page);
    }
    await tap(page, `${game} demo table`);
    await follow(page, "Party");
    for (const place of [0, 1]) {
      await tap(page, "Add one of my characters");
      await dialog(page).getByRole("listitem").nth(place).getByRole("button").click();
    }
    await follow(page, "Run");
    await tap(page, "Leave this step for another check");
    const places = () =>
      rows(page, ODDS).evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
    const before = await places();
    await tap(page, "Athletics");
    await tap(page, /^Hard/);
    await expect(rows(page, ODDS).first()).toContainText(
      game === "Atomic" ? "Athletics +4 vs Hard 29" : "Athletics +10 vs DC 20",
    );
    await tap(page, "Roll for everyone");
    await expect(rows(page, "Rolls")).toHaveCount(6);
    expect(await places()).toEqual(before);
    for (const part of [
      rows(page, ODDS).nth(5),
      rows(page, "Rolls").first(),
      button(page, "Roll for everyone"),
      field(page, "What is attempted"),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test("players take pre-made heroes and accept gifts, once", async ({ page: gm, profile }) => {
  await demo(gm, "Atomic");
  const player = await profile();
  await player.goto(await linkFrom(gm, "Invite"));
  await player.getByRole("button", { name: /^Sable/ }).click();
  await expect(button(player, "Roll Subterfuge +16")).toBeVisible();
  await follow(gm, "Party");
  await tap(gm, "Give");
  await tap(gm, "A level");
  const gift = await linkFrom(gm, "Make the link");
  await player.goto(gift);
  await expect(player.getByRole("row", { name: "Level 3 4" })).toBeVisible();
  await tap(player, "Accept");
  await expect(player.getByRole("heading", { name: "Level 4" })).toBeVisible();
  await player.goto(gift);
  await expect(player.getByText("Sable has accepted this gift already.")).toBeVisible();
});

test("a gift that is left out of the recap by mistake comes back", async ({ page }) => {
  await demo(page, "Atomic");
  await follow(page, "Story");
  await within(page, "Give", async (box) => {
    await fill(box, { "Item's name": "Lantern" });
    await tap(box, "Make the link");
  });
  const link = await linkFrom(page, /^Link for .*Lantern/);
  await tap(page, /^Leave out of the recap: .*Lantern/);
  await expect(button(page, /^Link for/)).toBeHidden();
  await tap(page, "Undo");
  await expect(button(page, /^Link for/)).toBeVisible();
  await page.reload();
  expect(await linkFrom(page, /^Link for .*Lantern/)).toBe(link);
});

test("pasting lines that rename two steps can be undone, with their notes and results", async ({ page }) => {
  await demo(page, "Atomic");
  await rollWith(page, "Roll for Sable +11", 20);
  await tap(page, "Edit the challenge");
  const lines = await field(page, STEPS).inputValue();
  const renamed = lines
    .replace("Learn the watch's rounds", "Count heads")
    .replace("Talk past the gate", "Bluff");
  await fill(page, { [STEPS]: renamed });
  await expect(rows(page, "Prepared steps")).toContainText(["Count heads", "Bluff"]);
  await tap(dialog(page), "Undo");
  await expect(field(page, STEPS)).toHaveValue(lines);
  await tap(page, "Notes on Learn the watch's rounds");
  await expect(field(page, "Your notes")).toHaveValue("The watch changes when the river bell rings.");
  await page.reload();
  await expect(panel(page)).toContainText("1 of 4 successes");
});

test("the odds follow an edit to the running challenge", async ({ page }) => {
  await demo(page, "Atomic");
  await within(page, "Edit the challenge", (box) => fill(box, { "Successes to win": 9 }));
  await expect(panel(page).getByRole("status")).toHaveText("0% to win from here");
});

test("another GM takes a challenge from its link", async ({ page, profile }) => {
  await demo(page, "Atomic");
  await tap(page, "Edit the challenge");
  const other = await profile();
  await other.goto(await linkFrom(page, "Export for another GM"));
  await tap(other, "Start a table with it");
  await tap(other, "Begin Steal the toll ledger");
  await expect(rows(other, "Steps")).toHaveCount(6);
});

test("the copied recap has no secret roll or hidden target, and old failures can be searched", async ({
  profile,
}) => {
  const page = await profile({ permissions: ["clipboard-read", "clipboard-write"] });
  await open(page, "Friday Night");
  await follow(page, "Run");
  await page.getByRole("checkbox", { name: "Hide the target" }).check();
  for (const task of ["ford", "gate", "moat", "roof", "vault", "well", "whisper"]) {
    await page.getByRole("checkbox", { name: "Roll in secret" }).setChecked(task === "whisper");
    await fill(page, { "What is attempted": task });
    await rollWith(page, "Roll for Björn +0", 1);
  }
  await follow(page, "Story");
  await tap(page, "Copy the recap");
  await expect(page.getByText("Copied.")).toBeVisible();
  const recap = await page.evaluate(() => navigator.clipboard.readText());
  expect(recap).toContain("Björn: ford · Perception");
  expect(recap).not.toMatch(/whisper|Moderate/);
  await expect(button(page, "Try again: Björn · ford")).toBeHidden();
  await fill(page, { "Search failed attempts": "björn FORD" });
  await tap(page, "Try again: Björn · ford");
  await expect(field(page, "What is attempted")).toHaveValue("ford");
});
