// A walk through every screen and dialog, for checks that apply to them all.
import { readFileSync } from "node:fs";
import { photo } from "./photo.js";
import { aedes } from "./relays.js";
import {
  activate,
  addBlank,
  addGear,
  addGearWithEffect,
  addNamed,
  build,
  button,
  choose,
  enterAmount,
  field,
  fill,
  fixture,
  follow,
  hurtAtTable,
  jsonFile,
  leaveFor,
  linkFrom,
  nameAttempt,
  pickMove,
  play,
  previewFile,
  rollWith,
  tap,
  WORKED_CASES,
  within,
} from "./steps.js";

export const LONG_NAME = `Wolfeschlegelsteinhausenbergerdorff${"w".repeat(20)} the Unabbreviated`;

/** Calls `look(name)` at each stop. Ysolde and Björn go by `rename` of their names. */
export async function tour(page, look, rename = (name) => name) {
  const [bjorn, ysolde] = ["Björn", "Ysolde the Smith"].map(rename);
  const visit = async (name, opener) => {
    await tap(page, opener);
    await look(name);
    await page.keyboard.press("Escape");
  };
  const go = async (name, link) => {
    await follow(page, link);
    await look(name);
  };

  await page.goto("./");
  await field(page, "Import file").waitFor({ state: "attached" });
  await look("start-empty");
  await go("tables-empty", "Tables");
  await follow(page, "Characters");
  const party = readFileSync(WORKED_CASES, "utf8")
    .replace("Björn", bjorn)
    .replace("Ysolde the Smith", ysolde);
  const backup = readFileSync(fixture("v1/file.json"), "utf8");
  await field(page, "Import file").setInputFiles([jsonFile(party), jsonFile(backup)]);
  await page.getByRole("dialog").waitFor();
  await look("import-preview");
  await tap(page, "Add to my library");
  await look("start");
  await visit("how-to-play", "How to play Atomic");
  await go("concepts", "New Atomic character");
  await activate(page.getByRole("button", { name: "Burglar" }));
  await look("naming");
  await page.keyboard.press("Escape");
  await leaveFor(page);
  await visit("menu", `More for ${bjorn}`);

  await follow(page, /Level 2/);
  const sheet = await linkFrom(page);
  await look("atomic-fresh");
  await visit("targets", "Other targets");
  await visit("modifier", "Modifier");
  await visit("attempt", "Attempt");
  await nameAttempt(page, "climb the wall");
  await within(page, "Aid", async (box) => {
    await tap(box, "Helper failed");
    await look("aid");
  });
  await rollWith(page, "Roll Athletics +4", 1);
  await look("atomic-refused");
  await rollWith(page, "Roll Nature +13", 16);
  await look("atomic-play");
  await within(page, "Nature", () => look("terms"));
  await visit("share", "Share");
  await visit("dice", "Dice");
  await go("atomic-battle", "Battle");
  await visit("pad", "Hurt");
  await visit("rest", "Rest");
  await follow(page, "Add or change Powers");
  await addBlank(page, "Add a Power", "Cleave");
  await choose(page, "A hit gives", "A tag of your own");
  await fill(page, { "Damage dice": "2d8", "What it does": "Hits everyone beside you." });
  await look("power");
  await tap(page, "Done");
  await play(page);
  await follow(page, "Battle");
  await pickMove(page, "Cleave");
  await rollWith(page, "Roll Cleave +10", 15);
  await look("powers");
  await enterAmount(page, "Hurt", 50);
  await look("dying");
  await follow(page, "Gear");
  await addGearWithEffect(page, "Lucky coin");
  await look("item");
  await tap(page, "Done");
  await addGear(page, "Gold");
  await look("gear");
  await go("story", "Story");
  await field(page, "Add a portrait").setInputFiles(await photo(page));
  await button(page, "Use this portrait").waitFor();
  await look("crop");
  await tap(page, "Use this portrait");
  await visit("prompt", "Bond");
  await build(page);
  await look("atomic-who");
  await visit("emblem", "Emblem and colour");
  await tap(page, "Level up");
  await look("level-up");
  await visit("shelf", "Add a Specialty");
  await follow(page, "Done");
  await build(page, "Traits");
  await fill(page, { Mind: "x" });
  await look("atomic-traits");
  await build(page, "Skills");
  await look("atomic-skills");
  await build(page, "Points");
  await fill(page, { "Nature points": 9 });
  await look("atomic-points");
  await visit("planner", "Plan a goal");
  await build(page, "Powers");
  await look("atomic-powers");
  await build(page, "Extras");
  await tap(page, "Add a language");
  await look("atomic-extras");
  await build(page, "Finish");
  await look("finish");

  await leaveFor(page, /4 skills/);
  await build(page, "Attributes");
  await look("arcade-attributes");
  await build(page, "Skills");
  await look("arcade-skills");
  await visit("picker", "Add skills");
  await visit("skill", "Edit Education");
  await build(page, "Combat");
  await tap(page, "Add from the book");
  await look("book-weapons");
  await tap(page, "spear 1d6");
  await look("arcade-weapons");
  await visit("weapon", "Edit Spear");
  await build(page, "Extras");
  await look("arcade-extras");
  await play(page);
  await rollWith(page, "Roll Spear +5", 20);
  await look("arcade-play");
  await within(page, "Polearms", () => look("arcade-row"));
  await go("arcade-level-up", "Improve skills");
  await follow(page, "Done");
  await follow(page, "Battle");
  await tap(page, "Enter them");
  await fill(page, { "Maximum health": 20, "Maximum mana": 5 });
  await addNamed(page, "Add a defence score", "Armour");
  await look("vitals");
  await tap(page, "Done");
  await look("arcade-battle");
  await follow(page, "Gear");
  await addBlank(page, "Add a feat", "Steady hands");
  await look("feat");
  await tap(page, "Done");

  await leaveFor(page, "Tables");
  await look("tables");
  await go("party", "Friday Night");
  await visit("member", `Open ${bjorn}`);
  const invitation = await linkFrom(page, "Invite");
  await follow(page, "Run");
  await tap(page, "New challenge");
  await fill(page, {
    "Challenge title": bjorn,
    "Steps, one a line":
      "Calm the hounds: Nature or Social, Moderate\nOpen up: lockpicking 30\nHide: Subterfuge vs +20",
    "Successes to win": 2,
    "Failures to lose": 2,
  });
  await look("prepare");
  const challenge = await linkFrom(page, "Export for another GM");
  await tap(page, "Start");
  await rollWith(page, "Roll for Mara Voss +8", 20);
  await look("run");
  await visit("ladder", "Fixed…");
  await visit("situations", "Situations");
  await visit("helpers", `Aid for ${bjorn}`);
  await visit("enter", `Enter a result for ${bjorn}`);
  await visit("shown-check", "Show to players");
  const check = await linkFrom(page, "Show to players");
  await visit("roll-off", "Roll-off…");
  await go("npcs-empty", "NPCs");
  await tap(page, "New NPC");
  await fill(page, { Name: "Goblin ×2" });
  await look("new-npc");
  await tap(page, "Add ×2");
  await look("npcs");
  await within(page, "Goblin 1", () => look("npc"));
  await go("pick-fighters", "Battle");
  await tap(page, "Tick every NPC");
  await tap(page, "Start the battle");
  await tap(page, /^Mara Voss/);
  await tap(page, "Act out of turn");
  await rollWith(page, /^Attack Goblin 1/, 19);
  await look("table-battle");
  await within(page, "Goblin ×", () => look("fighter"));
  await visit("hurt-several", "Hurt several");
  await visit("battle-summary", "End the battle");
  await tap(page, "Real die");
  await visit("real-die", /^Attack Goblin 2/);
  await follow(page, "Story");
  await tap(page, "Give");
  await fill(page, { "Item's name": "Lantern" });
  await look("give");
  const gift = await linkFrom(page, "Make the link");
  await look("table-story");
  const handout = await tourPrep(page, look, visit, bjorn);
  await go("atomic-setup", "Setup");
  await follow(page, "Tables");
  await follow(page, "Arena");
  await look("party-empty");
  await go("arcade-setup", "Setup");
  await visit("own-skill", "Add a custom skill");
  await follow(page, "Party");
  await field(page, "Add from files").setInputFiles(
    jsonFile({ characters: [JSON.parse(party).characters[2], JSON.parse(backup).characters[1]] }),
  );
  await tap(page, "Add to the party");
  await look("arcade-party");
  await go("arcade-run", "Run");

  await visit("arcade-skills-call", "Other skills…");
  await follow(page, "All tables");
  await tap(page, "Arcade demo table");
  await tap(page, "Roll for everyone");
  await look("arcade-demo");
  await follow(page, "NPCs");
  await within(page, "The Sexton", () => look("arcade-npc"));
  const heroes = await linkFrom(page, "Invite");
  await go("rules", "Rules");
  await go("backup", /^Backup$/);
  await visit("confirm", "Delete Odo for good");
  await page.goto(sheet);
  await look("shared-sheet");
  await page.goto(invitation);
  await look("invitation");
  await visit("apply-settings", `Apply to ${bjorn}`);
  await page.goto(check);
  await tap(page, bjorn);
  await look("called-check");
  await page.goto(gift);
  await tap(page, bjorn);
  await look("gift");
  await page.goto(handout);
  await tap(page, bjorn);
  await look("handout");
  await tap(page, `Keep it for ${bjorn}`);
  await look("handouts");
  await page.goto(challenge);
  await look("shared-challenge");
  await page.goto(heroes);
  await look("heroes");
  await page.goto(sheet.slice(0, -9));
  await look("cut-link");
  // The file as it first came, with a build and notes that know nothing of the edits since.
  const rewritten = { ...JSON.parse(party).characters[1], level: 5, notes: "Raised by wolves." };
  await previewFile(page, jsonFile({ characters: [rewritten] }));
  await page.getByRole("group", { name: "Level, skills and abilities" }).waitFor();
  await look("conflict");
  await page.keyboard.press("Escape");
  const relay = await aedes();
  try {
    await tourLive(page, look, visit, bjorn, relay);
    await tourSync(page, look, visit, relay);
  } finally {
    await relay.stop();
  }
}

