import { expectInReach, HEROES, prepareFoes, row, turns, whoseTurn } from "../support/fight.js";
import { gather, strip } from "../support/live.js";
import { aedes } from "../support/relays.js";
import {
  addNamed,
  button,
  choose,
  demo,
  dialog,
  field,
  fill,
  follow,
  roller,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

/** From now on, counts every tap on `page`. */
const countTaps = (page) =>
  page.evaluate(() => {
    window.taps = 0;
    addEventListener("pointerup", () => (window.taps += 1), true);
  });

/** The taps since this was last asked. */
const takeTaps = (page) =>
  page.evaluate(() => {
    const { taps } = window;
    window.taps = 0;
    return taps;
  });

const MISSES = [1, 1, 1, 1];

for (const game of ["Atomic", "Arcade"]) {
  test(`four phones fight six monsters for three rounds of ${game}, in few taps`, async ({
    profile,
    run,
  }) => {
    test.slow();
    const heroes = HEROES[game];
    const [gm, ...phones] = await gather({ profile }, game, await run(aedes), heroes);
    for (const phone of phones) await phone.setViewportSize({ width: 390, height: 664 });
    await prepareFoes(gm, "Drone ×4", "Enforcer ×2");
    await tap(gm, "Start the battle");
    await expect(rows(gm, "Turn order")).toHaveCount(6);
    for (const page of [gm, ...phones]) await countTaps(page);

    for (const round of [1, 2, 3]) {
      for (let turn = 0; turn < 6; turn += 1) {
        await expect(turns(gm).getByRole("heading")).toContainText(`Round ${round}`);
        const name = await whoseTurn(gm);
        const phone = phones[heroes.indexOf(name)];
        if (phone) {
          await expect(strip(phone)).toContainText("Your turn");
          const attack = /^Roll .* on Drone 1,/;
          await expectInReach(button(phone, /^Roll .* on Enforcer 2,/));
          await rollWith(phone, attack, 1);
          await expect(roller(phone)).toContainText("Critical miss");
          await tap(phone, "End turn");
        } else {
          const dice = name === "Drone group" ? MISSES : MISSES.slice(2);
          await rollWith(gm, new RegExp(`^Attack ${heroes[round]}:`), ...dice);
          await expect(rows(phones[round], "Rolls at the table").first()).toContainText("missed you");
          await tap(gm, "Next turn");
        }
        await expect(turns(gm).getByRole("heading")).not.toContainText(`${name}'s turn`);
      }
      expect(await takeTaps(gm)).toBeLessThanOrEqual(10);
      for (const phone of phones) expect(await takeTaps(phone)).toBeLessThanOrEqual(3);
    }
    await tap(gm, "End the battle");
    await expect(rows(gm, "Summary")).toHaveCount(10);
    await tap(gm, "End it");
    await expect(phones[0].getByText("The battle is over.")).toBeVisible();
  });
}

test("a hidden foe ambushes a phone, which learns who hit it only after the reveal", async ({
  profile,
  run,
}) => {
  const [gm, phone] = await gather({ profile }, "Arcade", await run(aedes), ["Osk"]);
  await prepareFoes(gm, "Sniper");
  await tap(gm, "Hide Sniper");
  await choose(gm, "Ambush by", "The foes");
  await tap(gm, "Start the battle");
  await expect(gm.getByText("Sniper's turn")).toBeVisible();
  await rollWith(gm, /^Attack Osk:/, 19, [6, 2]);
  await expect(phone.getByText("From the GM: 2 damage.")).toBeVisible();
  await expect(phone.locator("body")).not.toContainText("Sniper");

  await tap(gm, "Reveal Sniper");
  await rollWith(gm, /^Attack Osk:/, 19, [6, 5]);
  const hit = rows(phone, "Rolls at the table").first();
  await expect(hit).toContainText(/−5\s+Sniper hit you\s+Attack/);
  await tap(gm, "Half");
  await expect(hit).toContainText("−2");
  await tap(phone, "Undo: Sniper hit you");
  await expect(roller(gm).getByRole("button", { name: "Apply 2 damage", exact: true })).toBeVisible();
});

test("a group's hits are one result for the GM, and wait for the player on their turn", async ({
  profile,
  run,
}) => {
  const [gm, phone] = await gather({ profile }, "Arcade", await run(aedes), ["Osk"]);
  await prepareFoes(gm, "Rat ×3");
  await choose(gm, "Ambush by", "The foes");
  await tap(gm, "Start the battle");
  await rollWith(gm, /^Attack Osk:/, 19, [6, 4], 19, [6, 2], 1);
  await expect(roller(gm)).toContainText("Osk: 2 hits, −6");
  await tap(gm, "Half");
  await expect(roller(gm)).toContainText("Osk: 2 hits, −3");
  await expect(rows(phone, "Rolls at the table").first()).toContainText("Rat 2 hit you");
  for (const name of ["Dame Aldith", "Nettle", "Vesper", "Osk"]) {
    await tap(gm, "Next turn");
    await expect(turns(gm).getByRole("heading")).toContainText(`${name}'s turn`);
  }
  await tap(phone, "−3 from 2 hits");
  await tap(dialog(phone), "Undo: Rat 1 hit you");
  await expect(roller(gm)).toContainText("Osk: 2 hits, −1");
});

test("the GM reorders, times a tag, hurts several and rests the party, with no scrolling", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await demo(page, "Arcade");
  await prepareFoes(page, "Rat", "Bat", "Cat ×2", "Owl");
  await tap(page, "Start the battle");
  const order = rows(page, "Turn order");
  await expect(order).toHaveCount(8);
  for (const control of [button(page, "Reorder Owl"), button(page, "End the battle")])
    await expectInReach(control);

  await button(page, "Reorder Owl").dragTo(row(page, "Nettle"));
  await expect(order.nth(1)).toContainText("Owl");
  await button(page, "Reorder Owl").press("ArrowDown");
  await expect(order.nth(2)).toContainText("Owl");
  await expect(button(page, "Reorder Owl")).toBeFocused();

  await within(page, "Rat ", async (box) => {
    await choose(box, "A new one lasts", "Until Nettle's next turn");
    await addNamed(page, "Tag", "Stunned");
    await expect(button(box, /^Stunned/)).toHaveAttribute("aria-pressed", "true");
  });
  await expect(row(page, "Rat")).toContainText("Stunned");
  await tap(page, "Next turn");
  await expect(turns(page).getByRole("status")).toContainText("Stunned has ended for Rat.");
  await within(page, "Bat ", (box) => expect(button(box, "Stunned")).toBeVisible());

  await tap(page, "Hurt several");
  await fill(page, { Amount: 10 });
  for (const name of ["Rat", "Bat", "Osk"]) await dialog(page).getByRole("checkbox", { name }).check();
  await tap(page, "Hurt them");
  await expect(button(page, "Fallen: Rat, Bat")).toBeVisible();
  await expect(order).toHaveCount(6);

  await tap(page, "End the battle");
  await tap(page, "End it");
  await expect(page.getByRole("checkbox", { name: /^Osk/ })).toHaveAccessibleName(/Hurt/);
  await tap(page, "Rest the party");
  await expect(field(page, "Health regained")).toHaveValue("");
  await tap(page, "Take the rest");
  await expect(page.getByRole("checkbox", { name: /^Osk/ })).toHaveAccessibleName(/Unhurt/);
  await follow(page, "Story");
  await expect(page.getByText("Fallen: Rat, Bat")).toBeVisible();
});
