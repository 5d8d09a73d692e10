// Fixtures: a host for the release build, and profiles that fail a test on any stray error or request.
import { test as base, expect } from "@playwright/test";
import { scriptableDice } from "./browser.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** Opens a page in a profile of its own, as on another device. */
  profile: async ({ browser }, use) => {
    const contexts = [];
    const problems = [];
    await use(async ({ expectErrors, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await context.addInitScript(scriptableDice);
      context.on("request", (request) => {
        if (!/^(blob:)?http:\/\/(localhost|127\.0\.0\.1|table\.test):/.test(request.url()))
          problems.push(request.url());
      });
      context.on("page", (page) =>
        page.on(
          "websocket",
          (socket) => /^wss?:\/\/127\.0\.0\.1:/.test(socket.url()) || problems.push(socket.url()),
        ),
      );
      if (!expectErrors) {
        context.on("weberror", (error) => problems.push(error.error().stack));
        context.on(
          "console",
          (line) => /Content.Security.Policy/i.test(line.text()) && problems.push(line.text()),
        );
      }
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },

  page: async ({ profile }, use) => use(await profile()),

  /** Starts a broker or a host, which stops with the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  run: async ({}, use) => {
    const relays = [];
    await use(async (start, options) => relays[relays.push(await start(options)) - 1]);
    for (const relay of relays) await relay.stop();
  },
});
