// What visitors are sent, each thing made once for all of them.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { FastifyReply, FastifyRequest } from "fastify";
import { folderOf } from "./entrance.ts";

export interface Answer {
  readonly type: string;
  readonly bytes: Buffer;
  /** Absent for what is packed already. */
  readonly packed?: Buffer;
  readonly etag: string;
}

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

export function answerOf(extension: string, content: string | Uint8Array): Answer {
  const bytes = Buffer.from(content);
  const isPacked = extension === ".png" || extension === ".woff2";
  return {
    type: TYPES[extension] ?? "application/octet-stream",
    bytes,
    packed: isPacked ? undefined : gzipSync(bytes),
    etag: `W/"${createHash("sha256").update(bytes).digest("base64url").slice(0, 22)}"`,
  };
}

export function sendAnswer(request: FastifyRequest, reply: FastifyReply, answer: Answer): FastifyReply {
  const { type, bytes, packed, etag } = answer;
  reply.headers({ etag, vary: "accept-encoding" });
  if (reply.statusCode === 200 && request.headers["if-none-match"] === etag) return reply.code(304).send();
  if (!packed || !request.headers["accept-encoding"]?.includes("gzip")) return reply.type(type).send(bytes);
  return reply.type(type).header("content-encoding", "gzip").send(packed);
}

/** A page's files, each read and packed when it is first asked for. */
export class Bundle {
  private readonly answers = new Map<string, Answer>();
  private names: readonly string[] | undefined;
  private page: string | undefined;

  constructor(private readonly name: string) {}

  get html(): string {
    this.page ??= readFileSync(join(folderOf(this.name), "index.html"), "utf8");
    return this.page;
  }

  asset(file: string): Answer | undefined {
    const folder = join(folderOf(this.name), "assets");
    this.names ??= readdirSync(folder);
    if (this.names.includes(file) && !this.answers.has(file))
      this.answers.set(file, answerOf(extname(file), readFileSync(join(folder, file))));
    return this.answers.get(file);
  }
}
