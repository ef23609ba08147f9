import { randomUUID } from "node:crypto";
import { extname } from "node:path";
import type { RequestData } from "discord.js";

export interface Upload {
  /** One of our own making, and so safe in a header. */
  readonly name: string;
  readonly data: Uint8Array;
}

const MEDIA_TYPES: Readonly<Record<string, string>> = { ".png": "image/png", ".gif": "image/gif" };

/**
 * A request with its files, as one multipart body. discord.js would pass each file through a Blob and a stream, and
 * those copies, with the collections that they force, add about a seventh to the CPU that a turn takes.
 */
export function withUploads(body: object, files: readonly Upload[] = []): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const part = (disposition: string, type: string, data: Uint8Array): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    data,
    Buffer.from("\r\n"),
  ];
  const parts = [
    ...part('name="payload_json"', "application/json", Buffer.from(JSON.stringify(body))),
    ...files.flatMap(({ name, data }, n) =>
      part(`name="files[${n}]"; filename="${name}"`, MEDIA_TYPES[extname(name)] ?? "application/octet-stream", data),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ];
  return {
    body: Buffer.concat(parts),
    passThroughBody: true,
    headers: { "Content-Type": `multipart/form-data; boundary=${boundary}` },
  };
}
