// The time from an event to its frame in this build, and beside it in another built site if one is given.
import { TABLET } from "../support/browser.js";
import { importFile, jsonFile } from "../support/steps.js";
import { HEAVY_USER, library, TEN_TIMES } from "./library.js";
import { percentile, round } from "./numbers.js";
import { installProbes, labelled } from "./probes.js";

const CPU_SLOWDOWN = 4;
const WARM_UP_EVENTS = 10;
const EVENTS_IN_A_TURN = 10;
const TURNS = 10;

const LIBRARIES = { "heavy user": HEAVY_USER, "ten times": TEN_TIMES };
const PLACES = {
  keystroke: { address: "character/hero0/build", buttons: labelled("Name") },
  "step in the builder": {
    address: "character/hero0/build/traits",
    buttons: labelled("Increase Body", "Decrease Body"),
  },
  "roll on a sheet": { address: "character/hero0/play", buttons: labelled("Roll Nature", "Roll Social") },
  "roll at a table": { address: "table/table/run", buttons: labelled("Roll for ") },
  // Last, since a named attempt can be rolled only once.
  "keystroke at a table": { address: "table/table/run", buttons: labelled("What is attempted") },
};

/** A fresh profile at `url` that holds a library of `size`. */
async function openProfile(browser, url, size) {
  const page = await browser.newPage({ viewport: TABLET, reducedMotion: "reduce" });
  await page.addInitScript(installProbes);
  await importFile(page, jsonFile(library(size)), url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { url, page, cdp: await page.context().newCDPSession(page) };
}

/** The time of each of `count` events, and how often they wrote to storage in all. */
async function act({ url, page, cdp }, { buttons }, count) {
  // A slowed page burns a core even while it is idle, so only the one being measured is slowed.
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const { times, writes } = await page.evaluate(
    async (args) => {
      const before = window.storageWrites;
      const times = await window.timeFrames(...args);
      return { times, writes: window.storageWrites - before };
    },
    [buttons, count],
  );
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  if (writes < count)
    throw new Error(`At ${url}, ${count} events on ${buttons} made ${writes} writes, so some did nothing.`);
  return { times, writes };
}

/** The builds take short turns, so that whatever else the machine is doing slows them alike. */
async function measure(profiles, place) {
  for (const profile of profiles) {
    await profile.page.goto(`${profile.url}#/${place.address}`);
    await profile.page.reload();
    await profile.page.locator(place.buttons[0]).first().waitFor();
    await act(profile, place, WARM_UP_EVENTS);
  }
  const results = profiles.map((profile) => ({ profile, times: [], writes: 0 }));
  for (let turn = 0; turn < TURNS; turn += 1) {
    for (const result of turn % 2 ? results.toReversed() : results) {
      const { times, writes } = await act(result.profile, place, EVENTS_IN_A_TURN);
      result.times.push(...times);
      result.writes += writes;
    }
  }
  return results;
}

function figures([own, other]) {
  const both = (figure) => (other ? `${figure(own)} / ${figure(other)}` : figure(own));
  const p95 = ({ times }) => percentile(times, 0.95);
  const median = ({ times }) => percentile(times, 0.5);
  return {
    "p95 ms": both((result) => round(p95(result))),
    "median ms": both((result) => round(median(result))),
    ...(other && { "ratio of medians": round(median(own) / median(other), 2) }),
    "writes each": both(({ times, writes }) => round(writes / times.length)),
  };
}

/** `urls` are this build's, and then that of the build to compare it with, if any. */
export async function compareFrames(browser, urls) {
  const rows = [];
  for (const [libraryName, size] of Object.entries(LIBRARIES)) {
    const profiles = [];
    for (const url of urls) profiles.push(await openProfile(browser, url, size));
    for (const [placeName, place] of Object.entries(PLACES)) {
      rows.push({ library: libraryName, place: placeName, ...figures(await measure(profiles, place)) });
    }
    for (const { page } of profiles) await page.close();
  }
  if (urls.length > 1) console.log("Each pair is this build / the other.");
  console.table(rows);
}
