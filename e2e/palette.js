import { crc32, deflateSync } from "node:zlib";

/** A screenshot of flat colours as a PNG with a palette of its commonest, which is a third of the size. */
export async function withPalette(page, png) {
  const { width, height, palette, rows } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const pixels = new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer);
    const counts = new Map();
    for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    const colours = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
    const rgb = (pixel) => [0, 8, 16].map((shift) => (pixel >> shift) & 255);
    const palette = colours.slice(0, 128).map(rgb);
    const nearest = (pixel) => {
      const distances = palette.map((own) => Math.hypot(...rgb(pixel).map((value, i) => value - own[i])));
      return distances.indexOf(Math.min(...distances));
    };
    const index = new Map(colours.map((pixel) => [pixel, nearest(pixel)]));
    const row = (y) => Array.from(pixels.subarray(y * width, (y + 1) * width), (pixel) => index.get(pixel));
    // Each row begins with its filter: none.
    return {
      width,
      height,
      palette,
      rows: Array.from({ length: height }, (_, y) => String.fromCharCode(0, ...row(y))),
    };
  }, png.toString("base64"));
  return Buffer.concat([
    png.subarray(0, 8),
    chunk("IHDR", Buffer.from([...word(width), ...word(height), 8, 3, 0, 0, 0])), // 8 bits, with a palette
    chunk("PLTE", Buffer.from(palette.flat())),
    chunk("IDAT", deflateSync(Buffer.from(rows.join(""), "latin1"), { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

const word = (n) => Buffer.from([n >>> 24, n >>> 16, n >>> 8, n]);

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}
