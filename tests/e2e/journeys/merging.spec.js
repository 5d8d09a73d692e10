// One table or character on two devices, brought together by files and links.
import {
  addGear,
  backUp,
  build,
  button,
  dialog,
  enterAmount,
  field,
  fill,
  follow,
  hurtAtTable,
  importFile,
  linkFrom,
  open,
  previewFile,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });
const tableInPreview = (page) => dialog(page).getByRole("listitem").filter({ hasText: "Friday Night" });
const questions = (page) => page.getByRole("group").filter({ has: page.getByRole("table") });
/** The rows of the first table of changes, without its headings. */
const changes = (scope) => scope.getByRole("table").first().getByRole("row").filter({ hasNotText: /^What/ });

async function addNpc(gm, name) {
  await follow(gm, "NPCs");
  await tap(gm, "New NPC");
  await fill(gm, { Name: name, Level: 2 });
  await tap(gm, "Add");
}

async function prepare(gm, title, steps) {
  await follow(gm, "Run");
  await tap(gm, "New challenge");
  await fill(gm, { "Challenge title": title, "Steps, one a line": steps, "Successes to win": 1 });
  await tap(gm, "Done");
}

const note = (gm, opener, text) => within(gm, opener, (box) => fill(box, { "GM's notes": text }));

/** Mara, open on two devices. */
async function onTwoDevices({ page, profile }) {
  const other = await profile();
  await open(page, "Mara");
  await other.goto(await linkFrom(page));
  await tap(other, "Add to my library");
  await follow(other, "Mara");
  return other;
}

test("a table prepared on a laptop and played on a tablet merges both ways, with no question", async ({
  page: laptop,
  profile,
}) => {
  await open(laptop, "Friday Night");
  await note(laptop, "Open Björn", "Owes the guild");
  await addNpc(laptop, "Goblin");
  await prepare(laptop, "The vault", "Crack it: Subterfuge 30");
  const tablet = await profile();
  await importFile(tablet, (await backUp(laptop)).path);

  await follow(tablet, "Friday Night");
  await follow(tablet, "Run");
  await tap(tablet, "Begin The vault");
  await rollWith(tablet, "Roll for Mara Voss +24", 15);
  await tap(tablet, "Finish");
  await follow(tablet, "Battle");
  await tap(tablet, "Tick every NPC");
  await rollWith(tablet, "Start the battle", 20, 1, 10);
  await tap(tablet, "Next turn");
  await follow(tablet, "NPCs");
  await hurtAtTable(button(tablet, /^Goblin/), 10);
  await follow(tablet, "Party");
  await hurtAtTable(button(tablet, "Open Björn"), 7);
  await within(tablet, "Give", async (box) => {
    await fill(box, { "Item's name": "Lantern" });
    await tap(box, "Make the link");
  });

  await follow(laptop, "Tables");
  await follow(laptop, "Friday Night");
  await addNpc(laptop, "Ogre");
  await note(laptop, "Goblin", "Knows the way in");
  await prepare(laptop, "The getaway", "Run for it: Athletics, Hard");
  await follow(laptop, "Party");
  await note(laptop, "Open Björn", "Owes the guild 50 gold");

  // Each backup is made before either merge, so both devices have two sets of changes to join.
  const [prepared, played] = [await backUp(laptop), await backUp(tablet)];
  for (const [device, backup] of [
    [laptop, played],
    [tablet, prepared],
  ]) {
    await previewFile(device, backup.path);
    await expect(tableInPreview(device)).toContainText("Both changed");
    await expect(questions(device)).toHaveCount(0);
    await tap(device, /^(Merge|Update my copy|Add to my library, and update)$/);
    await device.reload();
    await expect(device.getByRole("link", { name: "Friday Night" })).toHaveCount(1);

    await follow(device, "Friday Night");
    await follow(device, "Party");
    await expect(device.getByRole("listitem").filter({ hasText: "Owes the guild 50 gold" })).toContainText(
      /Björn.*36 of 43/,
    );
    await follow(device, "NPCs");
    await expect(rows(device, "NPCs")).toContainText([/Goblin.*11 of 21/, "Ogre"]);
    await within(device, "Goblin", (box) => expect(field(box, "GM's notes")).toHaveValue("Knows the way in"));
    await follow(device, "Run");
    for (const name of ["Replay The vault", "Begin The getaway"])
      await expect(button(device, name)).toBeVisible();
    await expect(rows(device, "Rolls").filter({ hasText: "Crack it" })).toHaveCount(1);
    await follow(device, "Battle");
    await expect(device.getByText("Goblin's turn")).toBeVisible();
    await follow(device, "Story");
    await expect(button(device, /^Link for .*Lantern/)).toBeVisible();
    await expect(device.getByRole("main")).toContainText("The vault. Won");
  }

  await previewFile(laptop, (await backUp(tablet)).path);
  await expect(tableInPreview(laptop)).toContainText("Already here");
});

