import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { LAN_HOST } from "../support/browser.js";
import {
  addGear,
  build,
  button,
  dialog,
  downloaded,
  enterAmount,
  field,
  fill,
  fixture,
  follow,
  importFile,
  jsonFile,
  linkFrom,
  nameAttempt,
  open,
  paste,
  pickMove,
  play,
  rows,
  stored,
  tap,
} from "../support/steps.js";
import { expect, test } from "../support/test.js";

const run = (...command) => execFileSync(command[0], command.slice(1), { encoding: "utf8", stdio: "pipe" });
const scan = (image) => run("zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", image).trim();

async function add(page, link, name) {
  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  expect(await stored(page)).toEqual({});
  await tap(page, "Add to my library");
  await follow(page, name);
}

test("a QR code on the screen opens the same character in a fresh profile @phone", async ({
  page,
  profile,
}, info) => {
  await open(page, "Mara");
  await tap(page, "Share");
  await expect(dialog(page)).toContainText("other devices can't open the link");
  await page.screenshot({ path: info.outputPath("screen.png") });
  const other = await profile();
  await add(other, scan(info.outputPath("screen.png")), "Mara Voss");
  await expect(button(other, "Roll Subterfuge +24")).toBeVisible();
});

const skills = Array.from({ length: 20 }, (_, index) => ({ name: `Craft number ${index}`, bonus: 2 }));
const weapons = ["Dagger", "Longbow"].map((name) => ({ name, damage: "d8", attributes: ["Dexterity"] }));
const crowded = {
  game: "arcade",
  name: "Polymath",
  skills,
  weapons,
  languages: [{ name: "Giant", bonus: 2 }],
  notes: "Busy.",
};

for (const [name, file] of [
  ["Жанна 李 <b>🎲", fixture("v1/file.json")],
  ["Polymath", jsonFile({ characters: [crowded] })],
  ["Wren Halloway", fileURLToPath(new URL("../../../src/format/examples.json", import.meta.url))],
]) {
  test(`${name} prints on one page, black on white, with a QR code that brings it back`, async ({
    profile,
  }, info) => {
    const page = await profile({ colorScheme: "dark" });
    await importFile(page, file);
    await follow(page, name);
    const link = await linkFrom(page);
    for (const format of ["A4", "Letter"]) {
      const path = info.outputPath(format);
      await page.pdf({ path: `${path}.pdf`, format, printBackground: true });
      expect(run("pdfinfo", `${path}.pdf`)).toMatch(/Pages: +1\n/);
      expect(run("pdftotext", `${path}.pdf`, "-")).toContain(name.split(" ")[0]);
      run("pdftoppm", "-r", "150", "-png", "-singlefile", `${path}.pdf`, path);
      expect(scan(`${path}.png`)).toBe(link);
    }
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("color", "rgb(0, 0, 0)");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await add(await profile(), link, name);
  });
}

