import { createCanvas, loadImage } from "@napi-rs/canvas";
import draw from "../../src/render/draw.ts";
import { frameBoard } from "../../src/render/server/board.ts";
import { perspectiveOf } from "../../src/web/studio/trace/perspective.ts";

/** Where the corners of the whole picture lie on the table, in shares of the photograph. */
const SLANT = [
  { x: 0.2, y: 0.06 },
  { x: 0.86, y: 0.11 },
  { x: 0.96, y: 0.9 },
  { x: 0.05, y: 0.95 },
];

/** One of our boards as if photographed at a slant and lit from one side, with the corners of its map. */
export async function photographOf(map) {
  const board = await loadImage(await draw({ picture: { kind: "map", map }, language: "en" }));
  const flat = createCanvas(board.width, board.height).getContext("2d");
  flat.drawImage(board, 0, 0);
  const { data } = flat.getImageData(0, 0, board.width, board.height);
  const photo = createCanvas(1200, 1500);
  const pen = photo.getContext("2d");
  pen.fillStyle = "#6b4a2f";
  pen.fillRect(0, 0, photo.width, photo.height);
  const pixels = pen.getImageData(0, 0, photo.width, photo.height);
  const out = pixels.data;
  const seenAt = perspectiveOf(SLANT);
  const { width, height } = board;
  const [across, down] = [1700, 2100];
  for (let n = 0; n < across * down; n++) {
    const [u, v] = [(n % across) / across, Math.floor(n / across) / down];
    const { x, y } = seenAt(u, v);
    const from = 4 * (Math.floor(v * height) * width + Math.floor(u * width));
    const to = 4 * (Math.floor(y * 1500) * 1200 + Math.floor(x * 1200));
    for (let channel = 0; channel < 3; channel++) out[to + channel] = data[from + channel] * (1 - 0.25 * u);
  }
  pen.putImageData(pixels, 0, 0);
  const frame = frameBoard(map, 0);
  const top = frame.top / frame.height;
  const corners = [seenAt(0, top), seenAt(1, top), seenAt(1, 1), seenAt(0, 1)];
  return { jpeg: photo.toBuffer("image/jpeg", 85), pixels, corners, window: frame.window };
}
