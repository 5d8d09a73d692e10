import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { dialog, field, open, tap } from "../support/steps.js";
import { expect, test } from "../support/test.js";

const [WIDTH, HEIGHT] = [1280, 720];

/** A picture of Mara Voss's QR code, as a PNG. */
async function code(page) {
  await open(page, "Mara Voss");
  await tap(page, "Share");
  return page.getByRole("img", { name: "QR code" }).screenshot();
}

/** A video of one frame, in which `png` is held at a slant over a grey table. */
async function video(page, png) {
  const shades = await page.evaluate(
    async ([bytes, width, height]) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.fillStyle = "#777";
      canvas.fillRect(0, 0, width, height);
      canvas.translate(width / 2, height / 2);
      canvas.rotate(0.2);
      canvas.drawImage(picture, -260, -260, 520, 520);
      return canvas
        .getImageData(0, 0, width, height)
        .data.filter((_, index) => index % 4 === 0)
        .join();
    },
    [[...png], WIDTH, HEIGHT],
  );
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  return Buffer.concat([Buffer.from(header), Buffer.from(shades.split(",").map(Number)), noColour]);
}

test("the camera is asked for only on a tap, reads a code, and is then turned off", async ({
  page,
  site,
}, info) => {
  const file = info.outputPath("code.y4m");
  writeFileSync(file, await video(page, await code(page)));
  const camera = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${file}`];
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...camera] });
  try {
    const tablet = await browser.newPage({ permissions: ["camera"] });
    await tablet.addInitScript(() => {
      const real = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      window.streams = [];
      navigator.mediaDevices.getUserMedia = async (wanted) => streams[streams.push(await real(wanted)) - 1];
    });
    const areOn = () => tablet.evaluate(() => window.streams.map((stream) => stream.active));
    await tablet.goto(site.url);
    await field(tablet, "Import file").waitFor();
    expect(await areOn()).toEqual([]);
    await tap(tablet, "Scan a code");
    await expect(tablet.getByRole("heading", { level: 1 })).toHaveText("Mara Voss");
    await expect.poll(areOn).toEqual([false]);
  } finally {
    await browser.close();
  }
});

test("with no camera, a picture of a code is read, and one without a code is refused", async ({
  page,
  profile,
}) => {
  const picture = (buffer) => ({ name: "picture.png", mimeType: "image/png", buffer });
  const png = await code(page);
  const tablet = await profile();
  await tablet.goto("./#/backup");
  const plain = await tablet.screenshot();
  await tap(tablet, "Scan a code");
  await expect(dialog(tablet)).toContainText("The camera is not allowed, or there is none");
  await field(tablet, "Read a picture of a code").setInputFiles(picture(plain));
  await expect(dialog(tablet)).toContainText("No code can be read in that picture");
  await field(tablet, "Read a picture of a code").setInputFiles(picture(png));
  await expect(tablet.getByRole("heading", { level: 1 })).toHaveText("Mara Voss");
});
