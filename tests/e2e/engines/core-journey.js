// Build, roll, reload, share and open the link, in the engines that Playwright cannot fetch everywhere.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";

import { test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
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
  const named = (name) =>
    find(`//*[self::button or self::a][@aria-label="${name}" or starts-with(normalize-space(), "${name}")]`);
  return {
    browser,
    find,
    field: (label) => find(`//*[@id=//label[.="${label}"]/@for]`),
    async tap(name) {
      const control = await named(name);
      await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
      await find('//*[@class="shield" and @hidden]');
      await control.click();
    },
  };
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`the core journey in ${name}`, async (context) => {
    const site = await serve();
    context.after(site.stop);
    const lastRoll = '//ol[@aria-label="Rolls"]/li[1]';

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
}