/** Gives the link of a note. */
async function tourPrep(page, look, visit, title) {
  const back = () => tap(page, "Back to the game sessions");
  await follow(page, "Prep");
  await look("prep-empty");
  await tap(page, "New encounter");
  await fill(page, { Title: title, "Foes, one a line": "4 scrap drones\nSniper, hidden" });
  await page.getByText(/% to win/).waitFor();
  await look("encounter");
  await visit("odds-method", "How it plays them");
  await visit("foe", /^Scrap drone Level \d+ Minion$/);
  await tap(page, "New monster");
  await look("monster");
  await page.keyboard.press("Escape");
  await back();
  await tap(page, "New loot");
  await tap(page, "Add a thing");
  await tap(page, "A Power");
  await look("thing");
  await tap(page, /^Haymaker/);
  await look("loot");
  await back();
  await tap(page, "New note");
  await fill(page, { Text: "# The dock\n\n- Ask **Okoro**\n\n> Keep out. [Map](https://example.org/map)" });
  await tap(page, "Preview");
  await look("note");
  const link = await linkFrom(page, "Show to players");
  await back();
  await look("prep");
  await visit("notes", "Notes");
  return link;
}

async function tourSync(page, look, visit, relay) {
  await page.goto("./#/backup");
  await visit("scan", "Scan a code");
  await tap(page, "Pair another device");
  await tap(page, "Use another relay");
  await fill(page, { "Relay address": relay.address });
  await tap(page, "Connect");
  const code = await field(page, "Link").inputValue();
  await look("sync-code");
  const other = await page.context().browser().newPage();
  await other.goto(code);
  await tap(other, /^Sync with /);
  await button(page, "Confirm").waitFor();
  await look("sync-confirm");
  await tap(page, "Confirm");
  for (const device of [page, other]) await button(device, "Done").waitFor();
  await look("sync-done");
  await tap(page, "Done");
  await look("paired");
  await tap(other, "Done");
  await other.goto(code.replace(/#.*/, "#/backup"));
  await tap(other, "Pair another device");
  await tap(other, "Use another relay");
  await fill(other, { "Relay address": relay.address });
  await tap(other, "Connect");
  await page.goto(await field(other, "Link").inputValue());
  await other.close();
  await look("pairing");
}

/** One profile is both the GM and a player here. */
async function tourLive(page, look, visit, bjorn, relay) {
  await page.goto("./#/tables");
  await follow(page, "Friday Night");
  await follow(page, "Run");
  const run = page.url();
  await tap(page, "Go live");
  await tap(page, "Use another relay");
  await fill(page, { "Relay address": relay.address });
  await look("go-live");
  await tap(page, "Connect");
  const invitation = await field(page, "Link").inputValue();
  await look("live-code");
  await tap(page, "Close");
  await page.goto(invitation);
  await look("live-invitation");
  await tap(page, `Join as ${bjorn}`);
  const sheet = page.url();
  await page.getByText("asks to join").waitFor();
  await look("waiting");
  await page.goto(run);
  await look("join-request");
  await tap(page, `Admit ${bjorn}`);
  await visit("seats", "Live · 1 here");
  await fill(page, { "What is attempted": "Talk past the doorman" });
  await tap(page, "Call it");
  await page.getByText("Rolling…").waitFor();
  await look("live-run");
  await page.goto(sheet);
  await look("called");
  await rollWith(page, /for the GM$/, 12);
  await within(page, "(Talk past|Live ·)", () => look("feed"));
  await follow(page, "Battle");
  await look("live-battle");

  await activate(page.getByRole("button", { name: /^(Talk past|Live ·)/ }).first());
  await tap(page, "Leave the live table");
  await enterAmount(page, "Hurt", 7);
  await page.goto(run);
  await follow(page, "Party");
  await hurtAtTable(button(page, `Open ${bjorn}`), 7);
  await page.getByText("Changes waiting").waitFor();
  await look("phone-away");
  await page.goto(sheet);
  await tap(page, "Rejoin");
  await button(page, "One wound or two?").waitFor();
  await look("asked");
  await visit("one-wound-or-two", "One wound or two?");
}
