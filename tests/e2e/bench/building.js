// Picking a concept, the shelves, levelling up, and making a portrait.
import { TABLET } from "../support/browser.js";
import { photo } from "../support/photo.js";
import { activate, field, fill, follow, play, tap } from "../support/steps.js";
import { percentile } from "./numbers.js";
import { timeUntilDrawn } from "./probes.js";

const CPU_SLOWDOWN = 4;
const RUNS = 5;

/** Each step is the first of its kind since the app started, so nothing is warmed up. */
async function timeSteps(page, level, picture) {
  const times = {};
  const time = async (step, until, action) => {
    await page.evaluate(timeUntilDrawn, until);
    await action();
    times[step] = await (await page.waitForFunction(() => window.drawn, null, { polling: 200 })).jsonValue();
  };
  const click = (selector) => ["click", selector];

  await time("Open the concepts", click(".concept"), () => follow(page, "New Atomic character"));
  await time("Pick one", click("dialog[open]"), () => activate(page.getByRole("button", { name: "Tinker" })));
  await fill(page, { Level: level });
  await time("Start playing", click(".roll-tile"), () => tap(page, "Start playing"));
  await follow(page, "Battle");
  await follow(page, "Add or change Powers");
  await time("Open the Powers' shelf", click(".shelf li"), () => tap(page, "Add a Power"));
  await time("Search it", ["input", ".shelf:not(:has(li:nth-child(9)))"], () =>
    fill(page, { "Search, or name your own": "fire" }),
  );
  await time("Take a Power", click(".power ~ .power ~ .power ~ .power"), () =>
    activate(page.getByRole("button", { name: /^Fire bolt/ })),
  );
  await play(page);
  await follow(page, "Gear");
  await time("Open the gear's shelf", click(".shelf li"), () => tap(page, "Add gear"));
  await tap(page, "Close");
  await follow(page, "Story");
  await time("Open a photo", ["change", ".crop"], () => field(page, "Add a portrait").setInputFiles(picture));
  await time("Zoom it", ["input", ".crop"], () => field(page, "Zoom").fill("2"));
  await time("Use it", click(".emblem img"), () => tap(page, "Use this portrait"));
  await follow(page, "Skills");
  await time("Level up", click(".gains li"), () => tap(page, "Level up"));
  return times;
}

export async function measureBuilding(browser, baseURL) {
  const painter = await browser.newPage();
  const cases = {
    "level 1, 0.5 megapixels, ms": [1, await photo(painter, 800, 600)],
    "level 19, 12 megapixels, ms": [19, await photo(painter, 4000, 3000)],
  };
  await painter.close();

  const rows = {};
  for (const [name, [level, picture]] of Object.entries(cases)) {
    const runs = [];
    while (runs.length < RUNS) {
      const page = await browser.newPage({ baseURL, viewport: TABLET, reducedMotion: "reduce" });
      await page.goto("./");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const cdp = await page.context().newCDPSession(page);
      await cdp.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
      runs.push(await timeSteps(page, level, picture));
      await page.close();
    }
    for (const step of Object.keys(runs[0])) {
      const times = runs.map((run) => run[step]);
      rows[step] = { ...rows[step], [name]: Math.round(percentile(times, 0.5)) };
    }
    rows["(the photo's kB)"] = {
      ...rows["(the photo's kB)"],
      [name]: Math.round(picture.buffer.length / 1000),
    };
  }
  console.table(rows);
}
