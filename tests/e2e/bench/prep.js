// An encounter's odds, and a five-year campaign beside a new one.
import { field, follow, tap } from "../support/steps.js";
import { library } from "./library.js";
import { percentile, round } from "./numbers.js";

const RUNS = 7;

/** Runs in the page. From typing `lines` until the odds have settled, and the longest task meanwhile. */
function timeOdds(lines) {
  return new Promise((resolve) => {
    const input = document.querySelector("#foes");
    const start = performance.now();
    let [last, longest] = [start, 0];
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
      if (document.querySelector('.battle-odds[aria-busy="true"]'))
        setTimeout(() => channel.port2.postMessage(0));
      else resolve({ settled: now - start, longest });
    };
    input.value = lines;
    input.dispatchEvent(new InputEvent("input"));
    channel.port2.postMessage(0);
  });
}

async function measureOdds(page, url, game) {
  await page.goto(url);
  await tap(page, `${game} demo table`);
  await follow(page, "Prep");
  await tap(page, "New encounter");
  await field(page, "Foes, one a line").waitFor();
  const rows = {};
  for (const times of [1, 10]) {
    const runs = [];
    for (let run = 0; run < RUNS; run += 1) {
      const third = ["Sniper", "Cultist", "Bandit"][run % 3];
      runs.push(
        await page.evaluate(
          timeOdds,
          `${5 * times} scrap drones\n${2 * times} enforcers\n${third} x${times}`,
        ),
      );
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1500)));
    }
    const median = (key) =>
      round(
        percentile(
          runs.map((run) => run[key]),
          0.5,
        ),
      );
    rows[`${game}, ${8 * times} foes`] = {
      "settled ms": median("settled"),
      "longest block ms": median("longest"),
    };
  }
  return rows;
}

/** A table of four, with `sessions` that have been played, and notes and monsters in proportion. */
function campaign(sessions) {
  const { tables, characters } = library({ characters: 4, party: 4, rolls: 0 });
  const many = (count, make) => Array.from({ length: Math.round(count) }, (_, index) => make(index));
  const monsters = many(0.6 * sessions, (index) => ({
    ...characters[0],
    id: `monster${index}`,
    name: `Monster ${index}`,
    rank: "grunt",
    monster: { tags: ["bench"] },
  }));
  const text = (length) => "All is well. ".repeat(100).slice(0, length);
  const at = 1_700_000_000_000;
  const played = (index) => [
    {
      id: `s${index}`,
      kind: "session",
      name: `Session ${index}`,
      text: text(400),
      order: index,
      started: at,
      ended: at,
    },
    {
      id: `e${index}`,
      kind: "encounter",
      session: `s${index}`,
      order: 1,
      started: at,
      foes: [{ name: "Monster", monster: "monster0", count: 4 }],
    },
    {
      id: `l${index}`,
      kind: "loot",
      session: `s${index}`,
      order: 2,
      started: at,
      loot: [{ id: `g${index}`, stock: { name: "Gem" } }],
    },
  ];
  const notes = many(1.2 * sessions, (index) => ({
    id: `n${index}`,
    kind: "note",
    name: `Note ${index}`,
    text: text(1000),
  }));
  const prep = [...many(sessions, played).flat(), ...notes];
  return { version: 3, characters: [...characters, ...monsters], tables: [{ ...tables[0], prep }] };
}

async function measureCampaign(page, url) {
  await page.goto(`${url}#/table/table/prep`);
  await tap(page, "New note");
  await field(page, "Text").fill("First");
  const keystrokes = await page.evaluate(() => window.timeScript([".prep-item textarea"], 30));
  const visits = [];
  for (let run = 0; run < RUNS; run += 1) {
    await page.reload();
    visits.push(await page.evaluate(() => window.ready));
  }
  return {
    "opens on Prep ms": round(percentile(visits, 0.5)),
    "a keystroke's script ms": round(percentile(keystrokes, 0.5)),
  };
}

export async function measurePrep(inProfile, url) {
  for (const game of ["Atomic", "Arcade"])
    console.table(await inProfile(null, (page) => measureOdds(page, url, game)));
  console.table({
    "a new table": await inProfile(campaign(0), (page) => measureCampaign(page, url)),
    "five years": await inProfile(campaign(250), (page) => measureCampaign(page, url)),
  });
}
