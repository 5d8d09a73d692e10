import { PHONE } from "../support/browser.js";
import { HEROES, row } from "../support/fight.js";
import { gather, strip } from "../support/live.js";
import { aedes } from "../support/relays.js";
import {
  addNamed,
  button,
  choose,
  demo,
  dialog,
  downloaded,
  field,
  fill,
  follow,
  importFile,
  linkFrom,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const odds = (gm) => gm.getByRole("region", { name: "Odds of winning" });
const session = (gm, name) => gm.getByRole("group", { name }).getByRole("listitem");

async function chanceToWin(gm) {
  await expect(odds(gm)).toHaveAttribute("aria-busy", "false");
  return Number((await odds(gm).innerText()).match(/(\d+)% to win/)[1]);
}

async function addThing(gm, name) {
  await tap(gm, "Add a thing");
  await fill(gm, { "Item's name": name });
  await tap(dialog(gm), "Add");
}

for (const game of ["Atomic", "Arcade"]) {
  test(`${game}: two game sessions are prepared, one is run, and a phone gets its loot, a note and the recap`, async ({
    profile,
    run,
  }) => {
    const hero = HEROES[game][0];
    const [gm, phone] = await gather({ profile }, game, await run(aedes), [hero]);
    await follow(gm, "Prep");
    await tap(gm, "New note");
    await fill(gm, {
      Title: "Okoro's letter",
      Text: "Meet me at **dawn**. <img src=x> [Go](javascript:go())",
    });
    await tap(gm, "New encounter");
    await fill(gm, { Title: "The dock", "Foes, one a line": "- 3 goblins\n- Wolf, hidden" });
    await expect(rows(gm, "Foes")).toHaveCount(2);
    const easy = await chanceToWin(gm);
    await tap(gm, /^Make it deadly/);
    await expect(gm.getByText(/^Changed the foes/)).toBeVisible();
    expect(await chanceToWin(gm)).toBeLessThan(Math.min(easy, 50));
    await tap(gm, "Undo");
    await expect(field(gm, "How many Goblin")).toHaveValue("3");
    await tap(gm, "New loot");
    await fill(gm, { Title: "The strongbox" });
    await addThing(gm, "Silver key");
    await tap(gm, "New challenge");
    await fill(gm, { "Challenge title": "The chase" });
    await tap(dialog(gm), "Done");
    await tap(gm, "New game session");
    await tap(gm, "New encounter");
    await fill(gm, { Title: "The lair" });
    await tap(gm, "Add Ogre");
    await expect(field(gm, "Foes, one a line")).toHaveValue("Ogre x1");
    await gm.reload();

    await tap(gm, "Start The dock");
    await expect(row(gm, "Goblin ×3")).toBeVisible();
    await expect(button(gm, /% to win$/)).toBeVisible();
    await expect(phone.getByText("Goblin").first()).toBeVisible();
    await expect(phone.getByText(/Wolf|to win/)).toBeHidden();
    await tap(gm, "End the battle");
    await tap(gm, "End it");
    await expect(gm.getByRole("checkbox", { name: "Goblin" })).toBeHidden();

    await follow(gm, "Prep");
    await tap(gm, "Hand out The strongbox");
    await tap(strip(phone), "Loot");
    await tap(phone, "Claim Silver key");
    await tap(phone, "Accept: Silver key");
    await tap(dialog(phone), "Close");
    await expect(rows(gm, "Loot")).toContainText([`given to ${hero}`]);

    await tap(gm, "Read Okoro's letter");
    await tap(gm, "Show to players");
    await follow(phone, "Story");
    await within(phone, "Okoro's letter", async (box) => {
      await expect(box).toContainText("Meet me at dawn. <img src=x> Go");
      await expect(box.getByRole("link").or(box.locator("img"))).toHaveCount(0);
    });

    await tap(gm, /^Session 1/);
    await tap(gm, "End this session");
    await expect(session(gm, "Session 2")).toContainText(["The chase", "The lair"]);
    await field(gm, "Recap").fill(`A wet night.\n\n${await field(gm, "Recap").inputValue()}`);
    await tap(gm, "Show to players");
    await expect(rows(phone, "From the GM")).toHaveCount(2);
    await phone.reload();
    await within(phone, "Session 1", (box) =>
      expect(box).toContainText(new RegExp(`A wet night.*A battle of.*${hero}: Silver key`, "s")),
    );

    const journal = await downloaded(gm, () => tap(gm, "Export the journal"));
    expect(journal.name).toMatch(/journal\.md$/);
    expect(journal.text).toMatch(/## Session 1.*A wet night.*&lt;img.*## Session 2.*Ogre x1/s);
  });
}

test("a monster is shared by tables, a change reaches every copy, and an NPC becomes one", async ({
  page: gm,
}) => {
  await demo(gm, "Arcade");
  await follow(gm, "NPCs");
  await within(gm, "The Sexton", (box) => tap(box, "Add to the bestiary"));
  await follow(gm, "Prep");
  await fill(gm, { "Search the bestiary": "undead fantasy skeleton" });
  await tap(gm, /^Skeleton/);
  await expect(dialog(gm)).toContainText("This monster is our own");
  await tap(gm, "Duplicate");
  await fill(gm, { Name: "Bone guard", Health: 33, Tags: "crypt" });
  await tap(dialog(gm), "Close");

  await demo(gm, "Arcade");
  await follow(gm, "Prep");
  await expect(rows(gm, "Monsters")).toContainText(["Bone guard", "The Sexton"]);
  await tap(gm, "New encounter");
  await fill(gm, { "Foes, one a line": "2 bone guards, angry" });
  await expect(rows(gm, "Lines that can't be read")).toContainText(["“angry” is no count"]);
  await tap(gm, "Start");
  await expect(gm.getByRole("alert")).toContainText("can't be read");
  await fill(gm, { "Foes, one a line": "2 bone guards" });
  await tap(gm, "Start");
  await follow(gm, "NPCs");
  await expect(rows(gm, "NPCs").filter({ hasText: "33 of 33" })).toHaveCount(2);
});

test("the open item survives a reload, Back closes it, and the bestiary counts what was added @phone", async ({
  page: gm,
}) => {
  await demo(gm, "Arcade");
  await follow(gm, "Prep");
  await tap(gm, "New encounter");
  await fill(gm, { Title: "The lair", "Search the bestiary": "ogre" });
  await tap(gm, "Add Ogre");
  await tap(gm, "Add Ogre");
  await expect(rows(gm, "Monsters")).toContainText(["2 added"]);

  await gm.reload();
  await expect(field(gm, "Foes, one a line")).toHaveValue("Ogre x2");
  await gm.goBack();
  await expect(field(gm, "Foes, one a line")).toBeHidden();
  await expect(button(gm, "Start The lair")).toBeVisible();
});

test("a later game session takes new items, and Undo outlasts opening another @phone", async ({
  page: gm,
}) => {
  await demo(gm, "Arcade");
  await follow(gm, "Prep");
  await tap(gm, "New game session");
  await tap(gm, "Back to the game sessions");
  await tap(gm, "New game session");
  await tap(gm, "New note");
  await fill(gm, { Title: "The ferry" });
  await tap(gm, "Delete");
  await tap(gm, "Delete it");
  await tap(gm, /^Session 1/);
  await tap(gm, "Undo");
  await tap(gm, "Back to the game sessions");
  await expect(session(gm, "Session 2")).toContainText(["The ferry"]);
});

test("with no network, a note from the drawer and the setting pack reach a player by link @phone", async ({
  page: gm,
  profile,
}) => {
  await demo(gm, "Atomic");
  await follow(gm, "Party");
  await tap(gm, "Notes");
  await tap(gm, "New note");
  await fill(gm, { Title: "The ferry", Text: "Runs at dusk." });
  const note = await linkFrom(gm, "Show to players");
  await fill(gm, { Text: "Runs at dusk. The ferryman is dead." });
  await tap(gm, "All notes");
  await fill(gm, { "Search the notes": "FERRYMAN" });
  await expect(rows(gm, "Notes")).toContainText(["Edited since it was shown"]);
  await tap(dialog(gm), "Close");

  await follow(gm, "Setup");
  await addNamed(gm, "Another name for a skill", "Piloting");
  await choose(gm, "Piloting rolls", "Scholar");
  await addThing(gm, "Vacuum suit");
  const [invitation, pack] = [
    await linkFrom(gm, "Invite"),
    await downloaded(gm, () => tap(gm, "Export the pack")),
  ];

  const player = await profile({ viewport: PHONE });
  await player.goto(invitation);
  await player.getByRole("button", { name: /^Sable/ }).click();
  await expect(player.getByText("Piloting · passive")).toBeVisible();

  await player.goto(note);
  await expect(player.getByText("ferryman")).toBeHidden();
  await tap(player, "Keep it for Sable");
  await expect(rows(player, "From the GM")).toContainText(["The ferry"]);
  await follow(player, "Gear");
  await tap(player, "Add gear");
  await tap(player, "Vacuum suit");
  await expect(player.getByText("Added Vacuum suit.")).toBeVisible();

  const other = await profile();
  await importFile(other, pack.path);
  await follow(other, /setting pack/);
  await follow(other, "Setup");
  await expect(rows(other, "The pack's things")).toContainText(["Vacuum suit"]);
});
