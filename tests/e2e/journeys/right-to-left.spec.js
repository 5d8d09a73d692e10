// Right-to-left names never reorder the numbers beside them. This is judged by where each character is drawn.
import { button, fill, follow, importFile, jsonFile, rollWith, rows, tap, within } from "../support/steps.js";
import { expect, test } from "../support/test.js";

const [HERO, STRENGTH, CLIMBING, SWORD, ARROWS, ROPE] = ["דנה", "כוח", "טיפוס", "חרב", "חצים", "חבל"];
const OVERRIDE = "\u202e";

const HEBREW_HERO = {
  game: "arcade",
  name: HERO,
  attributes: [{ name: STRENGTH, modifier: 3 }],
  skills: [{ name: CLIMBING, bonus: 8 }],
  weapons: [{ name: SWORD, damage: "2d6", attributes: [STRENGTH], damageAttributes: [STRENGTH] }],
  inventory: [
    { name: ARROWS, quantity: 12 },
    { name: ROPE, quantity: 30 },
  ],
  notes: "יש לה 12 חצים, ועוד 3!",
};

/**
 * Runs in the page. Lists each place where a sign or digit is drawn on the left of what it follows
 * on its line: another sign or digit, or a Hebrew word.
 */
function misdrawnNumbers(root) {
  const characters = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest(".notes[dir=auto], .unseen")) continue;
    let block = node.parentElement;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    for (const { 0: character, index } of node.data.matchAll(/[\p{L}\d+−]/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      const box = range.getBoundingClientRect();
      if (box.width > 0) characters.push({ character, box, block });
    }
  }
  const misdrawn = characters.filter(({ character, box, block }, index) => {
    const before = characters[index - 1];
    const isOnSameLine = before?.block === block && Math.abs(before.box.bottom - box.bottom) < box.height / 2;
    return /[\d+−]/.test(character) && isOnSameLine && box.left < before.box.left;
  });
  return [...new Set(misdrawn.map(({ block }) => block.textContent))];
}

/** Expects `scope` to show `text`, and to draw every number in order. */
async function expectInOrder(scope, text) {
  await expect(scope).toContainText(text);
  expect(await scope.evaluate(misdrawnNumbers)).toEqual([]);
}

const main = (page) => page.getByRole("main");
/** A Hebrew word, and then a number with only punctuation between. */
const thenNumber = (word, number) => new RegExp(`${word}\\P{L}*${number}`, "u");

test("Hebrew names leave bonuses and sums in order, on the sheet and on paper", async ({ page }) => {
  await importFile(page, jsonFile({ characters: [HEBREW_HERO] }));
  await follow(page, HERO);
  await rollWith(page, `Roll ${CLIMBING} +14`, 13);
  await expect(rows(page, "Rolls")).toHaveCount(1);
  await expectInOrder(main(page), thenNumber(CLIMBING, "\\+14"));
  await expectInOrder(rows(page, "Rolls"), thenNumber(CLIMBING, "27"));
  await within(page, CLIMBING, (box) => expectInOrder(box, thenNumber(STRENGTH, "3 doubled")));

  await page.emulateMedia({ media: "print" });
  await expectInOrder(main(page), thenNumber(ARROWS, "12"));
  // A note is all the writer's own, so it keeps its direction and gains no marks.
  const notes = page.getByText(HEBREW_HERO.notes, { exact: true });
  await expect(notes).toHaveCSS("direction", "rtl");
});

test("a gift with a Hebrew name keeps its number in order, in the GM's dialog and the player's message", async ({
  page,
}) => {
  await page.goto("./");
  await tap(page, "Atomic demo table");

  await follow(page, "Party");
  await tap(page, "Give");
  await fill(page, { "Item's name": ARROWS, "How many": 12 });
  await tap(page, "Make the link");
  await expectInOrder(page.getByRole("dialog"), thenNumber(ARROWS, "12"));
  const gift = await page.getByLabel("Link", { exact: true }).inputValue();

  await importFile(page, jsonFile({ characters: [{ game: "atomic", name: HERO }] }));
  await page.goto(gift);
  await tap(page, "Accept");
  await expectInOrder(page.getByText(/^Accepted/), thenNumber(ARROWS, "12"));
});

test("a name that holds a right-to-left override reverses nothing, whether typed, imported or stored", async ({
  page,
}) => {
  const party = [{ character: { game: "atomic", name: `${OVERRIDE}Rusk 12` } }];
  await importFile(
    page,
    jsonFile({
      characters: [{ game: "atomic", name: "Orrin" }],
      tables: [{ name: "Friday", game: "atomic", party }],
    }),
  );
  await follow(page, "Friday");
  await follow(page, "Run");
  await rollWith(page, "Roll for Rusk 12 +0", 19);
  await expectInOrder(main(page), /Rusk 12.*19/);

  // An earlier release stored names as they were given.
  await page.evaluate((override) => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, text.replaceAll("Rusk 12", `${override}Rusk 34`));
  }, OVERRIDE);
  await page.reload();
  await expectInOrder(rows(page, "Rolls"), "Rusk 34");
  await expect(main(page)).not.toContainText(OVERRIDE);

  await page.goto("./");
  await follow(page, "Orrin");
  await follow(page, "Build");
  await fill(page, { Name: `${OVERRIDE}Orrin 56` });
  await tap(page, "More for Orrin 56");
  await tap(page, "Delete");
  await expect(button(page, "Undo")).toBeVisible();
  await expectInOrder(main(page), "Orrin 56 is in the bin");
});
