import {
  button,
  fill,
  follow,
  leaveFor,
  nameAttempt,
  open,
  roller,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const SMALL_PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Whether all of it is on screen, with nothing lying over its corners. */
function isInFullView(element) {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const owns = (y) => {
    const found = document
      .elementsFromPoint((left + right) / 2, y)
      .find((each) => !each.matches(".tap-cover"));
    return element.contains(found);
  };
  return owns(top + 2) && owns(bottom - 2);
}

async function expectAllInView(page, rolls) {
  const controls = page.getByRole("button", { name: /^(Easy|Moderate|Hard) |^Roll \w/ });
  await expect(controls).toHaveCount(3 + rolls);
  for (const control of await controls.all()) expect(await control.evaluate(isInFullView)).toBe(true);
  await expect(roller(page)).toBeInViewport({ ratio: 1 });
}

test("on a small phone the targets, all eight skills and the result are in view together", async ({
  profile,
}) => {
  const page = await profile(SMALL_PHONE);
  await open(page, "Mara");
  await expectAllInView(page, 8);
  const before = await button(page, "Modifier").boundingBox();
  await rollWith(page, "Roll Subterfuge +24", 20);
  await expectAllInView(page, 8);
  expect(await button(page, "Modifier").boundingBox()).toEqual(before);
  await nameAttempt(page, "talk past the doorman");
  await rollWith(page, "Roll Social +8", 1);
  await expect(roller(page)).toContainText(/\?.*Fumble.*stays failed/s);
  await expectAllInView(page, 8);
  await leaveFor(page, "Ysolde");
  await expectAllInView(page, 5);
});

test("the result stays in view on a phone on its side", async ({ profile }) => {
  const page = await profile({ ...SMALL_PHONE, viewport: { width: 740, height: 360 } });
  await open(page, "Mara");
  await rollWith(page, "Roll Subterfuge +24", 10);
  await expect(roller(page).getByText("Success by 10").first()).toBeInViewport({ ratio: 1 });
});

test("a player helps, rolls off, marks a roll that had no target, and copies it for chat", async ({
  profile,
}) => {
  const page = await profile({ permissions: ["clipboard-read", "clipboard-write"] });
  await open(page, "Mara");
  await within(page, "Aid", (box) => box.getByRole("checkbox", { name: "I am the helper" }).check());
  await expect(button(page, "Aid: Helping")).toBeVisible();
  await rollWith(page, "Roll Perception +16", 15);
  await expect(roller(page)).toContainText("Gives +2");

  await within(page, "Other targets", (box) => fill(box, { "Their bonus": 16 }));
  await expect(roller(page)).toContainText("47.5% to win");
  await rollWith(page, "Roll Perception +16", 9, 8);
  await expect(rows(page, "Rolls").first()).toContainText("Mara Voss wins");

  await tap(page, "Other targets");
  await tap(page, "No target");
  await nameAttempt(page, "pick the lock");
  await rollWith(page, "Roll Subterfuge +24", 6);
  await tap(roller(page), "Failed");
  await expect(roller(page)).toContainText("“pick the lock” stays failed");
  await tap(page, "Copy for chat");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^\*\*Mara Voss\*\* pick the lock · Subterfuge: \*\*30\*\* Failure \(6 \+ .* = 30\)$/,
  );
  await tap(page, "Something else");
  await expect(button(page, "Attempt")).toBeVisible();
  await tap(page, "Try again: pick the lock");
  await expect(button(page, "Attempt: pick the lock")).toBeVisible();
});

test("jargon explains itself where it stands", async ({ page }) => {
  await open(page, "Mara");
  await within(page, "Tier 2", (box) => expect(box).toContainText("Your rough rank"));
  await within(page, "Nature", (box) => expect(box).toContainText("without trying"));
  await leaveFor(page, "Ysolde");
  await within(page, "Other targets", (box) => expect(box).toContainText("Difficulty class"));
  await follow(page, "Story");
  await within(page, "How to play", (box) => expect(box.getByRole("listitem")).toHaveCount(6));
});

/** As Chrome does it. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => each.data.trim() && !each.parentElement.matches("font"))) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}

test("under page translation no number or verdict goes stale", async ({ page }) => {
  await open(page, "Mara");
  await rollWith(page, "Roll Perception +16", 2);
  for (const [target, chance] of [
    ["Easy 14", "95%"],
    ["Hard 34", "55%"],
  ]) {
    await page.evaluate(translate);
    await tap(page, target);
    await rollWith(page, "Roll Subterfuge +24", 12);
    await expect(roller(page).getByRole("button", { name: /to succeed/ })).toHaveText(
      new RegExp(`^Next: Subterfuge \\+24 vs ${target} ${chance}`),
    );
  }
  await page.evaluate(translate);
  await tap(page, "Strike out Subterfuge vs Hard 34");
  await expect(roller(page).getByRole("button", { name: /^Struck out Subterfuge vs Hard 34/ })).toBeVisible();
});

test("under page translation a GM's cards say what they would without it", async ({ profile }) => {
  const cardsAfter = async (meddle) => {
    const gm = await profile();
    await gm.goto("./");
    await tap(gm, "Atomic demo table");
    await gm.evaluate(meddle);
    await rollWith(gm, "Roll for everyone", 13, 13, 14, 19);
    await gm.evaluate(meddle);
    await tap(gm, "Next step");
    await expect(gm.locator(".seat-result")).toHaveCount(0);
    return gm.locator(".seat");
  };
  const plain = await (await cardsAfter(() => {})).allTextContents();
  expect(plain).toHaveLength(4);
  await expect(await cardsAfter(translate)).toHaveText(plain);
});
