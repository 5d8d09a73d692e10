// Syncing a library with an empty one, and then again after one edit, over a relay on loopback.
import { randomBytes } from "node:crypto";
import { TABLET } from "../support/browser.js";
import { aedes } from "../support/relays.js";
import { siteWithRelays } from "../support/server.js";
import { button, fill, follow, importFile, jsonFile, tap } from "../support/steps.js";
import { pair, startSync } from "../support/sync.js";
import { HEAVY_USER, library, TEN_TIMES } from "./library.js";
import { round, sum } from "./numbers.js";

/** With notes that don't compress. */
function withNotes(content, length) {
  for (const character of content.characters)
    character.notes = randomBytes(length).toString("base64").slice(0, length);
  return content;
}

export async function measureSync(browser) {
  const relay = await aedes();
  const site = await siteWithRelays([relay]);
  const results = {};
  for (const [name, content] of Object.entries({
    "20 characters": library(HEAVY_USER),
    "200 characters": withNotes(library(TEN_TIMES), 2_500),
    "200, with long notes": withNotes(library(TEN_TIMES), 12_000),
  })) {
    const open = () => browser.newPage({ baseURL: site.url, viewport: TABLET });
    const [laptop, tablet] = [await open(), await open()];
    await importFile(laptop, jsonFile(content));
    /** From the last tap until both devices have finished. */
    const timed = async (start) => {
      relay.traffic.length = 0;
      await start();
      const started = performance.now();
      for (const page of [laptop, tablet]) await button(page, "Done").waitFor({ timeout: 120_000 });
      const ms = round(performance.now() - started);
      for (const page of [laptop, tablet]) await tap(page, "Done");
      return [ms, round(sum(relay.traffic.map(({ payload }) => payload.length)) / 1000)];
    };
    const stored = await laptop.evaluate(() => Object.entries(localStorage).flat().join("").length);
    const [firstMs, firstKb] = await timed(() => pair(laptop, tablet));
    await tablet.goto("./#/character/hero1/play");
    await follow(tablet, "Story");
    await fill(tablet, { Notes: "Edited on the tablet" });
    const [againMs, againKb] = await timed(() => startSync(laptop, tablet));
    results[name] = {
      "stored kB": round(stored / 1000),
      "first ms": firstMs,
      "first kB": firstKb,
      "after an edit ms": againMs,
      "after an edit kB": againKb,
    };
    for (const page of [laptop, tablet]) await page.close();
  }
  console.table(results);
  await Promise.all([site.stop(), relay.stop()]);
}
