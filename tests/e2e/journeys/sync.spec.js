import { PHONE } from "../support/browser.js";
import { invitationShown, joinAsHero } from "../support/live.js";
import { aedes } from "../support/relays.js";
import { siteWithRelays } from "../support/server.js";
import {
  addGear,
  button,
  demo,
  dialog,
  field,
  fill,
  fillStorage,
  follow,
  importFile,
  rows,
  tap,
} from "../support/steps.js";
import { expectInStep, pair, startSync, syncButton } from "../support/sync.js";
import { expect, test } from "../support/test.js";

/** Two devices on a site that has one relay. */
async function twoDevices({ profile, run }) {
  const relay = await run(aedes);
  const { url: baseURL } = await run(siteWithRelays, [relay]);
  return { relay, laptop: await profile({ baseURL }), tablet: await profile({ baseURL }) };
}

async function visit(page, record, tab) {
  await page.goto("./#/");
  await follow(page, record);
  await follow(page, tab);
}

test("a laptop and a tablet are in step after each was edited, and their traffic holds no plain text", async ({
  profile,
  run,
}) => {
  const { relay, laptop, tablet } = await twoDevices({ profile, run });
  await importFile(laptop);
  await demo(tablet, "Arcade");
  await tap(tablet, /^Roll for Nettle/);
  await pair(laptop, tablet);
  await expect(dialog(laptop)).toContainText(/Added: “The Drowned.*Copied 1 roll/);
  await expectInStep(laptop, tablet);

  await visit(laptop, "Mara Voss", "Gear");
  await addGear(laptop, "Brass whistle");
  await visit(tablet, "Friday Night", "Setup");
  await fill(tablet, { "GM's notes": "The mayor did it" });
  await tablet.goto("./#/");
  await tap(tablet, /^More for Björn/);
  await tap(tablet, "Delete");
  await laptop.reload();
  await startSync(laptop, tablet);
  await expect(dialog(laptop)).toContainText("Moved to the bin: “Björn");
  await expectInStep(laptop, tablet);
  await visit(tablet, "Mara Voss", "Gear");
  await expect(tablet.getByText("Brass whistle")).toBeVisible();
  await visit(laptop, "Friday Night", "Setup");
  await expect(field(laptop, "GM's notes")).toHaveValue("The mayor did it");

  const seen = relay.traffic.map(({ topic, payload }) => topic + payload.toString("latin1")).join();
  expect(relay.traffic.length).toBeGreaterThan(10);
  expect(seen).not.toMatch(/Mara Voss|Nettle|whistle|mayor|computer|"version"/i);

  await laptop.goto("./#/backup");
  await tap(laptop, /^Forget /);
  await laptop.reload();
  await expect(button(laptop, "Pair another device")).toBeVisible();
  await expect(syncButton(laptop)).toBeHidden();
});

test("a true conflict is asked on one device, and a cut or a full device says what is left", async ({
  profile,
  run,
}) => {
  const { relay, laptop, tablet } = await twoDevices({ profile, run });
  await importFile(laptop);
  await pair(laptop, tablet);
  await expectInStep(laptop, tablet);
  for (const [page, Notes] of [
    [laptop, "Owes the guild"],
    [tablet, "Fears dogs"],
  ]) {
    await visit(page, "Mara Voss", "Story");
    await fill(page, { Notes });
  }
  await startSync(laptop, tablet);
  const asked = await Promise.any(
    [laptop, tablet].map((it) =>
      button(it, "Merge")
        .waitFor()
        .then(() => it),
    ),
  );
  const other = asked === laptop ? tablet : laptop;
  await expect(dialog(other)).toContainText("It may have a question for you");
  await relay.stop();
  await tap(asked, "Merge");
  await expect(other.getByRole("alert")).toContainText("The relay can't be reached");
  await expect(dialog(asked)).toContainText("which may still lack this one's");
  await relay.restart();
  await expectInStep(laptop, tablet);
  await visit(other, "Mara Voss", "Story");
  await expect(field(other, "Notes")).toHaveValue(/^(?=.*guild)(?=.*dogs)/s);

  await demo(laptop, "Atomic");
  await fillStorage(tablet);
  await startSync(laptop, tablet);
  await expect(tablet.getByRole("alert")).toContainText("This device has no room for “");
  await expect(laptop.getByRole("alert")).toContainText(/computer has no room for “/);
});

test("a live table's key moves when asked, and its players follow to the device that took it up last", async ({
  profile,
  run,
}) => {
  const { laptop, tablet } = await twoDevices({ profile, run });
  const sable = await profile({ viewport: PHONE });
  await demo(laptop, "Atomic");
  const table = laptop.url();
  await tap(laptop, "Go live");
  await tap(laptop, "Start live table");
  await joinAsHero(laptop, sable, await invitationShown(laptop), "Sable");
  await laptop.goto("./#/backup");
  await laptop.getByRole("checkbox", { name: /^Let the other device run/ }).check();
  await pair(laptop, tablet);
  await expect(dialog(tablet)).toContainText("can now run");
  await expectInStep(laptop, tablet);

  await tablet.goto(table);
  await tap(tablet, "Go live");
  await tap(tablet, "Start live table");
  await invitationShown(tablet);
  await expect(laptop.getByRole("alert")).toContainText("now live on your other device");
  await expect(button(tablet, "Live · 1 here")).toBeVisible();
  await tap(sable, /^Roll Athletics/);
  await expect(rows(tablet, "Rolls")).toHaveCount(1);
});
