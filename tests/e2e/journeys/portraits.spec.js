import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { gather } from "../support/live.js";
import { PLACE, photo } from "../support/photo.js";
import { aedes } from "../support/relays.js";
import { downloaded, field, follow, importFile, linkFrom, startAs, stored, tap } from "../support/steps.js";
import { expect, test } from "../support/test.js";

/** A portrait is decorative, and so has no role or name. */
const portraits = (scope) => scope.locator(".emblem img");

async function addPortrait(page, sliders = {}) {
  await follow(page, "Story");
  await field(page, "Add a portrait").setInputFiles(await photo(page));
  for (const [label, value] of Object.entries(sliders)) await field(page, label).fill(value);
  await tap(page, "Use this portrait");
  await expect(portraits(page).first()).toBeVisible();
}

/** Runs in the page. */
async function middleColour(image) {
  await image.decode();
  const context = new OffscreenCanvas(256, 256).getContext("2d");
  context.drawImage(image, 0, 0);
  const [red, , blue] = context.getImageData(128, 128, 1, 1).data;
  return red > blue ? "red" : "blue";
}

test("a portrait is upright, cropped, small and anonymous, and is in files but not in links @phone", async ({
  page,
  profile,
}) => {
  await startAs(page, "Atomic", "Tinker", "Juno");
  const linkBefore = await linkFrom(page);
  await addPortrait(page, { Zoom: "4", "Up or down": "1" });
  await page.reload();
  expect(await portraits(page).first().evaluate(middleColour)).toBe("blue");
  await expect(page.getByText("Changed since shared")).toBeHidden();
  const link = await linkFrom(page);
  expect(link.length).toBeLessThan(linkBefore.length + 150);

  await tap(page, "More for Juno");
  const file = await downloaded(page, () => tap(page, "Export file"));
  const jpeg = Buffer.from(JSON.parse(file.text).characters[0].portrait.split(",")[1], "base64");
  expect(jpeg.length).toBeLessThanOrEqual(12_000);
  for (const trace of [PLACE, "Exif"]) expect(jpeg.includes(trace)).toBe(false);

  const other = await profile();
  await importFile(other, file.path);
  await expect(portraits(other.getByRole("link", { name: "Juno" }))).toBeVisible();
  await other.goto(link);
  await expect(other.getByText("Already here")).toBeVisible();
});

test("a file that is no picture, is cut short or is huge gets a refusal, and changes nothing", async ({
  page,
}, info) => {
  await startAs(page, "Arcade", "Bard", "Lio");
  await follow(page, "Story");
  const { buffer } = await photo(page);
  const path = info.outputPath("photo.jpg");
  const size = buffer.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  const before = await stored(page);
  for (const [bytes, refusal] of [
    [Buffer.from("Dear diary"), "not a picture"],
    [Buffer.from(buffer).fill(0xee, size, size + 4), "over 64 megapixels"],
    [buffer.subarray(0, size + 20), "not a picture"],
    [Buffer.alloc(31_000_000), "over 30 MB"],
  ]) {
    writeFileSync(path, bytes);
    await field(page, "Add a portrait").setInputFiles(path);
    await expect(page.getByRole("alert")).toContainText(refusal);
    await tap(page, "Dismiss");
  }
  expect(await stored(page)).toEqual(before);
});

test("a new hero prints whole on one page, with their portrait", async ({ page }, info) => {
  await startAs(page, "Atomic", "Tinker", "Juno");
  await addPortrait(page);
  const path = info.outputPath("sheet.pdf");
  await page.pdf({ path, format: "Letter" });
  const run = (command, ...options) => execFileSync(command, options, { encoding: "utf8" });
  expect(run("pdfinfo", path)).toMatch(/Pages: +1\n/);
  expect(run("pdfimages", "-list", path)).toMatch(/image +256 +256/);
  const text = run("pdftotext", path, "-");
  for (const word of ["Wrench", "Flash bomb", "Weaponsmith", "Toolkit", "Goal:"])
    expect(text).toContain(word);
});

test("a live table gets a portrait, and loses it when it is removed", async ({ profile, run }) => {
  const [gm, phone] = await gather({ profile }, "Atomic", await run(aedes), ["Sable"]);
  await addPortrait(phone);
  await expect(portraits(gm).first()).toBeVisible();
  await tap(phone, "Remove the portrait");
  await expect(portraits(gm)).toHaveCount(0);
});
