// Prints the figures of docs/performance.md. Name sections to run only those: load, building, taps, frames,
// fight, prep, tables, merging, live, sync, memory, evening.
// With `--against FOLDER`, frames also measures the built site in that folder.
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, TABLET } from "../support/browser.js";
import { goLive, strip } from "../support/live.js";
import { aedes } from "../support/relays.js";
import { DIST, downloadSize, serve, sizeBeforeRolling, sizeBeforeStart } from "../support/server.js";
import { importFile, jsonFile, tap } from "../support/steps.js";
import { measureBuilding } from "./building.js";
import { measureFight } from "./fight.js";
import { compareFrames } from "./frames.js";
import { crowdedTable, HEAVY_USER, library, TEN_TIMES } from "./library.js";
import { measureMerging } from "./merging.js";
import { percentile, round, sum } from "./numbers.js";
import { measurePrep } from "./prep.js";
import { installProbes, labelled } from "./probes.js";
import { measureSync } from "./sync.js";

const VISITS = 5;
const TAPS = 300;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

const { values: options, positionals: wanted } = parseArgs({
  options: { against: { type: "string" } },
  allowPositionals: true,
});

if (options.against !== undefined && !existsSync(join(options.against, "index.html"))) {
  console.error(`${options.against} is not a built site: it has no index.html.`);
  process.exit(1);
}

function gzippedCopy() {
  const folder = mkdtempSync(join(tmpdir(), "skillwright-bench-"));
  cpSync(DIST, folder, { recursive: true });
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
  writeFileSync(join(folder, "blank.bin"), randomBytes(sizeBeforeStart()));
  const fetchAll = `fetch("blank.bin").then((body) => body.blob()).then(() => performance.now())`;
  writeFileSync(join(folder, "blank.html"), `<script>window.ready = ${fetchAll}</script>`);
  return folder;
}

const folder = gzippedCopy();
const site = await serve(folder, { gzip: true, maxAge: 600 });
const browser = await chromium.launch(launchOptions);

/** Runs `measure` in a fresh profile, which holds `content` if any is given. */
async function inProfile(content, measure, rate = 4) {
  const page = await browser.newPage({ viewport: TABLET });
  await page.addInitScript(installProbes);
  if (content) {
    await importFile(page, jsonFile(content), site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate });
  const result = await measure(page, cdp);
  await page.close();
  return result;
}

async function medianOf(visit) {
  const times = [];
  for (let count = 0; count < VISITS; count += 1) times.push(await visit());
  return Math.round(percentile(times, 0.5));
}

/** Runs in the page. */
async function untilRollable() {
  while (!document.querySelector(".roll-tiles")) await new Promise(requestAnimationFrame);
  return performance.now();
}

async function load() {
  const firstVisit = (path, time = () => window.ready) =>
    inProfile(null, async (page, cdp) => {
      await cdp.send("Network.enable");
      await cdp.send("Network.emulateNetworkConditions", NETWORK);
      await page.goto(site.url + path);
      return page.evaluate(time);
    });
  const repeatVisits = (size) =>
    inProfile(library(size), (page) =>
      medianOf(async () => {
        await page.reload();
        return page.evaluate(() => window.ready);
      }),
    );
  const [blank, first] = [
    await medianOf(() => firstVisit("blank.html")),
    await medianOf(() => firstVisit("")),
  ];
  console.table({
    "Before the start page works, kB": Math.round(sizeBeforeStart() / 1000),
    "Before a player can roll, kB": Math.round(sizeBeforeRolling() / 1000),
    "Everything, kB": Math.round(downloadSize() / 1000),
    "First screen, ms": await medianOf(() => firstVisit("", () => window.firstPaint)),
    "Blank page fetching as much, ms": blank,
    "First visit, ms": first,
    "First visit / blank page": Number((first / blank).toFixed(2)),
    "First visit, ready to roll, ms": await medianOf(() => firstVisit("#/new/example", untilRollable)),
    "Repeat visit, one character, ms": await repeatVisits({ characters: 1, party: 0, rolls: 0 }),
    "Repeat visit, 200 characters, ms": await repeatVisits({ characters: 200, party: 0, rolls: 0 }),
    "Repeat visit, heavy user, ms": await repeatVisits(HEAVY_USER),
    "Repeat visit, ten times that, ms": await repeatVisits(TEN_TIMES),
  });
}

