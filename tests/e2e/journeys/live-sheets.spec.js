// A player's sheet and the table's copy of it, through outages, breaks and a second phone.
import { PHONE } from "../support/browser.js";
import { gather, invitationShown, strip } from "../support/live.js";
import { aedes } from "../support/relays.js";
import {
  build,
  button,
  dialog,
  enterAmount,
  field,
  fill,
  follow,
  hurtAtTable,
  linkFrom,
  pickMove,
  play,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

/** Long enough for the GM's device to give up on a silent phone, or for a phone to connect again. */
const OUTAGE = { timeout: 40_000 };

/** Sable's row on the GM's Party tab. The pre-made hero that she came from has one too. */
const seat = (gm) => gm.getByRole("listitem").filter({ hasText: /Sable.*Received/ });
const hurtSable = (gm, amount) => hurtAtTable(button(seat(gm), "Open Sable"), amount);

/** The GM on Party, and Sable's phone on Battle. */
async function sableAtTable({ profile, run }, relayOptions) {
  const [gm, phone] = await gather({ profile }, "Atomic", await run(aedes, relayOptions), ["Sable"]);
  await follow(gm, "Party");
  await follow(phone, "Battle");
  return [gm, phone];
}

async function expectHitPoints(gm, phone, text) {
  await expect(button(phone, `Hit Points ${text}`)).toBeVisible();
  await expect(seat(gm)).toContainText(text);
}

test("a second phone with an earlier copy gets the wounds and the spent Power, and is offered the level", async ({
  profile,
  run,
}) => {
  const [gm, first] = await sableAtTable({ profile, run });
  const second = await profile({ viewport: PHONE });
  await second.goto(await linkFrom(first));
  await tap(second, "Add to my library");

  await build(first);
  await tap(first, "Increase Level");
  await play(first);
  await follow(first, "Battle");
  await pickMove(first, "Low blow");
  await tap(first, /^Roll Low blow/);
  await enterAmount(first, "Hurt", 40);
  await expectHitPoints(gm, first, "38 of 78");

  await second.goto(await linkFrom(gm, "Invite"));
  await tap(second, "Join as Sable");
  await tap(gm, "Admit Sable");
  await follow(second, "Battle");
  await expect(button(second, "Hit Points 23 of 63")).toBeVisible();
  await expect(button(second, "Low blow Spent")).toBeVisible();
  await expect(seat(gm)).toContainText(/38 of 78.*Asked to review changes/);

  await tap(strip(second), "Review changes");
  await expect(dialog(second)).toContainText("The GM has a newer copy of your sheet");
  await expect(dialog(second).getByRole("row", { name: "Level 3 4" })).toBeVisible();
  await tap(second, "Update my sheet");
  await expect(dialog(second)).toBeHidden();
  await expectHitPoints(gm, second, "38 of 78");
  await expect(button(second, "Low blow Spent")).toBeVisible();
  await expect(button(second, "Review changes")).toBeHidden();
  await expect(seat(gm)).not.toContainText("Asked");
});

test("a wound that the GM enters between evenings waits for the phone, and reaches it", async ({
  profile,
  run,
}) => {
  const [gm, phone] = await sableAtTable({ profile, run });
  await within(gm, "Live ·", (box) => tap(box, "End the evening"));
  await expect(button(phone, "Rejoin")).toBeVisible();
  await hurtSable(gm, 12);
  await gm.reload();
  await expect(seat(gm)).toContainText(/51 of 63.*Changes waiting/);

  await tap(gm, "Go live");
  await tap(gm, "Start live table");
  await invitationShown(gm);
  await tap(phone, "Rejoin");
  await expect(phone.getByText(/^From the (table|GM): 12 damage/).first()).toBeVisible();
  await expectHitPoints(gm, phone, "51 of 63");
  await expect(seat(gm)).not.toContainText(/Away|wait|Asked/);
});

for (const [answer, left] of [
  ["One wound", "56 of 63"],
  ["Two wounds", "49 of 63"],
]) {
  test(`the same damage entered on an offline phone and by the GM is asked about once: ${answer}`, async ({
    profile,
    run,
  }) => {
    const [gm, phone] = await sableAtTable({ profile, run });
    await phone.context().setOffline(true);
    await enterAmount(phone, "Hurt", 7);
    await hurtSable(gm, 7);
    await expect(seat(gm)).toContainText("Away · Changes waiting", OUTAGE);

    await phone.context().setOffline(false);
    await expect(seat(gm)).toContainText("Asked: one wound or two?", OUTAGE);
    await expectHitPoints(gm, phone, "56 of 63");
    await phone.reload();
    await tap(strip(phone), "One wound or two?");
    await expect(dialog(phone)).toContainText("your sheet took 7 damage, and the GM's copy took 7 damage");
    await tap(dialog(phone), `${answer}: ${left}`);
    await expect(dialog(phone)).toBeHidden();
    await expect(seat(gm)).not.toContainText("Asked");
    await expectHitPoints(gm, phone, left);

    for (const device of [gm, phone]) await device.reload();
    await expect(strip(phone)).toContainText("Live ·", OUTAGE);
    await hurtSable(gm, 1);
    await expectHitPoints(gm, phone, `${Number.parseInt(left, 10) - 1} of 63`);
    await expect(button(phone, "One wound or two?")).toBeHidden();
  });
}

test("two wounds that cross while the phone is connected both count", async ({ profile, run }) => {
  let delay = Promise.resolve();
  const authorizePublish = (_client, _packet, pass) => delay.then(() => pass(null));
  const [gm, phone] = await sableAtTable({ profile, run }, { authorizePublish });
  await tap(seat(gm), "Open Sable");
  await tap(gm, "Wounds and conditions");
  const pads = [gm, phone].map((device) => dialog(device).last());
  for (const device of [gm, phone]) await tap(device, "Hurt");
  for (const pad of pads) await tap(pad, "7");

  // The relay holds both messages, so that neither device has heard of the other's wound.
  let release;
  delay = new Promise((resolve) => (release = resolve));
  await Promise.all(pads.map((pad) => tap(pad, "Hurt")));
  for (const device of [gm, phone]) await expect(button(device, "Hit Points 56 of 63")).toBeVisible();
  release();
  for (const device of [gm, phone]) await expect(button(device, "Hit Points 49 of 63")).toBeVisible();
  await expect(button(phone, "One wound or two?")).toBeHidden();
});

test("an offer that is declined by mistake comes back", async ({ profile, run }) => {
  const [gm, phone] = await sableAtTable({ profile, run });
  await within(gm, "Give", async (box) => {
    await fill(box, { "Item's name": "Lantern" });
    await tap(box, "Give");
  });
  await tap(phone, "1 offer");
  await tap(phone, /^Decline: .*Lantern/);
  await expect(button(phone, /^Accept/)).toBeHidden();
  await tap(dialog(phone), "Undo");
  await tap(phone, /^Accept: .*Lantern/);
  await tap(phone, "Close");
  await follow(phone, "Gear");
  await expect(field(phone, "Lantern quantity")).toHaveValue("1");
});
