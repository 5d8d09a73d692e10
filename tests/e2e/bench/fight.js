// An attack and Next turn on the GM's screen, from the tap to the frame that shows it.
import { TABLET } from "../support/browser.js";
import { prepareFoes } from "../support/fight.js";
import { tap } from "../support/steps.js";
import { percentile, round } from "./numbers.js";

const CPU_SLOWDOWN = 4;
const TURNS = 60;

/** Plays `turns` turns, each an attack on the first target and then Next turn. */
async function playTurns(turns) {
  const time = (button) =>
    new Promise((resolve) => {
      requestAnimationFrame(() =>
        setTimeout(() => {
          const start = performance.now();
          button.click();
          // A task that a frame's callback starts runs once that frame is drawn.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        }),
      );
    });
  const times = { attack: [], next: [] };
  const next = [...document.querySelectorAll("button")].find((it) => it.textContent === "Next turn");
  for (let turn = 0; turn < turns; turn += 1) {
    const targets = document.querySelectorAll('button[aria-label^="Attack "]:not([hidden])');
    if (targets.length > 0) times.attack.push(await time(targets[turn % targets.length]));
    times.next.push(await time(next));
  }
  return times;
}

async function measure(browser, url, game, foes, areGrouped) {
  const page = await browser.newPage({ viewport: TABLET, reducedMotion: "reduce" });
  await page.goto(url);
  await tap(page, `${game} demo table`);
  await prepareFoes(page, ...foes);
  await page.getByRole("checkbox", { name: "Like NPCs" }).setChecked(areGrouped);
  await tap(page, "Start the battle");
  await tap(page, "Next turn");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const { attack, next } = await page.evaluate(playTurns, TURNS);
  await page.close();
  const figures = (times) => `${round(percentile(times, 0.5))} / ${round(percentile(times, 0.95))}`;
  return { attacks: attack.length, "attack, median / p95 ms": figures(attack), "Next turn": figures(next) };
}

export async function measureFight(browser, url) {
  const rows = {};
  for (const game of ["Atomic", "Arcade"]) {
    rows[`${game}, 10 fighters`] = await measure(browser, url, game, ["Drone ×4", "Enforcer ×2"], false);
    rows[`${game}, 40 fighters`] = await measure(browser, url, game, ["Drone ×24", "Enforcer ×12"], false);
  }
  console.table(rows);
}
