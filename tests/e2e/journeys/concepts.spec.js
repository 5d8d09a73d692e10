import { build, button, dialog, field, fill, follow, linkFrom, open, tap, within } from "../support/steps.js";
import { expect, test } from "../support/test.js";

async function expectReady(page) {
  await build(page, "Finish");
  await expect(page.getByRole("heading", { name: "Ready to play" })).toBeVisible();
}

for (const [game, concept, best] of [
  ["Atomic", "Burglar", "Subterfuge"],
  ["Arcade", "Ranger", "Longbow"],
]) {
  test(`three taps and a name make a legal ${game} character @phone`, async ({ page }) => {
    await page.goto("./");
    await follow(page, `New ${game} character`);
    await page.getByRole("button", { name: concept }).click();
    await expect(field(page, "Name")).toBeFocused();
    await page.keyboard.type("Fen");
    await tap(page, "Start playing");
    await expect(page.getByRole("button", { name: `Roll ${best} +` })).toBeVisible();
    await expect(page).toHaveTitle("Fen · Skillwright");
    await expectReady(page);
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Fen" })).toHaveCount(1);
  });
}

test("Surprise me follows the table's settings, at any level", async ({ page: gm, profile }) => {
  await open(gm, "Friday Night");
  await follow(gm, "Setup");
  await gm.getByRole("checkbox", { name: "Cap the total" }).check();
  const player = await profile();
  await player.goto(await linkFrom(gm, "Invite"));
  await tap(player, "Surprise me");
  await expect(field(player, "Level"), "the party's level").toHaveValue("7");
  await fill(player, { Level: 13 });
  await player.keyboard.press("Enter");
  await expect(player.getByText(/Friday Night · Level 13/).first()).toBeVisible();
  await expectReady(player);
});

test("the rest is spent at a level-up and can be undone, and a change since sharing shows", async ({
  page,
}) => {
  await open(page, "Mara");
  await build(page, "Finish");
  const sent = await linkFrom(page, "Send to GM");
  await build(page);
  await tap(page, "Level up");
  await tap(page, "Spend the rest for me");
  await expect(page.getByText("Mara Voss has spent every point.")).toBeVisible();
  await tap(page, "Undo spending the rest");
  await expect(page.getByText("Skill Points · 2 left")).toBeVisible();
  await follow(page, "Done");
  await page.reload();
  await expect(page.getByText("Changed since shared")).toBeVisible();
  expect(await linkFrom(page)).not.toBe(sent);
  await expect(page.getByText("Changed since shared")).toBeHidden();
});

test("an emblem and a colour are chosen, and travel with the sheet", async ({ page, profile }) => {
  await open(page, "Mara");
  await build(page);
  await within(page, "Emblem and colour", async (box) => {
    for (const name of ["Gold", "Anchor"]) await tap(box, name);
  });
  const other = await profile();
  await other.goto(await linkFrom(page));
  await tap(other, "Start my own from this");
  await tap(other, "Emblem and colour");
  await expect(dialog(other).getByRole("button", { pressed: true })).toHaveCount(2);
  for (const name of ["Gold", "Anchor"])
    await expect(button(other, name)).toHaveAttribute("aria-pressed", "true");
});

test("Arcade's spread and budget are offered as our suggestions", async ({ page }) => {
  await open(page, "Ysolde");
  await build(page, "Attributes");
  await tap(page, "Use our suggested spread");
  await expect(field(page, "Intelligence modifier")).toHaveValue("3");
  await build(page, "Extras");
  await tap(page, "Use our suggested budget of 15");
  await expect(field(page, "Point budget")).toHaveValue("15");
});
