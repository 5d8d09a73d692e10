// What people do on the page, by role and name.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
export const WORKED_CASES = fixture("worked-cases.json");

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const roller = (page) => page.getByRole("region", { name: "Roller" });

/** The pages on which `activate` uses the keyboard and not the mouse. */
export const keyboardOnly = new WeakSet();

export async function activate(control) {
  if (!keyboardOnly.has(control.page())) return control.click();
  await control.focus();
  await expect(control).toBeFocused();
  expect(await control.evaluate((element) => element.tabIndex), "Tab reaches it").toBe(0);
  // With no other key between, a quick second Enter would be ignored as an accident.
  await control.press("Shift");
  await control.press("Enter");
}

const TOOLS = /^\^?(Aid|Attempt|Dice|Real die|Log|Skill attack|Speak)\b/;

/** A phone keeps most of the roller's tools under More tools, which this opens if `name` is one. */
async function showTool(scope, name) {
  if (!TOOLS.test(name.source ?? name) || !scope.keyboard) return;
  await roller(scope).waitFor();
  const more = scope.getByRole("button", { name: "More tools", expanded: false });
  if (await more.isVisible()) await activate(more);
}

export async function tap(scope, name) {
  await showTool(scope, name);
  await activate(button(scope, name));
}

export const follow = (page, name) => activate(page.getByRole("link", { name }).first());
export const choose = (scope, label, option) => field(scope, label).selectOption({ label: option });
export const rows = (page, list) => page.getByRole("list", { name: list }).getByRole("listitem");

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(String(value));
}

export function jsonFile(content) {
  const text =
    typeof content === "string" ? content : JSON.stringify({ format: "skillwright", version: 1, ...content });
  return { name: "file.json", mimeType: "application/json", buffer: Buffer.from(text) };
}

export async function importFile(page, file = WORKED_CASES, address = "./") {
  await page.goto(address);
  await field(page, "Import file").setInputFiles(file);
  await tap(page, "Add to my library");
  await expect(dialog(page)).toBeHidden();
}

/** Imports the worked cases and opens one of them. */
export async function open(page, name, address) {
  await importFile(page, WORKED_CASES, address);
  await follow(page, name);
}

/** Makes a demo table, which opens on Run. */
export async function demo(page, game) {
  await page.goto("./");
  await tap(page, `${game} demo table`);
}

/** Taps `name` with the next dice scripted: a d20's face, or `[sides, face]`. */
export async function rollWith(page, name, ...dice) {
  const values = dice
    .map((die) => (Array.isArray(die) ? die : [20, die]))
    .map(([sides, face]) => (face - 1) * Math.floor(0xffffffff / sides));
  await button(page, name).waitFor();
  await page.evaluate((scripted) => window.scriptedRandomValues.push(...scripted), values);
  await tap(page, name);
}

/** The log's entries. A phone keeps them in a dialog, which this opens. */
export async function rollLog(page) {
  await roller(page).waitFor();
  if (await button(page, "More tools").isVisible()) await tap(page, "Log");
  return rows(page, "Rolls");
}

/** Taps the button whose name starts with `opener`, does `steps` in its dialog, and closes that. */
export async function within(page, opener, steps) {
  await showTool(page, opener);
  await activate(page.getByRole("button", { name: new RegExp(`^${opener}`) }).first());
  await steps(dialog(page));
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
}

export const nameAttempt = (page, name) =>
  within(page, "Attempt", (box) => fill(box, { "What is attempted": name }));

/** Taps `opener`, gives the name that it asks for, and adds that. */
export async function addNamed(page, opener, name) {
  await tap(page, opener);
  await dialog(page).last().getByRole("textbox").fill(name);
  await tap(page, "Add");
}

/** Taps `opener`, and starts from blank on its shelf. That leaves the editor open. */
export async function addBlank(page, opener, name) {
  await tap(page, opener);
  await fill(page, { "Search, or name your own": name });
  await tap(page, /^Start from blank, named/);
}

/** Chooses a move on the Battle tab. */
export const pickMove = (page, name) =>
  activate(page.getByRole("group", { name: "Moves" }).getByRole("button", { name: new RegExp(`^${name}`) }));

/** Adds gear with no effect, and closes its editor. */
export async function addGear(page, name) {
  await addBlank(page, "Add gear", name);
  await tap(page, "Done");
}

/** Adds gear, and leaves the editor of its first effect open. */
export async function addGearWithEffect(page, name) {
  await addBlank(page, "Add gear", name);
  await tap(page, "Add an effect");
}

/** Starts a character from a fantasy concept. */
export async function startAs(page, game, concept, name) {
  await page.goto(`./#/new/${game.toLowerCase()}`);
  await activate(page.getByRole("button", { name: concept }));
  await fill(page, { Name: name });
  await tap(page, "Start playing");
  await roller(page).waitFor();
}

/** Enters an amount on the digit pad that `verb` opens. */
export async function enterAmount(page, verb, amount) {
  await tap(page, verb);
  for (const digit of String(amount)) await tap(dialog(page), digit);
  await tap(dialog(page), verb);
}

/** At a table, hurts the member or NPC whose sheet the button `opener` opens. */
export async function hurtAtTable(opener, amount) {
  await activate(opener);
  for (const step of ["Wounds and conditions", "Hurt", ...String(amount), "Hurt", "Close", "Close"])
    await tap(dialog(opener.page()).last(), step);
}

export const play = (page) => activate(page.getByRole("link", { name: "Play", exact: true }));

/** Goes to a step of the builder, from Play or from another step. */
export async function build(page, step = "Who") {
  const modes = page.getByRole("link", { name: /^(Build|Play)$/ });
  if ((await modes.innerText()) === "Build") await activate(modes);
  await activate(page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name: step }));
}

/** Leaves a character's screen, which has no site header, for a section of the site. */
export async function leaveFor(page, section) {
  await follow(page, "All characters");
  if (section) await follow(page, section);
}

/** The link behind a button that opens the share dialog. */
export async function linkFrom(page, name = "Share", option = undefined) {
  await tap(page, name);
  if (option) await page.getByRole("checkbox", { name: option }).check();
  const link = await field(page, "Link").inputValue();
  await tap(dialog(page).last(), "Close");
  return link;
}

export async function paste(page, text) {
  await page.getByLabel(/^Paste/).fill(text);
  await tap(page, "Preview pasted text");
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, "utf8") };
}

export async function backUp(page) {
  await page.goto("./#/backup");
  return downloaded(page, () => tap(page, "Download backup"));
}

/** Chooses `file` on the start page, and leaves its preview open. */
export async function previewFile(page, file) {
  await page.goto("./#/");
  await field(page, "Import file").setInputFiles(file);
  await dialog(page).waitFor();
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Uses up the origin's real quota, as another app on it might. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let text = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("another-app", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {}
    }
  });
}
