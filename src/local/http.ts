import type { IncomingMessage, ServerResponse } from "node:http";
import { LOOPBACK } from "../listen.ts";
import type { Attachment } from "./model.ts";

/** Keeps out other web pages, and names that were made to point at this machine. */
export function isFromHere({ headers, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, "localhost"].map((name) => `${name}:${socket.localPort}`);
  return (
    hosts.includes(headers.host ?? "") && (headers.origin === undefined || headers.origin === `http://${headers.host}`)
  );
}

/** Resolves to undefined if there is more than `limit`. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size > limit ? undefined : Buffer.concat(chunks);
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export function sendFile(response: ServerResponse, file: Pick<Attachment, "bytes" | "image"> | undefined): void {
  if (!file) return void response.writeHead(404).end();
  response
    .writeHead(200, {
      "content-type": file.image?.type ?? "application/octet-stream",
      "x-content-type-options": "nosniff",
      "cache-control": "private, max-age=3600",
    })
    .end(file.bytes);
}
