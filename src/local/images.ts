export interface ImageInfo {
  /** Such as `image/png`. */
  readonly type: string;
  readonly width: number;
  readonly height: number;
}

/** What a picture's header says, for the four kinds that Discord shows. */
export function imageInfo(bytes: Uint8Array): ImageInfo | undefined {
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (data.length < 30) return undefined;
  const head = data.toString("latin1", 0, 16);
  if (head.startsWith("\x89PNG"))
    return { type: "image/png", width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
  if (head.startsWith("GIF8")) return { type: "image/gif", width: data.readUInt16LE(6), height: data.readUInt16LE(8) };
  if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) return webp(data, head.slice(12));
  return head.startsWith("\xff\xd8") ? jpeg(data) : undefined;
}

function webp(data: Buffer, chunk: string): ImageInfo {
  const type = "image/webp";
  if (chunk === "VP8X") return { type, width: data.readUIntLE(24, 3) + 1, height: data.readUIntLE(27, 3) + 1 };
  if (chunk === "VP8 ") return { type, width: data.readUInt16LE(26) & 0x3fff, height: data.readUInt16LE(28) & 0x3fff };
  const bits = data.readUInt32LE(21);
  return { type, width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
}

function jpeg(data: Buffer): ImageInfo | undefined {
  for (let at = 2; at + 9 <= data.length; at += 2 + data.readUInt16BE(at + 2)) {
    const startsFrame = [0xffc0, 0xffc1, 0xffc2].includes(data.readUInt16BE(at));
    if (startsFrame) return { type: "image/jpeg", width: data.readUInt16BE(at + 7), height: data.readUInt16BE(at + 5) };
  }
  return undefined;
}