const ACTIONS = [
  ["Stepper", "character/hero0/build/traits", labelled("Increase Body", "Decrease Body")],
  ["Keystroke", "character/hero0/build", labelled("Name")],
  ["Roll", "character/hero0/play", labelled("Roll Nature", "Roll Social")],
  ["Battle: roll", "character/hero0/battle", labelled("Roll ")],
  ["Rules: keystroke", "rules/both", labelled("Search the rules")],
  ["Table: stepper", "table/table/party", labelled("Increase Number", "Decrease Number")],
  ["Table: keystroke", "table/table/run", labelled("What is attempted")],
  ["Table: roll", "table/table/run", labelled("Roll for ")],
  ["Table: roll in a challenge", "table/table/run", labelled("Roll for "), "New challenge"],
];

async function taps() {
  const timeAll = (size) =>
    inProfile(library(size), async (page) => {
      const costs = [];
      for (const [, address, selectors, opener] of ACTIONS) {
        await page.goto(`${site.url}#/${address}`);
        await page.evaluate(() => sessionStorage.clear());
        await page.reload();
        if (opener) for (const name of [opener, "Start"]) await tap(page, name);
        await page.locator(selectors[0]).first().waitFor();
        costs.push(await page.evaluate((args) => window.timeScript(...args), [selectors, TAPS]));
      }
      return costs;
    });
  const [small, large] = [await timeAll(HEAVY_USER), await timeAll(TEN_TIMES)];
  const row = ([action], index) => ({
    action,
    "p95 ms": round(percentile(small[index], 0.95)),
    "p95 ms, ten times": round(percentile(large[index], 0.95)),
    // Throttling pauses in bursts, which a median of such short times would hit or miss.
    "ratio of means": round(sum(large[index]) / sum(small[index])),
  });
  console.table(ACTIONS.map(row));
}

async function frames() {
  const other = options.against && (await serve(options.against, { maxAge: 600 }));
  await compareFrames(browser, other ? [site.url, other.url] : [site.url]);
  await other?.stop();
}

async function tables() {
  const measure = async (page) => {
    const opens = {};
    for (const tab of ["party", "run"])
      opens[tab] = await medianOf(() =>
        page.evaluate((address) => window.timeOpening(address), `#/table/table/${tab}`),
      );
    const notes = labelled("GM's notes");
    await page.goto(`${site.url}#/table/table/party`);
    await tap(page, "Open Hero 0 of the bench");
    const changed = await page.evaluate((selectors) => window.countRedrawn(selectors, 20), notes);
    return { ...opens, changed };
  };
  const rows = [];
  for (const game of ["atomic", "arcade"]) {
    const [small, large] = [
      await inProfile(crowdedTable(game, 10), measure),
      await inProfile(crowdedTable(game, 100), measure),
    ];
    const compared = (tab) => `${small[tab]} → ${large[tab]} (${round(large[tab] / small[tab])}×)`;
    rows.push({
      game,
      "Party opens, 10 → 100, ms": compared("party"),
      "Run opens": compared("run"),
      "Other nodes that 20 keystrokes in a note change": large.changed,
    });
  }
  console.table(rows);
}

const merging = () => measureMerging(browser, site.url);

/** A GM on Run and eight players on their sheets, each in a profile of their own. */
async function atLiveTable(measure) {
  const relay = await aedes();
  // With the table's log full from the start, its own growth is not taken for a leak.
  const { characters, tables, rolls: log } = library({ characters: 8, party: 0, rolls: 1000 });
  const open = async (content, address) => {
    const page = await browser.newPage({ viewport: TABLET, reducedMotion: "reduce" });
    await page.addInitScript(installProbes);
    await importFile(page, jsonFile(content), site.url);
    await page.goto(address);
    return page;
  };
  const gm = await open({ tables, rolls: log.filter(({ table }) => table) }, `${site.url}#/table/table/run`);
  const [invitation, players] = [await goLive(gm, relay.address), []];
  for (const character of characters) {
    const player = await open({ characters: [character] }, invitation);
    await tap(player, `Join as ${character.name}`);
    await tap(gm, `Admit ${character.name}`);
    await strip(player).getByText("Live ·").waitFor();
    players.push(player);
  }
  await measure(gm, players, relay);
  for (const page of [gm, ...players]) await page.close();
  await relay.stop();
}

/** Calls a check that every player answers, and gives each roll's delay. */
async function callAndAnswer(gm, players) {
  const delays = [];
  await gm.evaluate(() => window.press(/^Call (it|again)$/));
  for (const player of players) {
    await player.locator('[aria-label$="for the GM"]:not([aria-disabled])').waitFor();
    await gm.evaluate(() => window.awaitRolls(1));
    const tapped = await player.evaluate(() => window.press(/for the GM$/));
    delays.push((await gm.evaluate(() => window.rollShown)) - tapped);
    // The others' feeds follow before anyone would tap again.
    for (const other of players) await other.evaluate(() => new Promise(requestIdleCallback));
  }
  return delays;
}

