// A walk through every screen and dialog, for checks that apply to them all.
import { readFileSync } from "node:fs";
import {
  choose,
  field,
  fill,
  fixture,
  follow,
  jsonFile,
  linkFrom,
  rollWith,
  tap,
  toggleTray,
  WORKED_CASES,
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
  await visit("menu", `More for ${bjorn}`);

  await follow(page, /Level 2/);
  const sheet = await linkFrom(page);
  await toggleTray(page);
  await fill(page, { Attempt: "climb the wall" });
  await choose(page, "Aid Another", "Helper failed");
  await look("atomic-options");
  await toggleTray(page);
  await rollWith(page, "Roll Athletics +4", 1);
  await tap(page, "Roll Athletics +5");
  await look("atomic-refused");
  await rollWith(page, "Roll Nature +13", 20);
  await look("atomic-play");
  await visit("terms", "Nature passive 23, explain");
  await visit("share", "Share");
  await tap(page, "Build");
  for (const step of ["Level up", "Add a bonus", "Add a language"]) await tap(page, step);
  for (const fold of ["Plan a goal", "House rules"]) await page.getByText(fold, { exact: true }).click();
  await fill(page, { "Nature points": 9, Mind: "x" });
  await look("atomic-build");

  await follow(page, "Characters");
  await follow(page, /4 skills/);
  await tap(page, "Build");
  await choose(page, "Add from the book", "spear");
  await fill(page, { "Weapon 1: Damage dice": "d8" });
  await look("arcade-build");
  await visit("picker", "Add skills");
  await tap(page, "Play");
  await rollWith(page, "Roll Spear +5", 20);
  await look("arcade-play");

  await go("tables", "Tables");
  await go("party", "Friday Night");
  await visit("member", `Open ${bjorn}`);
  const invitation = await linkFrom(page, "Invite");
  await follow(page, "Run");
  await tap(page, "New challenge");
  await rollWith(page, "Roll for Mara Voss", 12);
  await look("run");
  const check = await linkFrom(page, "Show to players");
  await follow(page, "Roll-off");
  await choose(page, "Against", bjorn);
  await tap(page, "Roll off");
  await look("roll-off");
  await page.getByRole("checkbox", { name: "Enter a real die" }).check();
  await visit("real-die", "Roll off");
  await go("atomic-setup", "Setup");
  await follow(page, "Tables");
  await follow(page, "Arena");
  await look("party-empty");
  await go("arcade-setup", "Setup");
  await visit("own-skill", "Add a skill of the table's own");
  await follow(page, "Party");
  await field(page, "Add from files").setInputFiles(
    jsonFile({ characters: [JSON.parse(party).characters[2], JSON.parse(backup).characters[1]] }),
  );
  await tap(page, "Add to the party");
  await look("arcade-party");
  await go("arcade-run", "Run");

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
  await page.goto(sheet.slice(0, -9));
  await look("cut-link");
}
