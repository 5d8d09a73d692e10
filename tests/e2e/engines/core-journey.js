// Build, roll, reload, share, fight and join a live table, in the engines that Playwright cannot fetch everywhere.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { aedes } from "../support/relays.js";
import { freePort, serve } from "../support/server.js";

const shell = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();

const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: () => ({ browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: () => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": {
        binary: shell("ls /usr/lib/*/webkit2gtk-*/MiniBrowser | head -n 1"),
        args: ["--automation"],
      },
    }),
  },
};

/** Runs `journey` in a fresh profile. */
async function inProfile({ driver, capabilities }, journey) {
  const port = await freePort();
  const process = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 30_000);
    const browser = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities(capabilities())
      .build();
    try {
      return await journey(controls(browser));
    } finally {
      await browser.quit();
    }
  } finally {
    process.kill();
  }
}

function controls(browser) {
  const find = (path) => browser.wait(until.elementLocated(By.xpath(path)), 30_000, path);
  const inReach = "[ancestor::dialog or not(//dialog)]";
  const named = (name) =>
    find(
      `//*[self::button or self::a]${inReach}[starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")]`,
    );
  return {
    browser,
    find,
    named,
    field: (label) => find(`//*[@id=//label[.="${label}"]/@for]`),
    async tap(name) {
      const control = await named(name);
      await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
      await find('//*[@class="tap-cover" and @hidden]');
      await control.click();
    },
  };
}

const lastRoll = '//ol[@aria-label="Rolls"]/li[1]';

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`the core journey in ${name}`, async (context) => {
    const site = await serve();
    context.after(site.stop);

    const link = await inProfile(engine, async ({ browser, find, field, tap }) => {
      context.diagnostic(`${name} ${(await browser.getCapabilities()).getBrowserVersion()}`);
      await browser.get(site.url);
      await tap("New Atomic character");
      await tap("Start blank");
      await (await field("Name")).sendKeys("Pip the Bold");
      for (const step of [
        "Neutral",
        "Traits",
        "Increase Body",
        "Increase Body",
        "Points",
        "Increase Athletics points",
        "Play",
        "Roll Athletics +3",
      ])
        await tap(step);
      const rolled = await (await find(lastRoll)).getAttribute("textContent");
      assert.match(rolled, /\d+ \+ 1 Body \+ 1 point \+ 1 Neutral = \d+/);
      await browser.navigate().refresh();
      assert.equal(await (await find(lastRoll)).getAttribute("textContent"), rolled);
      await tap("Share");
      return (await field("Link")).getAttribute("value");
    });

    await inProfile(engine, async ({ browser, find, tap }) => {
      await browser.get(link);
      for (const step of ["Add to my library", "Pip the Bold", "Roll Athletics +3"]) await tap(step);
      assert.match(await (await find(lastRoll)).getAttribute("textContent"), /Athletics vs Moderate 17/);
    });
  });

  test(`a live table and a fight in ${name}`, async (context) => {
    const [site, relay] = [await serve(), await aedes()];
    context.after(site.stop);
    context.after(relay.stop);

    await inProfile(engine, async (gm) => {
      await gm.browser.get(site.url);
      for (const step of ["Atomic demo table", "Go live", "Use another relay"]) await gm.tap(step);
      await (await gm.field("Relay address")).sendKeys(relay.address);
      await gm.tap("Connect");
      const invitation = await (await gm.field("Link")).getAttribute("value");
      await gm.tap("Close");

      await inProfile(engine, async (player) => {
        await player.browser.get(invitation);
        for (const step of ["Sable", "Join…", "Join as Sable"]) await player.tap(step);
        for (const step of ["Admit Sable", "Call it"]) await gm.tap(step);
        await player.tap("Roll +11 for the GM");
        await gm.find(`${lastRoll}[contains(., "Sable") and contains(., "Perception")]`);

        for (const step of ["Battle", "Low blow", "Roll Low blow"]) await player.tap(step);
        await gm.find(`${lastRoll}[contains(., "Low blow")]`);
        for (const step of ["Hurt", "7", "Hurt"]) await player.tap(step);
        await player.named("Hit Points 56 of 63");
        for (const step of ["Battle", "Tick every NPC", "Start the battle"]) await gm.tap(step);
        await gm.find('//li[contains(., "Sable") and contains(., "56 of 63")]');
      });
    });
  });
}
