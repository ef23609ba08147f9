// Encoding is synchronous: an asynchronous encoder would run outside the worker, and so not at its low priority.
import { constants, crc32, deflateSync } from "node:zlib";
import { type Canvas, PngFilter } from "@napi-rs/canvas";
import type { Bitmap } from "./bitmap.ts";
import { INKS } from "./inks.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** Eight bits a pixel, from a palette, with the standard compression and filters, not interlaced. */
const INDEXED = Buffer.of(8, 3, 0, 0, 0);
const PALETTE = chunk("PLTE", Buffer.from(INKS.flat()));
/** With the chunks around it, this makes 300 KiB. */
const MOST_BYTES = 299 * 1024;
/** In pixels. A crop is far from the limit, so it gets the quickest method, which takes a seventh more bytes. */
const SMALL = 400_000;
const END = Buffer.from("0000000049454e44ae426082", "hex");

/** A bitmap's rows are a PNG's already, so they only need deflating. */
export function bitmapPng({ width, height, rows }: Bitmap): Buffer {
  const header = chunk("IHDR", Buffer.concat([word(width), word(height), INDEXED]));
  const strategy = rows.length < SMALL ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
  const deflated = (level: number): Buffer => deflateSync(rows, { level, strategy, chunkSize: MOST_BYTES });
  const quick = deflated(1);
  // Trying harder saves a sixth and takes three times as long, so it is kept for large and rough maps.
  const data = chunk("IDAT", quick.length > MOST_BYTES ? deflated(6) : quick);
  return Buffer.concat([SIGNATURE, header, PALETTE, data, END]);
}

/** Flat colours compress better without PNG's row filters, and far faster. */
export function canvasPng(canvas: Canvas): Buffer {
  return canvas.encodeSync("png", { compressionLevel: 1, filters: PngFilter.None });
}

function chunk(type: string, data: Uint8Array): Buffer {
  return Buffer.concat([word(data.length), Buffer.from(type), data, word(crc32(data, crc32(type)))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
