// Random use of every screen. MONKEY_SEED tries another seed, and MONKEY_ACTS goes on longer.
import { PHONE, TABLET } from "../support/browser.js";
import { HEROES } from "../support/fight.js";
import { gather } from "../support/live.js";
import { aedes } from "../support/relays.js";
import { expectSameAfterReload } from "../support/rendering.js";
import { downloaded, follow, importFile, leaveFor, linkFrom, tap } from "../support/steps.js";
import { expect, test } from "../support/test.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTS_ON_A_SCREEN = Number(process.env.MONKEY_ACTS ?? 12);
const TEXTS = [
  "",
  "0",
  "7",
  "-3",
  "999999999999",
  "2d6+1",
  "Goblin ×3",
  "<b>Жанна 🎲",
  "Climb: Athletics, Hard",
  "w".repeat(300),
];

const SHEET_PAGES = ["play", "battle", "gear", "story", "build", "build/skills", "build/extras", "level-up"];
const STEPS = { Atomic: ["traits", "points", "powers"], Arcade: ["attributes", "combat"] };
const TABLE_TABS = ["party", "prep", "run", "battle", "npcs", "story", "setup"];

/** Numbers from 0 up to 1, by Lehmer's generator. */
function generator(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** Scrolls to one of the controls within reach, and says where it is. */
function pickControl(fraction) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...scope.querySelectorAll("a, button, input, select, textarea")].filter((each) =>
    each.checkVisibility(),
  );
  const control = controls[Math.floor(fraction * controls.length)];
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const takesText = control.matches("textarea, input:not([type=checkbox], [type=file])");
  return { x: x + width / 2, y: y + height / 2, takesText, isMenu: control.matches("select") };
}

/** `where` names this act in a failure's message. */
async function act(page, random, where, reload = expectSameAfterReload) {
  const choice = random();
  if (choice < 0.03) return reload(page, where);
  if (choice < 0.06) return page.goBack();
  if (choice < 0.14) return page.keyboard.press("Escape");
  const { x, y, takesText, isMenu } = await page.evaluate(pickControl, random());
  await page.mouse.click(x, y, { clickCount: choice < 0.3 ? 2 : 1 });
  if (takesText) {
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(TEXTS[Math.floor(random() * TEXTS.length)]);
  }
  if (isMenu) await page.keyboard.press("ArrowDown");
  if (isMenu || (takesText && choice > 0.6)) await page.keyboard.press("Enter");
}

/** Makes a table and a character of `game`, and gives the address of every screen. */
async function screensOf(page, game) {
  const base = () => page.url().replace(/(#\/\w+\/[^/]+).*/, "$1");
  await page.goto("./");
  await tap(page, `${game} demo table`);
  const [invitation, table] = [await linkFrom(page, "Invite"), base()];
  await importFile(page);
  await follow(page, game === "Atomic" ? "Mara" : /4 skills/);
  const [link, sheet] = [await linkFrom(page), base()];
  await leaveFor(page);
  return [
    ...[...SHEET_PAGES, ...STEPS[game].map((step) => `build/${step}`)].map((each) => `${sheet}/${each}`),
    ...TABLE_TABS.map((tab) => `${table}/${tab}`),
    link,
    invitation,
    ...["", "tables", `new/${game.toLowerCase()}`, "rules/both", "backup"].map((each) => `./#/${each}`),
  ];
}

async function backupOf(page) {
  await page.goto("about:blank");
  await page.goto("./#/backup");
  const { path, text } = await downloaded(page, () => tap(page, "Download backup"));
  return { path, content: { ...JSON.parse(text), backedUp: undefined } };
}

for (const [game, viewport] of [
  ["Atomic", TABLET],
  ["Arcade", PHONE],
]) {
  test(`a monkey never crashes the app or sees a stale page, and its backup restores whole: ${game}`, async ({
    profile,
  }) => {
    test.slow();
    const page = await profile({ viewport, reducedMotion: "reduce" });
    // The monkey may pick a public relay, which must never be reached.
    await page.context().routeWebSocket(/./, (socket) => socket.close());
    await page.addInitScript(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
    page.on("dialog", (prompt) => prompt.accept()).on("filechooser", () => {});
    const random = generator(SEED);

    for (const screen of await screensOf(page, game)) {
      await page.goto(screen);
      for (let count = 0; count < ACTS_ON_A_SCREEN; count += 1) {
        if (page.url() === "about:blank") await page.goto(screen);
        const where = `seed ${SEED}, act ${count} at ${screen}`;
        expect(await page.locator("html[data-app]").getAttribute("data-cause"), where).toBeNull();
        await page.locator(".tap-cover:visible").waitFor({ state: "detached" });
        await act(page, random, where);
      }
      if (page.url() !== "about:blank") await expectSameAfterReload(page, `seed ${SEED}, after ${screen}`);
    }

    const [backup, other] = [await backupOf(page), await profile()];
    await importFile(other, backup.path);
    expect((await backupOf(other)).content).toEqual(backup.content);
  });

  test(`monkeys at a live table crash nothing, and leave every record readable: ${game}`, async ({
    profile,
    run,
  }) => {
    test.slow();
    const relay = await run(aedes);
    const guarded = async (options) => {
      const page = await profile({ ...options, reducedMotion: "reduce" });
      await page.context().routeWebSocket(
        (url) => url.hostname !== "127.0.0.1",
        (socket) => socket.close(),
      );
      await page.addInitScript(() => (window.print = () => {}));
      return page.on("dialog", (prompt) => prompt.accept()).on("filechooser", () => {});
    };
    const [gm, phone] = await gather({ profile: guarded }, game, relay, [HEROES[game][0]]);
    const [table, sheet] = [gm, phone].map((page) => page.url().replace(/[^/]+$/, ""));
    const random = generator(SEED);
    for (const [tab, sheetPage] of [
      ["run", "play"],
      ["prep", "story"],
      ["battle", "battle"],
      ["party", "gear"],
    ]) {
      const screens = [
        [gm, table + tab],
        [phone, sheet + sheetPage],
      ];
      for (const [page, screen] of screens) await page.goto(screen);
      for (let count = 0; count < ACTS_ON_A_SCREEN; count += 1) {
        for (const [page, screen] of screens) {
          if (page.url() === "about:blank") await page.goto(screen);
          const where = `seed ${SEED}, act ${count} at ${screen}`;
          expect(await page.locator("html[data-app]").getAttribute("data-cause"), where).toBeNull();
          await page.locator(".tap-cover:visible").waitFor({ state: "detached" });
          // The other device changes the page too, so it can't be compared with its reload.
          await act(page, random, where, () => page.reload());
        }
      }
    }
    for (const page of [gm, phone]) {
      await backupOf(page);
      await expect(page.getByText("could not be read")).toBeHidden();
    }
  });
}
