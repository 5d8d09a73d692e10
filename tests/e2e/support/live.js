// The steps that start a live table and join it.
import { expect } from "@playwright/test";
import { PHONE } from "./browser.js";
import { demo, dialog, field, fill, tap } from "./steps.js";

export const strip = (page) => page.getByRole("region", { name: "Live table" });

export async function connect(gm, address, more = {}) {
  await tap(gm, "Go live");
  await tap(gm, "Use another relay");
  await fill(gm, { "Relay address": address, ...more });
  await tap(gm, "Connect");
}

/** The invitation that follows going live, whose dialog this closes. */
export async function invitationShown(gm) {
  const link = await field(gm, "Link").inputValue();
  await tap(dialog(gm), "Close");
  return link;
}

/** Goes live, and gives the invitation. */
export async function goLive(gm, address, more) {
  await connect(gm, address, more);
  return invitationShown(gm);
}

/** `player` takes the pre-made hero `name`, and the GM admits them. */
export async function joinAsHero(gm, player, invitation, name) {
  await player.goto(invitation);
  await player.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  await tap(player, "Join…");
  await tap(player, `Join as ${name}`);
  await tap(gm, `Admit ${name}`);
  await expect(strip(player)).toContainText("Live ·");
}

/** A live demo table, and a phone for each of the heroes `names`. Gives the GM, and then the players. */
export async function gather({ profile }, game, relay, names) {
  const gm = await profile();
  await demo(gm, game);
  const invitation = await goLive(gm, relay.address);
  const players = [];
  for (const name of names) {
    players.push(await profile({ viewport: PHONE }));
    await joinAsHero(gm, players.at(-1), invitation, name);
  }
  return [gm, ...players];
}
