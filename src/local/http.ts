import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { LOOPBACK } from "../listen.ts";
import { packagePath } from "../util/package-path.ts";
import type { Attachment } from "./model.ts";

const PAGE_TYPES: Readonly<Record<string, string>> = {
  html: "text/html; charset=utf-8",
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  svg: "image/svg+xml",
  png: "image/png",
};
const PAGE_POLICY = "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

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

/** Sends a file of the local table's page or of the set-up page. */
export async function sendPageFile(response: ServerResponse, page: "local" | "setup", path: string): Promise<void> {
  const [, file, extension = ""] = /^\/([a-z-]+\.(\w+))$/.exec(path === "/" ? "/index.html" : path) ?? [];
  const type = Object.hasOwn(PAGE_TYPES, extension) && PAGE_TYPES[extension];
  const content = type && (await readFile(packagePath(`dist/src/${page}/page/${file}`)).catch(() => undefined));
  if (!content) return void response.writeHead(404).end();
  response.writeHead(200, { "content-type": type, "content-security-policy": PAGE_POLICY }).end(content);
}