for (const name of ["Жанна", "李小龙", "إدريس بن علي", "🧙‍♀️🎲", `<img src=x onerror="alert(1)">&amp;`]) {
  test(`the name ${name} stays text by storage, link, file, paste, log and print`, async ({
    page,
    profile,
  }) => {
    await page.goto("./#/new/atomic");
    await tap(page, "Start blank");
    await fill(page, { Name: name });
    await page.reload();
    const linked = await profile();
    await add(linked, await linkFrom(page), name);
    await tap(linked, `More for ${name}`);
    const file = await downloaded(linked, () => tap(linked, "Export file"));
    expect(file.name).toMatch(/^skillwright-[^<>"&/]+\.json$/);
    const pasted = await profile();
    await pasted.goto("./");
    await paste(pasted, `Here you go:\n${file.text}\nHave fun`);
    await tap(pasted, "Add to my library");
    await follow(pasted, name);
    await nameAttempt(pasted, name);
    await tap(pasted, "Roll Social +0");
    await expect(rows(pasted, "Rolls")).toContainText([name]);
    await pasted.emulateMedia({ media: "print" });
    await expect(pasted.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(pasted.locator("img")).toHaveCount(0);
  });
}

test("a newer link updates mine, keeps my notes and can be undone; an older one does not", async ({
  page,
  profile,
}) => {
  const other = await profile();
  await open(page, "Mara");
  await follow(page, "Story");
  await fill(page, { Notes: "My secret" });
  const older = await linkFrom(page);
  await add(other, older, "Mara Voss");
  await follow(other, "Story");
  await expect(field(other, "Notes")).toHaveValue("");
  await build(other);
  await tap(other, "Increase Level");

  await page.goto(await linkFrom(other));
  await expect(page.getByText("Newer", { exact: true })).toBeVisible();
  await expect(page.getByRole("row", { name: "Level 7 8" })).toBeVisible();
  await tap(page, "Update my copy");
  await page.goto(older);
  await expect(page.getByText("Older", { exact: true })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Keep only mine" })).toBeChecked();
  await follow(page, "Characters");
  await follow(page, "Mara");
  await follow(page, "Story");
  await expect(field(page, "Notes")).toHaveValue("My secret");
  await build(page);
  await expect(field(page, "Level")).toHaveValue("8");
  await page.getByRole("button", { name: "Undo Update from a link" }).click();
  await expect(field(page, "Level")).toHaveValue("7");
});

test("when two devices both changed a build, neither loses its work", async ({ page, profile }) => {
  const tablet = await profile();
  await open(page, "Mara");
  await add(tablet, await linkFrom(page), "Mara Voss");
  await build(page);
  await tap(page, "Increase Level");
  await build(tablet, "Traits");
  await tap(tablet, "Increase Body");
  await page.goto(await linkFrom(tablet));
  await expect(page.getByText("Both changed")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Keep both, as two copies" })).toBeChecked();
  await tap(page, "Merge");
  for (const name of [/Mara Voss.*Level 7.*other version/, /Mara Voss.*Level 8/])
    await expect(page.getByRole("link", { name })).toBeVisible();
});

test("a large character shares whole with a shorter QR code, and can start someone else's", async ({
  page,
  profile,
}) => {
  const notes = Array.from({ length: 600 }, (_, index) => ((index * 7919) ** 2).toString(36)).join(" ");
  await importFile(page, jsonFile({ characters: [{ id: "tome", name: "Tome", game: "atomic", notes }] }));
  await follow(page, "Tome");
  await tap(page, "Share");
  await page.getByRole("checkbox", { name: "Include my notes" }).check();
  await expect(dialog(page)).toContainText("the code leaves out the notes");
  const other = await profile();
  await other.goto(await field(page, "Link").inputValue());
  await tap(other, "Start my own from this");
  await build(other, "Extras");
  await expect(field(other, "Notes")).toHaveValue(notes);
  expect(other.url()).not.toContain("tome");
});

test("a code that leaves text out says so, and the whole link fills it in", async ({
  page,
  profile,
}, info) => {
  const text = Array.from({ length: 200 }, (_, index) => ((index * 7919) ** 2).toString(36)).join(" ");
  const powers = [{ name: "Litany", text, dice: "2d6" }];
  await importFile(page, jsonFile({ characters: [{ name: "Tome", game: "atomic", powers }] }));
  await follow(page, "Tome");
  await tap(page, "Share");
  await expect(dialog(page)).toContainText("leaves out notes, descriptions and most gear");
  await page.screenshot({ path: info.outputPath("screen.png") });
  const other = await profile();
  await add(other, scan(info.outputPath("screen.png")), "Tome");
  await other.goto(await field(page, "Link").inputValue());
  await tap(other, "Update my copy");
  await follow(other, "Tome");
  await follow(other, "Battle");
  await pickMove(other, "Litany");
  await expect(other.getByText(text)).toBeVisible();
});

test("a large sheet that comes back by its shortened code loses no gear and regains none", async ({
  page,
  profile,
}, info) => {
  const text = Array.from({ length: 200 }, (_, index) => ((index * 7919) ** 2).toString(36)).join(" ");
  const powers = [{ name: "Litany", text, dice: "2d6" }];
  await importFile(page, jsonFile({ characters: [{ name: "Tome", game: "atomic", powers }] }));
  await follow(page, "Tome");
  await follow(page, "Gear");
  for (const name of ["Potion", "Rope", "Lamp"]) await addGear(page, name);
  const other = await profile();
  await add(other, await linkFrom(page), "Tome");

  const drop = async (name) => {
    await follow(page, "Gear");
    await tap(page, `Edit ${name}`);
    await tap(page, `Remove ${name}`);
  };
  const levelUp = async (device) => {
    await build(device);
    await tap(device, "Increase Level");
    await play(device);
  };
  const update = async (device, link) => {
    await device.goto(link);
    await expect(device.getByText("Newer", { exact: true })).toBeVisible();
    await tap(device, "Update my copy");
    await follow(device, "Tome");
    await follow(device, "Gear");
  };

  await drop("Potion");
  await levelUp(page);
  await tap(page, "Share");
  await expect(dialog(page)).toContainText("leaves out notes, descriptions and most gear");
  await page.screenshot({ path: info.outputPath("screen.png") });
  await tap(page, "Close");
  await update(other, scan(info.outputPath("screen.png")));
  await levelUp(other);
  await page.goto(await linkFrom(other));
  await expect(page.getByRole("row", { name: "Level 2 3" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Potion" })).toHaveCount(0);
  await tap(page, /^(Merge|Update my copy)$/);
  await follow(page, "Tome");

  await drop("Rope");
  await update(other, await linkFrom(page));
  for (const device of [page, other]) {
    await expect(field(device, "Lamp quantity")).toHaveValue("1");
    for (const name of ["Potion", "Rope"]) await expect(field(device, `${name} quantity`)).toHaveCount(0);
    await follow(device, "Battle");
    await pickMove(device, "Litany");
    await expect(device.getByText(text)).toBeVisible();
  }
});

test("“Start my own from this” takes neither the other player's name nor their wounds", async ({
  page,
  profile,
}) => {
  const mara = { name: "Mara", game: "atomic", level: 7, player: "Ana" };
  await importFile(page, jsonFile({ version: 2, characters: [mara] }));
  await follow(page, "Mara");
  await follow(page, "Battle");
  await enterAmount(page, "Hurt", 7);
  const other = await profile();
  await other.goto(await linkFrom(page));
  await expect(other.getByRole("main")).toContainText("Ana");
  await tap(other, "Start my own from this");
  await expect(field(other, "Level")).toHaveValue("7");
  await expect(field(other, "Player")).toHaveValue("");
  await play(other);
  await follow(other, "Battle");
  await expect(button(other, /^Hit Points (\d+) of \1$/)).toBeVisible();
});

test("several links are pasted amid chat, and a faulty one is named", async ({ page, profile }) => {
  await open(page, "Mara");
  const mara = await linkFrom(page);
  await follow(page, "Characters");
  await follow(page, "Ysolde");
  const ysolde = await linkFrom(page);
  const other = await profile();
  await other.goto(mara.slice(0, -12));
  await expect(other.getByRole("alert")).toContainText("cut short");
  await follow(other, "Go to my characters");
  await paste(other, `${mara} and ${ysolde.slice(0, -1)}x`);
  await expect(other.getByRole("alert")).toContainText("Link 2: This link was altered");
  await expect(dialog(other)).toContainText("Mara Voss");
  await tap(other, "Close");
  await paste(other, `Ana: mine (${mara}).\nBo: ${ysolde}, thanks!`);
  await tap(other, "Add to my library");
  await expect(other.getByRole("link", { name: /Mara Voss|Ysolde/ })).toHaveCount(2);
});

test("a faulty file names its fault and adds nothing", async ({ page }) => {
  await page.goto("./");
  await field(page, "Import file").setInputFiles(
    jsonFile({ characters: [{ game: "arcade" }, { game: "atomic", name: "Odo", levle: 3 }] }),
  );
  await expect(page.getByRole("alert")).toContainText(
    "At characters[1], in “Odo”: There is no field “levle”. Did you mean “level”?",
  );
  expect(await stored(page)).toEqual({});
});

test("plain HTTP rolls, saves and copies, and tells players to take a file home", async ({
  page,
  site,
  profile,
}) => {
  await open(page, "Mara", site.url.replace("localhost", LAN_HOST));
  await tap(page, "Roll Social +8");
  await page.reload();
  await expect(rows(page, "Rolls")).toHaveCount(1);

  await tap(page, "Share");
  const link = await field(page, "Link").inputValue();
  await tap(page, "Copy");
  await expect(dialog(page)).toContainText("Copied.");
  await tap(page, "Close");
  await follow(page, "Characters");
  await expect(page.getByText("Download a backup to keep your characters.")).toBeVisible();
  await page.getByLabel(/^Paste/).press("ControlOrMeta+v");
  await expect(page.getByLabel(/^Paste/)).toHaveValue(link);
  await add(await profile(), link, "Mara Voss");
});

test("an open link's preview follows what another tab does", async ({ page }) => {
  await open(page, "Mara");
  const other = await page.context().newPage();
  await other.goto(await linkFrom(page));
  await expect(other.getByText("Already here")).toBeVisible();
  await build(page);
  await tap(page, "Level up");
  await expect(other.getByText("Older", { exact: true })).toBeVisible();
  await expect(button(other, "Keep what I have")).toBeVisible();
});
