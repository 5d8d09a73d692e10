// A photo as a phone's camera saves it, made in the browser so that none is kept in the project.

export const PLACE = "Taken at 12 Secret Lane";

/** Runs in the page. The left half is red and the right half blue, both grainy like a real photo. */
async function paint([width, height]) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  const image = context.createImageData(width, height);
  let seed = 1;
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    seed = (Math.imul(seed, 1_103_515_245) + 12_345) >>> 0;
    const [grain, shade] = [seed >>> 27, (Math.sin(pixel / width / 9) + 1) * 20];
    const isLeft = pixel % width < width / 2;
    image.data.set([grain + (isLeft ? 190 : 0), grain + shade, grain + (isLeft ? 0 : 190), 255], pixel * 4);
  }
  context.putImageData(image, 0, 0);
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return reader.result.split(",")[1];
}

/** An Exif segment that says to turn the picture a quarter clockwise, followed by `PLACE`. */
function exif() {
  const orientation = "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000";
  const body = Buffer.concat([Buffer.from("Exif\0\0"), Buffer.from(orientation, "hex"), Buffer.from(PLACE)]);
  return Buffer.concat([Buffer.from([0xff, 0xe1, 0, body.length + 2]), body]);
}

/** A file to pick. Once it is upright, its top half is red and its bottom half blue. */
export async function photo(page, width = 800, height = 600) {
  const jpeg = Buffer.from(await page.evaluate(paint, [width, height]), "base64");
  const buffer = Buffer.concat([jpeg.subarray(0, 2), exif(), jpeg.subarray(2)]);
  return { name: "me.jpg", mimeType: "image/jpeg", buffer };
}
