import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { PHONE } from "../support/browser.js";
import { connect, gather, invitationShown, joinAsHero, strip } from "../support/live.js";
import { aedes, mosquitto, mosquittoByTheDocs } from "../support/relays.js";
import { DIST, freePort, serve, siteWithRelays } from "../support/server.js";
import {
  button,
  demo,
  dialog,
  fill,
  follow,
  hurtAtTable,
  importFile,
  linkFrom,
  rollWith,
  rows,
  tap,
  within,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const RELAY_FOLDER = fileURLToPath(new URL("../../../scripts/relay/", import.meta.url));

async function startLiveTable(gm) {
  await tap(gm, "Go live");
  await tap(gm, "Start live table");
  return invitationShown(gm);
}

/** `player` rolls a skill, which becomes the `count`th roll in the GM's log. */
async function rollArrives(gm, player, count) {
  await tap(player, /^Roll Athletics/);
  await expect(rows(gm, "Rolls")).toHaveCount(count);
  await expect(button(gm, "Live · 1 here")).toBeVisible();
}

test("one button goes live on the host's two relays, and the evening survives the loss of either", async ({
  profile,
  run,
}) => {
  const relays = [await run(aedes), await run(mosquitto)];
  const { url: baseURL } = await run(siteWithRelays, relays);
  const [gm, sable] = [await profile({ baseURL }), await profile({ viewport: PHONE })];
  const sockets = [];
  gm.on("websocket", (socket) => sockets.push(socket));
  await demo(gm, "Atomic");
  await tap(gm, "Go live");
  const [one, other] = relays.map(({ address }) => new URL(address).host);
  await expect(dialog(gm)).toContainText(`the relays at ${one} and ${other}, which can't read them`);
  expect(sockets).toEqual([]);
  await tap(gm, "Start live table");
  await expect(gm.getByRole("img", { name: "QR code" })).toBeVisible();
  await joinAsHero(gm, sable, await invitationShown(gm), "Sable");
  await rollArrives(gm, sable, 1);

  await relays[0].stop();
  await rollArrives(gm, sable, 2);
  await within(gm, "Live ·", (box) => expect(box).toContainText(`${one} can't be reached`));
  await relays[0].restart();
  await relays[1].stop();
  await tap(gm, "Call it");
  await rollWith(sable, "Roll +11 for the GM", 12);
  await expect(rows(gm, "Rolls")).toHaveCount(3);

  await tap(gm, "Next step");
  await tap(gm, "Call it");
  await expect(strip(sable)).toContainText("Talk past the gate");
  await relays[0].stop();
  await expect(strip(sable)).toContainText("Not connected · Talk past the gate");
  await expect(button(gm, "Not connected")).toBeVisible();
});

test("a page on a private address picks no public relay, and a broken list is named", async ({
  page,
  profile,
  run,
}) => {
  await demo(page, "Arcade");
  await tap(page, "Go live");
  await expect(dialog(page)).toContainText("on a private address and has no relay");
  await tap(page, "Start live table");
  await expect(page.getByRole("alert")).toContainText("no relay to use");
  await expect(button(page, "Connect")).toBeVisible();

  const answers = [503, 200];
  const intercept = ({ url }, response) =>
    url === "/relays.json" && response.writeHead(answers.shift()).end('["mqtt://relay.test"]');
  const gm = await profile({ baseURL: (await run(() => serve(DIST, { intercept, dev: true }))).url });
  await demo(gm, "Arcade");
  await tap(gm, "Go live");
  await expect(dialog(gm)).toContainText("can't be loaded");
  await tap(gm, "Start live table");
  await expect(dialog(gm)).toContainText("relays.json has a bad address");
});

test("a player whose timers run once a minute stays present, and gets a call and a turn in the title", async ({
  profile,
  run,
}) => {
  const relay = await run(aedes);
  const [gm, sable] = await gather({ profile }, "Atomic", relay, ["Sable"]);
  await sable.addInitScript(() => {
    for (const name of ["setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (action, delay, ...rest) => real(action, Math.max(delay ?? 0, 60_000), ...rest);
    }
  });
  await sable.reload();
  await expect(strip(sable)).toContainText("Live ·");
  await expect(button(gm, "Live · 1 here")).toBeVisible();
  await gm.evaluate(() => {
    const watch = () => (window.wasAway ||= document.body.textContent.includes("Live · 0 here"));
    new MutationObserver(watch).observe(document.body, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  // The phone writes only when the GM's device asks, and four such reports outlast any grace.
  const reports = () => relay.traffic.filter(({ topic }) => topic.endsWith("/host")).length;
  const before = reports();
  await expect.poll(reports, { timeout: 50_000 }).toBeGreaterThan(before + 4);
  await tap(gm, "Call it");
  await expect(sable).toHaveTitle("The GM calls! · Sable · Skillwright");
  await follow(gm, "Battle");
  await tap(gm, "Tick every NPC");
  await tap(gm, "Start the battle");
  await within(gm, "Sable ", (box) => fill(box, { "Reaction roll": 99 }));
  await expect(sable).toHaveTitle("Your turn! · Sable · Skillwright");
  expect(await gm.evaluate(() => window.wasAway)).toBe(false);
});

test("an invitation opens on the pitch, and a newcomer or a player with a sheet is in with one tap @phone", async ({
  page: newcomer,
  profile,
  run,
}) => {
  const [gm] = await gather({ profile }, "Atomic", await run(aedes), []);
  await within(gm, "Invite", (box) => box.getByLabel(/^Pitch/).fill("<b>Steal</b> the river bell."));
  const invitation = await linkFrom(gm, "Invite");
  await newcomer.goto(invitation);
  await expect(newcomer.getByText("<b>Steal</b> the river bell.")).toBeInViewport();
  await newcomer.getByRole("button", { name: /^Tinker/ }).click();
  await fill(newcomer, { Name: "Brick" });
  await tap(newcomer, "Start playing");
  await expect(gm.getByText(/^Brick \(Level 3 .*asks to join/)).toBeVisible();
  await tap(gm, "Admit Brick");
  await expect(strip(newcomer)).toContainText("Live ·");

  const player = await profile({ viewport: PHONE });
  await importFile(player);
  await player.goto(invitation);
  await expect(player.getByRole("table").first()).toContainText("At this table");
  await tap(player, "Join as Mara Voss");
  await tap(gm, "Admit Mara Voss");
  await expect(strip(player)).toContainText("Live ·");
  await expect(button(player, "1 offer")).toBeHidden();
});

test("a lost phone's player gets their sheet back, live or by a link", async ({ profile, run }) => {
  const [gm, lost] = await gather({ profile }, "Atomic", await run(aedes), ["Sable"]);
  await follow(gm, "Party");
  await hurtAtTable(button(gm, "Open Sable").last(), 12);
  const phone = await profile({ viewport: PHONE });
  await phone.goto(await linkFrom(gm, "Invite"));
  await tap(phone, "I'm Sable");
  await expect(dialog(phone)).toContainText("Waiting for the GM to admit you");
  await expect(gm.getByText("Another device is connected in that seat")).toBeVisible();
  await tap(gm, "Admit Sable");
  await expect(strip(phone)).toContainText("Live ·");
  await expect(strip(lost)).toContainText("no seat now");
  await follow(phone, "Battle");
  await expect(button(phone, /^Hit Points 51 of 63/)).toBeVisible();

  await within(gm, "Live ·", (box) => tap(box, "End the evening"));
  await button(gm, "Open Sable").last().click();
  const third = await profile({ viewport: PHONE });
  await third.goto(await linkFrom(gm, "Send this sheet back"));
  await tap(third, "Add to my library");
  await follow(third, "Sable");
  await follow(third, "Battle");
  await expect(button(third, /^Hit Points 51 of 63/)).toBeVisible();
});

test("an evening over TLS with a user, against Mosquitto as the docs set it up", async ({ profile, run }) => {
  const relay = await run(mosquittoByTheDocs, "sesame");
  const [gm, sable] = [
    await profile({ ignoreHTTPSErrors: true }),
    await profile({ ignoreHTTPSErrors: true }),
  ];
  await demo(gm, "Atomic");
  await connect(gm, relay.address, { "User, if it needs one": "table", Password: "wrong" });
  await expect(gm.getByRole("alert")).toContainText("refused the user or the password");
  await fill(gm, { Password: "sesame" });
  await tap(gm, "Connect");
  await joinAsHero(gm, sable, await invitationShown(gm), "Sable");
  await rollArrives(gm, sable, 1);
});

test("the bundled relay serves its own page with one button, and nothing else", async ({ profile, run }) => {
  const port = await freePort();
  await run(async () => {
    const server = spawn("node", [`${RELAY_FOLDER}serve.js`, DIST, "127.0.0.1", port]);
    await once(server.stderr, "data");
    return { stop: () => server.kill() };
  });
  const origin = `http://127.0.0.1:${port}`;
  const [gm, sable] = [await profile({ baseURL: `${origin}/` }), await profile()];
  await demo(gm, "Atomic");
  await joinAsHero(gm, sable, await startLiveTable(gm), "Sable");
  await rollArrives(gm, sable, 1);

  const require = createRequire(RELAY_FOLDER);
  const [WebSocket, { generate }] = [require("ws"), require("mqtt-packet")];
  const dial = (origin) => new WebSocket(`ws://127.0.0.1:${port}/relay`, "mqtt", { origin });
  for (const foreign of ["http://elsewhere.test", undefined])
    expect((await once(dial(foreign), "error"))[0].message).toContain("401");

  /** What the relay does about `packet`, sent in small frames: its answer, or "closed". */
  const answerTo = async (packet) => {
    const socket = dial(origin).on("error", () => {});
    await once(socket, "open");
    socket.send(generate({ cmd: "connect", clientId: "visitor" }));
    const hears = (length) =>
      new Promise((resolve) => {
        const heard = [];
        socket.on("message", (part) => heard.push(...part) >= length && resolve(heard));
        socket.on("close", () => resolve("closed"));
      });
    await hears(4);
    const [bytes, answer] = [
      generate({ messageId: 1, ...packet }),
      hears(packet.cmd === "subscribe" ? 5 : 4),
    ];
    for (let at = 0; at < bytes.length; at += 4096) socket.send(bytes.subarray(at, at + 4096));
    return answer.finally(() => socket.terminate());
  };
  const topic = `skillwright/${"0".repeat(32)}/all`;
  const subscribing = (topic) => answerTo({ cmd: "subscribe", subscriptions: [{ topic, qos: 0 }] });
  expect((await subscribing(topic)).at(-1)).toBe(0);
  for (const other of ["#", "skillwright/+/all", "$SYS/broker", "weather"])
    expect((await subscribing(other)).at(-1)).toBe(0x80);
  const publish = { cmd: "publish", topic, qos: 1, payload: Buffer.alloc(256 << 10) };
  expect(await answerTo(publish)).toEqual([0x40, 2, 0, 1]);
  for (const change of [{ retain: true }, { topic: "weather" }, { payload: Buffer.alloc(4 << 20) }])
    expect(await answerTo({ ...publish, ...change })).toBe("closed");
});

test("a second scan, a relay that never answers and Stop trying lose neither a seat nor a roll", async ({
  profile,
  run,
}) => {
  const relay = await run(aedes);
  const [gm, sable] = await gather({ profile }, "Atomic", relay, ["Sable"]);
  await sable.goto(await linkFrom(gm, "Invite"));
  await expect(button(sable, /^Sable/)).toBeHidden();
  await tap(sable, "Join as Sable");
  await rollArrives(gm, sable, 1);

  await relay.stop();
  await expect(strip(sable)).not.toContainText("Live ·");
  await tap(sable, /^Roll Athletics/);
  await tap(gm, "Not connected");
  await tap(gm, "Use another relay");
  await fill(gm, { "Relay address": `ws://127.0.0.1:${await freePort()}` });
  await tap(gm, "Connect");
  await expect(dialog(gm).getByRole("alert")).toHaveCount(2);
  await tap(gm, "Stop trying");

  await relay.restart();
  await startLiveTable(gm);
  await expect(rows(gm, "Rolls")).toHaveCount(2);
});

test("a new phone under a name that fits nobody is not offered as anyone", async ({ profile, run }) => {
  const [gm] = await gather({ profile }, "Atomic", await run(aedes), ["Sable"]);
  const phone = await profile({ viewport: PHONE });
  await phone.goto(await linkFrom(gm, "Invite"));
  await tap(phone, "I'm someone else");
  await fill(phone, { "Your character's name": "Zed" });
  await tap(phone, "Ask the GM");
  await expect(gm.getByText("nobody here is called that")).toBeVisible();
  await expect(button(gm, /^Admit/)).toBeHidden();
  await tap(gm, "Give them the seat of Sable");
  await expect(strip(phone)).toContainText("Live ·");
});
