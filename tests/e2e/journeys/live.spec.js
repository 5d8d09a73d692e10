import { once } from "node:events";
import { createServer } from "node:net";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { PHONE } from "../support/browser.js";
import { connect, gather, goLive, strip } from "../support/live.js";
import { aedes, mosquitto } from "../support/relays.js";
import { freePort } from "../support/server.js";
import {
  button,
  demo,
  dialog,
  downloaded,
  field,
  fill,
  follow,
  importFile,
  linkFrom,
  open,
  roller,
  rollWith,
  rows,
  stored,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const announced = (page, hasText) => page.getByRole("status").filter({ hasText });
const card = (gm, name) => rows(gm, "The party's odds").filter({ hasText: name });
test("an Atomic evening over Mosquitto, with a player offline, a reload and a restart", async ({
  profile,
  run,
}) => {
  const relay = await run(mosquitto);
  const [gm, sable, orrin] = await gather({ profile }, "Atomic", relay, ["Sable", "Orrin"]);
  await expect(button(gm, "Live · 2 here")).toBeVisible();
  await button(sable, "Share").focus();
  await tap(gm, "Call it");
  await expect(announced(sable, "The GM calls for Learn the watch's rounds")).toBeAttached();
  await expect(button(sable, "Share")).toBeFocused();
  await expect(strip(sable)).toContainText("Learn the watch's rounds 65% vs Moderate 19 · Perception");
  await tap(orrin, "Roll Social +3");
  await expect(rows(gm, "Rolls")).toContainText(["Orrin · Social"]);
  await tap(orrin, "Aid someone");
  await rollWith(orrin, /^Aid Sable/, 19);
  await rollWith(sable, "Roll +12 for the GM", 7);
  await expect(card(gm, "Sable")).toContainText("19 Success, barely");
  await expect(announced(gm, /Sable.*19/)).toBeAttached();
  await expect(gm.getByText("1 of 4 successes")).toBeVisible();

  await tap(gm, "Next step");
  await tap(gm, "Call it");
  await expect(strip(orrin)).toContainText("Talk past the gate");
  await orrin.context().setOffline(true);
  await rollWith(orrin, "Roll +3 for the GM", 18);
  await rollWith(gm, "Roll for Orrin +3", 2);
  await expect(gm.getByText("1 of 3 failures")).toBeVisible();
  await gm.reload();
  await relay.restart();
  await orrin.context().setOffline(false);
  await gm.getByRole("button", { name: /^Swap in: Orrin/ }).click({ timeout: 30_000 });
  await expect(gm.getByText("2 of 4 successes")).toBeVisible();
  await expect(rows(gm, "Rolls")).toHaveCount(5);
  await within(sable, "Live ·", (box) => expect(box).toContainText("21 Orrin Success by 2"));

  await follow(gm, "Party");
  await tap(gm, "Give");
  await tap(gm, "A level");
  await tap(dialog(gm), "Give");
  await tap(dialog(gm), "Close");
  await tap(orrin, "1 offer");
  await tap(orrin, "Accept: 1 level");
  await expect(gm.getByRole("row", { name: /Orrin/ })).toContainText("Targets 10 / 20 / 30");
  await within(gm, "Live ·", (box) => tap(box, "End the evening"));
  await expect(button(sable, "Rejoin")).toBeVisible();
  await gm.goto("./#/backup");
  await expect(gm.getByText("The bin is empty")).toBeVisible();
});

test("an Arcade evening over Aedes, whose traffic holds nothing that the invitation opens", async ({
  profile,
  run,
}) => {
  const relay = await run(aedes);
  const [gm, aldith, nettle] = await gather({ profile }, "Arcade", relay, ["Dame Aldith", "Nettle"]);
  await follow(nettle, "Story");
  await fill(nettle, { Notes: "I serve the Sexton" });
  await follow(nettle, "Skills");
  await tap(gm, "Leave this step for another check");
  await gm.getByRole("checkbox", { name: "Hide the target" }).check();
  for (const step of ["Stealth", "Hard 20", "Call it"]) await tap(gm, step);
  await expect(strip(nettle)).toContainText(/Stealth \+11(?!.*(DC|%))/);
  await nettle.context().setOffline(true);
  await rollWith(nettle, "Roll +11 for the GM", 12);
  await gm.reload();
  await relay.restart();
  await nettle.context().setOffline(false);
  await expect(card(gm, "Nettle")).toContainText("23 Success by 3", { timeout: 30_000 });
  await expect(roller(nettle)).toContainText(/23\s*Success(?! by)/);
  await gm.getByRole("checkbox", { name: "Roll in secret" }).check();
  await fill(gm, { "What is attempted": "Sense the ambush" });
  await tap(gm, "Roll for everyone");

  await follow(gm, "Battle");
  await tap(gm, "Tick every NPC");
  await tap(gm, "Start the battle");
  await follow(aldith, "Battle");
  await tap(aldith, "Act out of turn");
  await rollWith(aldith, /^Roll Longsword on The Sexton, .*\+11/, 4, [8, 5]);
  await expect(roller(aldith)).toContainText(/15\s*Hit 8 damage/);
  await expect(rows(gm, "Turn order").filter({ hasText: "Sexton" })).toContainText("26 of 34");
  await follow(aldith, "Gear");
  await tap(gm, /^The Sexton/);
  await tap(gm, "Act out of turn");
  await aldith.evaluate(() => document.activeElement.blur());
  await rollWith(gm, /^Attack Dame Aldith/, 15, [10, 5]);
  const hit = aldith.getByText("From The Sexton (Bell clapper): 7 damage.");
  await expect(hit).toBeVisible();
  await aldith.evaluate(() => new Promise(requestAnimationFrame));
  await expect(aldith.locator(":focus")).toHaveCount(0);
  await tap(hit.locator(".."), "Undo");
  await expect(rows(gm, "Turn order").filter({ hasText: "Aldith" })).toContainText("26 of 26");

  const record = Object.entries(await stored(gm)).find(([key]) => key.startsWith("skillwright:live:"));
  const { key, ownKey } = JSON.parse(record[1]).live;
  const keys = new RegExp(`${key}|${ownKey}`);
  const seen = relay.traffic.map(({ topic, payload }) => topic + payload.toString("latin1")).join();
  expect(seen).not.toMatch(/Nettle|Aldith|Drowned|Stealth|"version"/i);
  expect(seen).not.toMatch(keys);
  // The invitation's key opens the notices, and nothing else.
  const opened = ({ topic, payload }) => {
    const cipher = xchacha20poly1305(
      Buffer.from(key, "base64url"),
      payload.subarray(0, 24),
      Buffer.from(topic),
    );
    return Object.keys(JSON.parse(Buffer.from(cipher.decrypt(payload.subarray(24))))).join();
  };
  for (const message of relay.traffic) {
    if (/\/(all|table)$/.test(message.topic)) expect(opened(message)).toMatch(/^version,(hostOnline|gone)$/);
    else expect(() => opened(message)).toThrow();
  }
  await gm.goto("./#/backup");
  expect((await downloaded(gm, () => tap(gm, "Download backup"))).text).not.toMatch(keys);
  await gm.evaluate(() => (document.documentElement.dataset.app = "failed"));
  expect((await downloaded(gm, () => tap(gm, "Download stored data"))).text).not.toMatch(keys);
});

test("a tap on the called skill answers the call, and a card says why there is no second try", async ({
  profile,
  run,
}) => {
  const [gm, sable] = await gather({ profile }, "Atomic", await run(aedes), ["Sable"]);
  await tap(gm, "Leave this step for another check");
  await fill(gm, { "What is attempted": "Spot the lookout" });
  await tap(gm, "Call it");
  await expect(card(gm, "Sable")).toContainText("Rolling…");
  await expect(strip(sable)).toContainText("Spot the lookout");
  await rollWith(sable, "Roll Perception +11", 2);
  await expect(card(gm, "Sable")).toContainText("13 Failure by 6");
  await expect(rows(gm, "Rolls")).toContainText(["Sable · Spot the lookout"]);
  await expect(button(sable, /for the GM$/)).toBeHidden();

  await tap(gm, "New check");
  await fill(gm, { "What is attempted": "Spot the lookout" });
  await tap(gm, "Call it");
  await expect(button(gm, "Call again")).toBeVisible();
  await expect(card(gm, "Sable")).toContainText(/No second try.*“Spot the lookout” stays failed/);
  await expect(card(gm, "Sable")).not.toContainText("Rolling…");
});

test("the GM is told when a new name takes the call from a player who has yet to roll", async ({
  profile,
  run,
}) => {
  const [gm, sable] = await gather({ profile }, "Atomic", await run(aedes), ["Sable"]);
  await tap(gm, "Leave this step for another check");
  await fill(gm, { "What is attempted": "Leap" });
  await tap(gm, "Call it");
  await expect(strip(sable)).toContainText("Leap");
  await tap(gm, /^Roll for Orrin/);
  await fill(gm, { "What is attempted": "Climb" });
  await expect(gm.getByText("The call is off the players' screens").first()).toBeVisible();
  await expect(button(sable, /for the GM$/)).toBeHidden();
});

test("a miss on NPCs, or by one, shows no phone a margin", async ({ profile, run }) => {
  const [gm, sable, orrin] = await gather({ profile }, "Atomic", await run(aedes), ["Sable", "Orrin"]);
  await follow(gm, "Battle");
  await tap(gm, "Tick every NPC");
  await tap(gm, "Start the battle");
  await within(gm, "Sable ", (box) => fill(box, { "Reaction roll": 99 }));
  await expect(strip(sable)).toContainText("Your turn");
  await tap(sable, "Several");
  for (const name of [/^Pick Captain Rusk/, /^Pick Watchman 1/]) await tap(sable, name);
  await rollWith(sable, "Roll on 2", 2);
  await expect(rows(gm, "Rolls").first()).toContainText("Sable missed Captain Rusk and Watchman 1");
  await expect(roller(sable)).toContainText("Miss");
  await expect(roller(sable)).not.toContainText(/Miss by|Defense \d/);

  for (const name of [/^Hound/, "Act out of turn", "Several", /^Attack Sable/, /^Attack Orrin/])
    await tap(gm, name);
  await rollWith(gm, "Roll on 2", 2);
  for (const player of [sable, orrin]) {
    await within(player, "Live ·", async (box) => {
      await expect(rows(player, "The table's rolls")).toContainText([/Hound Miss/, /Sable Miss/]);
      await expect(box).not.toContainText(/Miss by|Defense \d/);
    });
  }
});

test("a player who is admitted while the GM picks the fighters is among them", async ({
  page: gm,
  profile,
  run,
}) => {
  await demo(gm, "Atomic");
  const invitation = await goLive(gm, (await run(aedes)).address);
  await follow(gm, "Battle");
  await gm.getByRole("checkbox", { name: "Fitch" }).uncheck();

  const player = await profile({ viewport: PHONE });
  await importFile(player);
  await player.goto(invitation);
  await tap(player, "Join as Mara Voss");
  await tap(gm, "Admit Mara Voss");
  await expect(gm.getByRole("checkbox", { name: "Mara Voss" })).toBeChecked();
  await expect(gm.getByRole("checkbox", { name: "Fitch" })).not.toBeChecked();
  await tap(gm, "Start the battle");
  await expect(rows(gm, "Turn order").filter({ hasText: "Mara Voss" })).toBeVisible();
});

test("a player joins with a sheet of their own, from two tabs, and is removed", async ({
  page: gm,
  profile,
  run,
}) => {
  const authenticate = (_, user, password, done) => done(null, user === "gm" && `${password}` === "sesame");
  const relay = await run(aedes, { authenticate });
  await open(gm, "Friday Night");
  await connect(gm, relay.address);
  await expect(gm.getByRole("alert")).toContainText("refused the user or the password");
  await fill(gm, { "User, if it needs one": "gm", Password: "sesame" });
  await tap(gm, "Connect");

  const player = await profile();
  const sockets = [];
  player.on("websocket", (socket) => sockets.push(socket));
  await importFile(player);
  const invitation = await field(gm, "Link").inputValue();
  await gm.getByRole("checkbox", { name: "Let players ask to join live" }).uncheck();
  await player.goto(await field(gm, "Link").inputValue());
  await expect(button(player, "Apply to Björn")).toBeVisible();
  await expect(button(player, "Join as Mara Voss")).toBeHidden();
  await player.goto(invitation);
  await expect(player.getByText(new URL(relay.address).host)).toBeVisible();
  expect(sockets).toEqual([]);
  await tap(player, "Join as Mara Voss");
  await tap(gm, "Admit Mara Voss");
  await tap(gm, "Close");
  await follow(gm, "Run");

  const second = await player.context().newPage();
  await second.goto(player.url());
  for (const [tab, skill] of [
    [second, "Social +8"],
    [player, "Crafting +5"],
    [second, "Athletics +3"],
  ]) {
    await tap(tab, `Roll ${skill}`);
    await expect(rows(gm, "Rolls").first()).toContainText(skill.split(" ")[0]);
  }
  await second.close({ runBeforeUnload: true });
  await expect(strip(player)).toContainText("Live ·");
  await expect(rows(gm, "Rolls")).toHaveCount(3);

  await tap(gm, "Live · 1 here");
  await tap(gm, "Remove Mara Voss's seat");
  await expect(strip(player)).toContainText("no seat now");
  await tap(gm, "Withdraw old invitations");
  await tap(gm, "Withdraw them");
  await tap(gm, "Close");
  await player.goto(invitation);
  await tap(player, "Join as Mara Voss");
  await expect(strip(player)).toContainText("The table has a new invitation");
  expect(await linkFrom(gm, "Invite")).not.toBe(invitation);
});

test("a relay that is not there, or that hangs, is named, and play goes on", async ({ page }) => {
  await page.clock.install();
  await open(page, "Friday Night");
  await connect(page, "mqtt://127.0.0.1:1883");
  await expect(page.getByRole("alert")).toContainText("starts with ws:// or wss://");
  await fill(page, { "Relay address": `ws://127.0.0.1:${await freePort()}` });
  await tap(page, "Connect");
  await expect(page.getByRole("alert")).toContainText("can't be reached");

  const mute = createServer().listen(0, "127.0.0.1").unref();
  await once(mute, "listening");
  await fill(page, { "Relay address": `ws://127.0.0.1:${mute.address().port}` });
  await Promise.all([once(mute, "connection"), tap(page, "Connect")]);
  await page.clock.fastForward(9_000);
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await tap(page, "Close");
  await follow(page, "Run");
  await tap(page, "Roll for Mara Voss +16");
  await expect(rows(page, "Rolls")).toHaveCount(1);
  mute.close();
});
