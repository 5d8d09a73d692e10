import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE, TABLET } from "./support/browser.js";

export default defineConfig({
  testDir: "journeys",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: { launchOptions, actionTimeout: 10_000 },
  projects: [
    { name: "tablet", use: { viewport: TABLET, hasTouch: true } },
    { name: "phone", grep: /@phone/, use: { viewport: PHONE, hasTouch: true, isMobile: true } },
  ],
});