/** Runs in the page. From the moment of waking on dead sockets until a new one has opened. */
function timeWaking() {
  const real = WebSocket;
  const opened = new Promise((resolve) => {
    window.WebSocket = class extends real {
      constructor(...args) {
        super(...args);
        this.addEventListener("open", () => resolve(performance.now()));
      }
    };
  });
  const start = performance.now();
  document.dispatchEvent(new Event("visibilitychange"));
  return opened.then((end) => end - start);
}

const live = () =>
  atLiveTable(async (gm, players, relay) => {
    const [delays, together, sent] = [[], [], []];
    for (let call = 0; call < 15; call += 1) delays.push(...(await callAndAnswer(gm, players)));

    relay.onPublish(({ topic }) => /\/(players|all)$/.test(topic) && sent.push(performance.now()));
    for (let call = 0; call < 15; call += 1) {
      await gm.evaluate(() => window.press(/^Call (it|again)$/));
      for (const player of players)
        await player.locator('[aria-label$="for the GM"]:not([aria-disabled])').waitFor();
      await gm.evaluate((count) => window.awaitRolls(count), players.length);
      const taps = await Promise.all(
        players.map((player) => player.evaluate(() => window.press(/for the GM$/))),
      );
      together.push((await gm.evaluate(() => window.rollShown)) - Math.max(...taps));
    }
    const inSecondFrom = (start) => sent.filter((time) => time >= start && time <= start + 1000).length;

    relay.fallSilent();
    console.table({
      "Tap to the GM's screen, median ms": round(percentile(delays, 0.5)),
      "p95 ms": round(percentile(delays, 0.95)),
      "Eight at once, last tap until all are shown, median ms": round(percentile(together, 0.5)),
      "worst ms": round(Math.max(...together)),
      "The GM's most messages in a second": Math.max(...sent.map(inSecondFrom)),
      "Waking on a dead socket to a new one, ms": round(await players[0].evaluate(timeWaking)),
    });
  });

const wasmSize = async (page) =>
  Math.round((await page.evaluate(() => window.wasmMemory.buffer.byteLength)) / 1000);

/** A call every three minutes for three hours, without the waits. */
const evening = () =>
  atLiveTable(async (gm, players) => {
    const rows = [];
    for (let hour = 1; hour <= 3; hour += 1) {
      for (let call = 0; call < 20; call += 1) await callAndAnswer(gm, players);
      rows.push({ hour, "GM's wasm kB": await wasmSize(gm), "A player's": await wasmSize(players[0]) });
    }
    console.table(rows);
  });

async function memory() {
  const churn = async (actions) => {
    for (let done = 0; done < 1000; done += 10) {
      for (const [, address, selectors] of actions) {
        await new Promise((resolve) => {
          addEventListener("hashchange", () => setTimeout(resolve), { once: true });
          location.replace(`#/${address}`);
        });
        for (let turn = 0; turn < 4; turn += 1) await window.act(selectors, turn);
      }
    }
  };
  const measure = async (page, cdp) => {
    const rows = [];
    for (let done = 1000; done <= 5000; done += 1000) {
      await page.evaluate(churn, [ACTIONS[0], ACTIONS[2]]);
      await cdp.send("HeapProfiler.collectGarbage");
      rows.push({
        "edits, rolls and page changes": done,
        "wasm kB": await wasmSize(page),
        "JS heap kB": Math.round((await cdp.send("Runtime.getHeapUsage")).usedSize / 1000),
        "DOM nodes": (await cdp.send("Memory.getDOMCounters")).nodes,
      });
    }
    return rows;
  };
  console.table(await inProfile(library(TEN_TIMES), measure, 1));
}

const sync = () => measureSync(browser);

const prep = () => measurePrep(inProfile, site.url);

const fight = () => measureFight(browser, site.url);

const building = () => measureBuilding(browser, site.url);

console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);

for (const section of [
  load,
  building,
  taps,
  frames,
  fight,
  prep,
  tables,
  merging,
  live,
  sync,
  memory,
  evening,
]) {
  if (wanted.length === 0 || wanted.includes(section.name)) await section();
}
await browser.close();
await site.stop();
rmSync(folder, { recursive: true });
