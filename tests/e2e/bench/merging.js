// Merging tables that two devices have changed, and what one edit to a large table writes.
import { TABLET } from "../support/browser.js";
import { backUp, button, dialog, field, importFile, jsonFile, stored } from "../support/steps.js";
import { preparedTables } from "./library.js";
import { percentile, round } from "./numbers.js";
import { timeUntilDrawn } from "./probes.js";

const CPU_SLOWDOWN = 4;
const MERGES = 5;

const SMALL = { tables: 1, members: 4, challenges: 10 };
const LARGE = { tables: 1, members: 40, challenges: 100 };

/** Each device changes every fourth member and challenge, from its own first one. */
const CASES = [
  { name: "a tenth", size: SMALL, firsts: [0, 2] },
  { name: "large", size: LARGE, firsts: [0, 2], against: "a tenth" },
  { name: "ten large", size: { ...LARGE, tables: 10 }, firsts: [0, 2], against: "large" },
  // Keeping both versions of twenty challenges brings the table to its limit of a hundred.
  { name: "many conflicts", size: { ...LARGE, challenges: 80 }, firsts: [0, 0] },
];

const hero = (index) => `Open Hero ${index} of the bench`;

/** The tab of each edit, and its steps: the start of a button's name, or a field's label and text. */
const EDITS = {
  "a member's note": {
    tab: "party",
    steps: (index, device) => [hero(index), ["GM's notes", `Noted on device ${device}`], "Close"],
  },
  "a wound": {
    tab: "party",
    steps: (index, device) => [hero(index), "Wounds and", "Hurt", `${5 + device}`, "Hurt", "Close", "Close"],
  },
  "a challenge's name": {
    tab: "run",
    steps: (index, device) => [`Job ${index} of`, ["Challenge title", `Heist ${index}.${device}`], "Done"],
  },
};

/** Runs in the page, where a thousand edits take far less time than through Playwright's taps. */
async function perform(steps) {
  for (const step of steps) {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const [name, text] = [step].flat();
    const control = [...scope.querySelectorAll(text ? "input, textarea" : "button")].find((each) =>
      (each.ariaLabel ?? each.textContent).trim().startsWith(name),
    );
    if (!control) throw new Error(`There is no “${name}” on the page.`);
    if (text) {
      control.value = text;
      control.dispatchEvent(new InputEvent("input"));
    } else control.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}

/** Runs in the page. Lists in `written` what is saved from now on. */
function recordWrites() {
  window.written = [];
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (this === localStorage) window.written.push({ key, characters: value.length });
    setItem.call(this, key, value);
  };
}

async function openTab(page, table, tab) {
  await page.goto(`./#/table/table${table}/${tab}`);
  await page.locator(`[aria-current="page"][href$="table${table}/${tab}"]`).waitFor();
  const more = page.getByRole("button", { name: /^Show more/ }).first();
  while (await more.isVisible()) await more.click();
}

const everyFourth = (first, count) =>
  Array.from({ length: count }, (_, index) => index).filter((index) => index % 4 === first);

async function editTables(page, size, first, device) {
  for (let table = 0; table < size.tables; table += 1) {
    for (const { tab, steps } of Object.values(EDITS)) {
      await openTab(page, table, tab);
      const items = everyFourth(first, tab === "party" ? size.members : size.challenges);
      await page.evaluate(
        perform,
        items.flatMap((index) => steps(index, device)),
      );
    }
  }
}

/** Two devices start from one backup and go their own ways. Gives one's storage and the other's backup. */
async function diverge(openDevice, { size, firsts }) {
  const [here, there] = [await openDevice(), await openDevice()];
  await importFile(here, jsonFile(preparedTables(size)));
  await importFile(there, jsonFile((await backUp(here)).text));
  for (const [device, page] of [here, there].entries()) await editTables(page, size, firsts[device], device);
  const backup = (await backUp(there)).text;
  const storage = await stored(here);
  for (const page of [here, there]) await page.close();
  return { storage, backup };
}

/** The first merge after the app has started, so nothing is warmed up. */
async function timeMerge(openDevice, { storage, backup }, tables) {
  const page = await openDevice(storage);
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const time = async (until, action) => {
    await page.evaluate(timeUntilDrawn, until);
    await action();
    return (await page.waitForFunction(() => window.drawn, null, { polling: 500 })).jsonValue();
  };

  const preview = await time(["change", "dialog[open] .import-candidates"], () =>
    field(page, "Import file").setInputFiles(jsonFile(backup)),
  );
  const merging = await dialog(page).getByText("Both changed", { exact: true }).count();
  if (merging !== tables) throw new Error(`The preview merges ${merging} of ${tables} tables.`);
  const questions = await page.locator(".conflict").count();
  const merge = await time(["click", "body:not(:has(dialog[open]))"], () => button(page, "Merge").click());
  await page.close();
  return { preview, merge, questions };
}

async function writesOfEdits(page) {
  const rows = [];
  await page.addInitScript(recordWrites);
  for (const [edit, { tab, steps }] of Object.entries(EDITS)) {
    await openTab(page, 0, tab);
    await page.reload();
    await page.locator("html[data-app]").waitFor();
    await page.evaluate(perform, steps(1, 0));
    await page.waitForFunction(() => window.written.length > 0);
    for (const write of await page.evaluate(() => window.written)) rows.push({ edit, ...write });
  }
  const characters = await page.evaluate(() => Object.values(localStorage).join("").length);
  await page.close();
  return [...rows, { edit: "(all that is stored)", key: "", characters }];
}

export async function measureMerging(browser, baseURL) {
  // Playwright's own `storageState` now and then loses a library of this size.
  const openDevice = async (storage = {}) => {
    const page = await browser.newPage({ baseURL, viewport: TABLET, reducedMotion: "reduce" });
    await page.goto("./icon.svg");
    await page.evaluate((items) => void Object.assign(localStorage, items), storage);
    return page;
  };
  const rows = {};
  const diverged = {};
  for (const { name, size, firsts, against } of CASES) {
    diverged[name] = await diverge(openDevice, { size, firsts });
    const runs = [];
    while (runs.length < MERGES) runs.push(await timeMerge(openDevice, diverged[name], size.tables));
    const median = (figure) =>
      Math.round(
        percentile(
          runs.map((run) => run[figure]),
          0.5,
        ),
      );
    rows[name] = {
      ...size,
      "backup, k characters": Math.round(diverged[name].backup.length / 1000),
      questions: median("questions"),
      "preview ms": median("preview"),
      ...(against && { "× the row above": round(median("preview") / rows[against]["preview ms"]) }),
      "Merge ms": median("merge"),
    };
  }
  console.table(rows);
  console.table(await writesOfEdits(await openDevice(diverged.large.storage)));
}
