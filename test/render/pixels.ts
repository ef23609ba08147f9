import { createCanvas, loadImage } from "@napi-rs/canvas";

export async function pixelsOf(png: Uint8Array) {
  const image = await loadImage(png);
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const at = ({ x, y }) => `#${Buffer.from(pen.getImageData(Math.floor(x), Math.floor(y), 1, 1).data).toString("hex")}`;
  return { width, height, at };
}
