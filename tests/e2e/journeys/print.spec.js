// A sheet that is too long for one page. sharing.spec.js has those that fit.
import { execFileSync } from "node:child_process";
import { follow, importFile, jsonFile } from "../support/steps.js";
import { expect, test } from "../support/test.js";

const NUMBERS = Array.from({ length: 40 }, (_, index) => index + 11);

const CASES = [
  {
    character: {
      game: "atomic",
      name: "Archmage",
      powers: NUMBERS.map((number) => ({
        name: `Bolt${number}`,
        kind: "mystic",
        dice: `${number}d6`,
        recharge: "battle",
        text: `Scorches${number} whoever stands in the way, and everything that they were carrying at the time.`,
      })),
    },
    printed: (number) => [`Bolt${number}`, `${number}d6`, `Scorches${number}`],
  },
  {
    character: {
      game: "arcade",
      name: "Warlock",
      notes: "Owes a patron.\n".repeat(25),
      weapons: NUMBERS.map((number) => ({ name: `Hex${number}`, damage: `${number}d4`, mana: number + 100 })),
    },
    printed: (number) => [`Hex${number}`, `${number}d4`, `${number + 100} mana`],
  },
];

for (const { character, printed } of CASES) {
  test(`forty attacks print on further pages with their dice, costs and text: ${character.game}`, async ({
    page,
  }, info) => {
    await importFile(page, jsonFile({ characters: [character] }));
    await follow(page, character.name);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(character.name);
    const path = info.outputPath("sheet.pdf");
    await page.pdf({ path, format: "A4" });

    const text = execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" });
    const pages = text
      .split("\f")
      .map((each) => each.replace(/\s+/g, " ").trim())
      .filter(Boolean);
    expect(pages.length).toBeGreaterThan(1);
    for (const number of NUMBERS) {
      // A row is never split, so all of it is on the page that has its name.
      const [name, ...details] = printed(number);
      const itsPage = pages.find((each) => each.includes(name));
      for (const detail of details) expect(itsPage, name).toContain(detail);
    }
  });
}
