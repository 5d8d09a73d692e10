import axe from "axe-core";
import { PHONE, TABLET } from "../support/browser.js";
import {
  build,
  button,
  field,
  follow,
  importFile,
  jsonFile,
  keyboardOnly,
  leaveFor,
  rollWith,
  rows,
  tap,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";
import { LONG_NAME, tour } from "../support/tour.js";

async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // On a table, what is half scrolled under the tray would count as too small.
  await page.evaluate(() => scrollTo(0, 0));
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const found = await page.evaluate((runOnly) => window.axe.run({ runOnly, preload: false }), tags);
  return found.violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`,
  );
}

/** Controls under 44 px, and anything that sticks out of the page or of a box that hides it. */
function layoutProblems() {
  const found = [];
  const name = (element) => element.outerHTML.slice(0, 100);
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (const control of scope.querySelectorAll("a, button, input, select, textarea, summary")) {
    // WCAG exempts a link within a sentence, as in a GM's note.
    if (control.closest(".markdown")) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) found.push(`small: ${name(control)}`);
  }
  for (const element of [document.documentElement, scope, ...scope.querySelectorAll("*")]) {
    const scrollsByDesign = element.closest(".scrolls, .unseen, svg, input, select, textarea");
    const shortened = getComputedStyle(element).textOverflow === "ellipsis";
    if (
      !scrollsByDesign &&
      !shortened &&
      element.clientWidth > 0 &&
      element.scrollWidth > element.clientWidth + 1
    )
      found.push(`clipped: ${name(element)}`);
  }
  return found;
}

for (const [colorScheme, viewport] of [
  ["light", TABLET],
  ["dark", PHONE],
  ["dark", TABLET],
  ["light", PHONE],
]) {
  test(`axe finds nothing on any screen or dialog: ${colorScheme}, ${viewport.width} px`, async ({
    profile,
  }) => {
    const page = await profile({ colorScheme, viewport, reducedMotion: "reduce" });
    await tour(page, async (name) => expect.soft(await violations(page), name).toEqual([]));
  });
}

const COLOURS = ["Violet", "Blue", "Teal", "Green", "Gold", "Orange", "Rose", "Slate"];

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any character's colour: ${colorScheme}`, async ({ profile }) => {
    const page = await profile({ colorScheme, reducedMotion: "reduce" });
    const inspect = async (name) => expect.soft(await violations(page), name).toEqual([]);
    const character = (colour) => ({ name: `${colour} hero`, game: "atomic", colour });
    await importFile(page, jsonFile({ version: 2, characters: COLOURS.map(character) }));
    await inspect("the library");
    for (const colour of COLOURS) {
      await follow(page, `${colour} hero`);
      await rollWith(page, "Roll Social +0", 20);
      await inspect(`${colour} in play`);
      await follow(page, "Battle");
      await inspect(`${colour} in battle`);
      await build(page, "Skills");
      await inspect(`${colour} in the builder`);
      await leaveFor(page);
    }
  });
}

for (const [width, height, text] of [
  [320, 568, 100],
  [320, 900, 100],
  [320, 900, 200],
  [740, 340, 100],
  [820, 900, 100],
  [1180, 900, 200],
]) {
  test(`nothing is clipped or too small at ${width}×${height} px and ${text}% text, long names included`, async ({
    profile,
  }) => {
    const page = await profile({ viewport: { width, height }, reducedMotion: "reduce" });
    const fontSizes = { standard: 0.16 * text };
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes });
    await tour(
      page,
      async (name) => expect.soft(await page.evaluate(layoutProblems), name).toEqual([]),
      (name) => name[0] + LONG_NAME,
    );
  });
}

test("every screen and dialog is reached by keyboard alone", async ({ page }) => {
  keyboardOnly.add(page);
  const lostFocus = () => document.activeElement === document.body;
  await tour(page, async (name) => {
    await page.keyboard.press("Tab");
    if (await page.evaluate(lostFocus)) await page.keyboard.press("Shift+Tab");
    expect.soft(await page.evaluate(lostFocus), name).toBe(false);
  });
});

test("building, rolling, sharing and running a table work by keyboard alone", async ({ page }) => {
  const reach = async (control) => {
    await control.waitFor();
    for (let presses = 0; presses < 150; presses += 1) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS("outline-style", "solid");
  };
  const press = async (control) => {
    await reach(control);
    await page.keyboard.press("Enter");
  };
  const link = (name) => page.getByRole("link", { name, exact: true });

  await page.goto("./");
  await press(link("New Atomic character"));
  await press(button(page, "Start blank"));
  await reach(field(page, "Name"));
  await page.keyboard.type("Kit");
  await press(link("Next"));
  await press(button(page, "Increase Body"));
  await page.keyboard.press("Enter");
  await expect(field(page, "Body")).toHaveValue("3");
  await press(link("Next"));
  await press(page.getByRole("button", { name: /^Athletics Climb/ }));
  await press(page.getByRole("link", { name: /^Extras/ }));
  await press(button(page, "Add a language"));
  await expect(field(page, "Language 1")).toBeFocused();
  await press(button(page, "Remove language 1"));
  await press(link("Play"));
  await expect(link("Build")).toBeFocused();
  await press(button(page, "Roll Athletics +12"));
  await page.keyboard.press("Space");
  await expect(rows(page, "Rolls")).toHaveCount(2);
  await press(button(page, "Share"));
  await reach(field(page, "Link"));
  const shared = await field(page, "Link").inputValue();
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();

  await press(link("All characters"));
  await press(link("Tables"));
  await press(button(page, "New Atomic table"));
  await press(link("Party"));
  await reach(field(page, "Paste players' links"));
  await page.keyboard.insertText(shared);
  await press(button(page, "Preview pasted text"));
  await press(button(page, "Add to the party"));
  await press(link("Run"));
  await press(button(page, "Roll for Kit +0"));
  await expect(rows(page, "Rolls")).toHaveCount(1);
});

test("after a delete by keyboard, Undo has the focus and waits", async ({ page }) => {
  await page.clock.install();
  await importFile(page);
  keyboardOnly.add(page);
  await follow(page, "Mara Voss");
  await tap(page, "More for Mara Voss");
  await tap(page, "Delete");
  await expect(button(page, "Undo")).toBeFocused();
  await page.clock.fastForward("01:00");
  await tap(page, "Undo");
  await expect(page.getByRole("link", { name: "Mara Voss" })).toBeVisible();
});
