// Retakes the screenshots of the README and of the manifest from dist/.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions, scriptableDice } from "./support/browser.js";
import { serve } from "./support/server.js";
import { follow, rollWith, tap } from "./support/steps.js";

const FOR_THE_MANIFEST = { table: "public/screenshot-wide.jpg", phone: "public/screenshot-narrow.jpg" };

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function take(name, options, steps) {
  const page = await browser.newPage({ baseURL: site.url, reducedMotion: "reduce", ...options });
  await page.addInitScript(scriptableDice);
  await page.goto("./");
  await steps(page);
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  const paths = [`docs/images/${name}.png`, FOR_THE_MANIFEST[name]].filter(Boolean);
  for (const path of paths)
    await page.screenshot({ path: fileURLToPath(new URL(`../../${path}`, import.meta.url)) });
}

await take("play", { viewport: { width: 1180, height: 700 } }, async (page) => {
  await follow(page, "Try an example");
  await rollWith(page, "Roll Perception +9", 11);
  await rollWith(page, "Roll Social +14", 20);
});

await take("table", { viewport: { width: 1180, height: 820 }, colorScheme: "dark" }, async (page) => {
  await tap(page, "Atomic demo table");
  await rollWith(page, "Roll for Fitch +15", 14);
  await tap(page, "Next step");
  await page.getByRole("checkbox", { name: "Everyone rolls" }).check();
  await rollWith(page, "Roll for Isaude +15", 20);
  await rollWith(page, "Roll for Orrin +3", 6);
});

await take("phone", { viewport: { width: 390, height: 664 }, colorScheme: "dark" }, async (page) => {
  await page.getByRole("button", { name: "Tamsin Oakhand" }).click();
  await tap(page, "Hard 20");
  await rollWith(page, "Roll Survival +7", 16);
});

await browser.close();
await site.stop();
