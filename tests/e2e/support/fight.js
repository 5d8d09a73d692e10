// The steps that set up a battle at a table and play it.
import { expect } from "@playwright/test";
import { dialog, fill, follow, tap } from "./steps.js";

export const HEROES = {
  Atomic: ["Sable", "Orrin", "Isaude", "Fitch"],
  Arcade: ["Dame Aldith", "Nettle", "Osk", "Vesper"],
};

export const turns = (gm) => gm.getByRole("region", { name: "Turns" });
export const row = (gm, name) =>
  gm.getByRole("list", { name: "Turn order" }).getByRole("listitem").filter({ hasText: name });

/** Adds NPCs such as "Drone ×4", and ticks them for a battle that has yet to start. */
export async function prepareFoes(gm, ...foes) {
  await follow(gm, "NPCs");
  for (const name of foes) {
    await tap(gm, "New NPC");
    await fill(gm, { Name: name });
    await tap(dialog(gm), /^Add/);
  }
  await follow(gm, "Battle");
  await gm.getByRole("heading", { name: "Who fights?" }).waitFor();
  for (const name of foes)
    for (const box of await gm.getByRole("checkbox", { name: name.split(" ")[0] }).all()) await box.check();
}

/** "Sable", or "Drone group". */
export async function whoseTurn(gm) {
  const heading = await turns(gm).getByRole("heading").innerText();
  return heading.match(/· (.*)'s turn/)[1];
}

/** Whether `control` is wholly in view, and nothing covers its middle. */
export async function expectInReach(control) {
  await expect(control).toBeInViewport({ ratio: 1 });
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await control.evaluate(isOnTop)).toBe(true);
}