for (const [answer, notes] of [
  [undefined, /^(Owes the guild\s+Fears dogs|Fears dogs\s+Owes the guild)$/],
  ["Take theirs", "Fears dogs"],
  ["Keep mine", "Owes the guild"],
]) {
  test(`a note that both devices changed is shown side by side: ${answer ?? "both are kept"}`, async ({
    page: laptop,
    profile,
  }) => {
    await importFile(laptop);
    const tablet = await profile();
    await importFile(tablet, (await backUp(laptop)).path);
    await follow(laptop, "Tables");
    for (const device of [laptop, tablet]) await follow(device, "Friday Night");
    await note(laptop, "Open Björn", "Owes the guild");
    await note(tablet, "Open Björn", "Fears dogs");
    await addNpc(tablet, "Ogre");

    await previewFile(laptop, (await backUp(tablet)).path);
    await expect(questions(laptop)).toHaveAccessibleName("Notes on Björn");
    await expect(changes(questions(laptop))).toHaveCount(1);
    await expect(questions(laptop).getByRole("cell")).toHaveText(["Owes the guild", "Fears dogs"]);
    await expect(radio(laptop, "Keep both, one after the other")).toBeChecked();
    if (answer) await radio(laptop, answer).check();
    await tap(laptop, "Merge");

    // The answer travels with the table, so the other device is not asked again.
    await previewFile(tablet, (await backUp(laptop)).path);
    await expect(tableInPreview(tablet)).toContainText(/Newer|Already here/);
    await expect(questions(tablet)).toHaveCount(0);
    await tap(tablet, /^(Update my copy|Keep what I have)$/);
    await follow(laptop, "Tables");
    for (const device of [laptop, tablet]) {
      await follow(device, "Friday Night");
      await follow(device, "Party");
      await within(device, "Open Björn", (box) => expect(field(box, "GM's notes")).toHaveValue(notes));
      await follow(device, "NPCs");
      await expect(rows(device, "NPCs")).toContainText(["Ogre"]);
    }
  });
}

test("a level on one device, and gear and a wound on another, all count @phone", async ({
  page,
  profile,
}) => {
  const other = await onTwoDevices({ page, profile });
  await build(page);
  await tap(page, "Increase Level");
  await follow(other, "Gear");
  await addGear(other, "Iron key");
  await follow(other, "Battle");
  await enterAmount(other, "Hurt", 7);

  await page.goto(await linkFrom(other));
  await expect(page.getByText("Both changed")).toBeVisible();
  await expect(changes(page)).toContainText([/Hit Points\s*171 of 171\s*164 of 171/, "Iron key"]);
  await expect(questions(page)).toHaveCount(0);
  await tap(page, "Merge");
  await expect(page.getByRole("link", { name: "Mara Voss" })).toContainText(["Level 8"]);
  await follow(page, "Mara");
  await follow(page, "Battle");
  await expect(button(page, "Hit Points 164 of 171")).toBeVisible();
  await follow(page, "Gear");
  await expect(field(page, "Iron key quantity")).toHaveValue("1");
});

test("an edit that was undone is no change", async ({ page, profile }) => {
  const other = await onTwoDevices({ page, profile });
  for (const device of [page, other]) await build(device);
  await tap(page, "Decrease Level");
  await tap(page, /^Undo/);
  await tap(other, "Increase Level");
  await page.goto(await linkFrom(other));
  await expect(page.getByText("Newer", { exact: true })).toBeVisible();
});

test("a rename reads as a rename, of a character and of their gear", async ({ page, profile }) => {
  const other = await onTwoDevices({ page, profile });
  await follow(other, "Gear");
  await addGear(other, "Iron key");
  await page.goto(await linkFrom(other));
  await tap(page, "Update my copy");

  await within(other, "Edit Iron key", (box) => fill(box, { "Item's name": "Vault key" }));
  await build(other);
  await fill(other, { Name: "Mara the Grey" });
  await page.goto(await linkFrom(other));
  await expect(changes(page)).toHaveText([/Name\s*Mara Voss\s*Mara the Grey/, /Iron key.*Vault key/]);
  await tap(page, "Update my copy");
  await expect(page.getByRole("link", { name: /Mara/ })).toContainText(["Mara the Grey"]);
  await expect(page.getByRole("link", { name: /Mara Voss/ })).toHaveCount(0);
});

test("a level-up's preview leads with the level, Tier, targets, skills and Hit Points", async ({
  page,
  profile,
}) => {
  const other = await onTwoDevices({ page, profile });
  await build(other);
  await fill(other, { Level: 9 });
  await page.goto(await linkFrom(other));
  await expect(page.getByRole("row", { name: "Level 7 9" })).toBeVisible();
  const labels = await changes(page).getByRole("rowheader").allTextContents();
  expect(labels.join()).toMatch(/^Level,Tier,(\w+ target,){3}(\w+,)*Subterfuge,Hit Points/);
  await expect(page.getByRole("row", { name: /^Hit Points (\d+) of \1 (\d+) of \2$/ })).toBeVisible();
});
