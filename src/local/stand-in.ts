import { randomUUID } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { LOOPBACK, listen, shut } from "../listen.ts";
import { newApplication } from "./application.ts";
import type { Upload } from "./attachments.ts";
import { Directory } from "./directory.ts";
import { NameTaken } from "./emojis.ts";
import { Gateway } from "./gateway.ts";
import { isFromHere, readBody, sendFile, sendJson } from "./http.ts";
import { Interactions } from "./interactions.ts";
import { ApiError, type Channel, type Guild, invalid, isThread } from "./model.ts";
import { type Inspector, openApiInspector } from "./openapi.ts";
import { RateLimits } from "./rate-limits.ts";
import { type Call, Routes } from "./routes.ts";
import { wireChannel, wireGuild } from "./wire.ts";

const LARGEST_REQUEST = 25 * 1024 * 1024;
/** A request that gets one of these is a bug in the bot, whatever the circumstances. */
const BOT_FAULTS = [0, 50006, 50035, 40005];
const BAD_GATEWAY_PAGE =
  "<html><head><title>502 Bad Gateway</title></head><body><h1>502 Bad Gateway</h1></body></html>";

const BANNED_PAGE = "<html><head><title>Access denied</title></head><body>Error 1020</body></html>";

export interface StandInOptions {
  readonly now?: () => number;
  readonly shards?: number;
  /** How many times faster than Discord's its rate limits recover, so that a game need not take its real time. */
  readonly haste?: number;
  readonly keepsFiles?: boolean;
  /** The path of Discord's OpenAPI file, to check every request against. */
  readonly openApi?: string;
}

/**
 * `reset` loses the request, and `lost-answer` carries it out but loses the response. `server-error` is a 502 in JSON,
 * and `bad-gateway` one in HTML, as a proxy gives it. `banned` is a 403 in HTML.
 */
export type Fault =
  | "rate-limit"
  | "server-error"
  | "bad-gateway"
  | "banned"
  | "reset"
  | "lost-answer"
  | { readonly delay: number }
  | ApiError;

/** A strict, local Discord, for the unmodified bot to reach through `DISCORD_API_URL`. */
export class StandIn {
  readonly token = `local.${randomUUID()}`;
  readonly application = newApplication();
  readonly directory: Directory;
  readonly gateway: Gateway;
  readonly interactions: Interactions;
  /** Requests that broke one of Discord's limits. */
  readonly violations: string[] = [];
  /** Sees every request before it is served, and may sabotage it. */
  interfere: (call: Call) => Fault | undefined = () => undefined;
  private readonly server = createServer(
    { keepAliveTimeout: 120_000 },
    (request, response) => void this.serve(request, response),
  );
  private readonly routes: Routes;
  private readonly limits: RateLimits;
  private readonly haste: number;
  private readonly inspect: Inspector | undefined;

  constructor({
    now = Date.now,
    shards = 1,
    haste = 200,
    keepsFiles = true,
    openApi = process.env.DISCORD_OPENAPI,
  }: StandInOptions = {}) {
    this.directory = new Directory(now, keepsFiles);
    this.gateway = new Gateway(this.server, this.directory, this.token, shards);
    this.interactions = new Interactions(this.directory, this.gateway);
    this.routes = new Routes(this.directory, this.gateway, this.interactions, this.application);
    this.haste = haste;
    this.limits = new RateLimits(haste);
    this.inspect = openApi ? openApiInspector(openApi) : undefined;
  }

  /** The settings that point a bot here. */
  get environment(): Record<string, string> {
    const pace = { DISCORD_REQUESTS_PER_SECOND: String(50 * this.haste) };
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: `${this.directory.origin}/api`, ...pace };
  }

  async start(): Promise<void> {
    this.directory.origin = `http://${LOOPBACK}:${await listen(this.server, 0)}`;
  }

  async stop(): Promise<void> {
    this.gateway.drop();
    await shut(this.server);
  }

  /** Deletes a channel with its threads. With `quietly` the bot is not told, as when it is down. */
  deleteChannel(channel: Channel, quietly = false): void {
    for (const { id, parentId } of this.directory.channels.values()) {
      if (id === channel.id || parentId === channel.id) this.directory.channels.delete(id);
    }
    if (!quietly)
      this.gateway.dispatch(
        channel.guildId ?? "0",
        isThread(channel) ? "THREAD_DELETE" : "CHANNEL_DELETE",
        wireChannel(channel),
      );
  }

  setBotRemoved(guild: Guild, removed: boolean): void {
    guild.botRemoved = removed;
    this.gateway.dispatch(
      guild.id,
      removed ? "GUILD_DELETE" : "GUILD_CREATE",
      removed ? { id: guild.id } : wireGuild(this.directory, guild),
    );
  }

  /** Begins or ends a server's outage, in which its routes fail too. */
  setUnavailable(guild: Guild, unavailable: boolean): void {
    guild.unavailable = unavailable;
    if (unavailable) this.gateway.dispatch(guild.id, "GUILD_DELETE", { id: guild.id, unavailable });
    else this.gateway.dispatch(guild.id, "GUILD_CREATE", wireGuild(this.directory, guild));
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = (request.url ?? "").replace(/\?.*/, "").replace("%40", "@");
    try {
      if (!isFromHere(request) || request.headers.origin) return void response.writeHead(403).end();
      if (path.startsWith("/attachments/"))
        return sendFile(response, this.directory.files.get(path.split("/")[2] ?? ""));
      await this.answer(await readCall(request, path.replace("/api/v10", "")), request, response);
    } catch (error) {
      // Anything else is a connection that broke off.
      if (!(error instanceof ApiError)) return void response.destroy();
      if (BOT_FAULTS.includes(error.code) && ![401, 429, 503].includes(error.status) && !(error instanceof NameTaken))
        this.violations.push(`${request.method} ${path}: ${error.message}`);
      const { status, code, message, retryAfter } = error;
      const limited = status === 429 && retryAfter !== undefined;
      const body = { code, message, ...(limited && { retry_after: retryAfter, global: false }) };
      sendJson(
        response,
        status,
        body,
        limited ? { "retry-after": String(retryAfter), "x-ratelimit-scope": "shared" } : {},
      );
    }
  }

  private async answer(call: Call, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const byToken = /^\/(interactions|webhooks)\//.test(call.path);
    if (!byToken && request.headers.authorization !== `Bot ${this.token}`)
      throw new ApiError(401, 0, "401: Unauthorized");
    const fault = this.interfere(call);
    if (fault instanceof ApiError) throw fault;
    if (typeof fault === "object") await sleep(fault.delay);
    if (fault === "reset") return void request.socket.resetAndDestroy();
    if (fault === "server-error") return sendJson(response, 502, { code: 0, message: "Bad Gateway" });
    if (fault === "bad-gateway")
      return void response.writeHead(502, { "content-type": "text/html" }).end(BAD_GATEWAY_PAGE);

    if (fault === "banned") return void response.writeHead(403, { "content-type": "text/html" }).end(BANNED_PAGE);
    const { headers = {}, retryAfter = fault === "rate-limit" ? 0.1 : undefined } =
      (byToken ? undefined : this.limits.admit(call)) ?? {};
    if (retryAfter !== undefined) {
      const body = {
        message: "You are being rate limited.",
        retry_after: retryAfter,
        global: "x-ratelimit-global" in headers,
      };
      return sendJson(response, 429, body, { ...headers, "retry-after": String(retryAfter) });
    }
    const mismatch = this.inspect?.(call);
    if (mismatch) throw invalid(mismatch);
    const result = this.routes.answer(call);
    if (fault === "lost-answer") request.socket.resetAndDestroy();
    else if (result) sendJson(response, 200, result, headers);
    else response.writeHead(204, headers).end();
  }
}

async function readCall(request: IncomingMessage, path: string): Promise<Call> {
  const method = request.method ?? "GET";
  const type = request.headers["content-type"] ?? "";
  const bytes = await readBody(request, LARGEST_REQUEST);
  if (!bytes) throw new ApiError(413, 40005, "Request entity too large");
  if (!type.startsWith("multipart/")) return { method, path, body: parseJson(bytes.toString()), uploads: [] };

  const form = await new Response(bytes, { headers: { "content-type": type } }).formData().catch(() => {
    throw invalid("not a multipart form");
  });
  const uploads: Upload[] = [];
  for (const [field, part] of form) {
    if (typeof part === "string") continue;
    uploads.push({
      index: field.replace(/\D/g, ""),
      filename: part.name,
      bytes: new Uint8Array(await part.arrayBuffer()),
    });
  }
  const payload = form.get("payload_json");
  return { method, path, body: parseJson(typeof payload === "string" ? payload : ""), uploads };
}

function parseJson(json: string): unknown {
  try {
    return json === "" ? undefined : JSON.parse(json);
  } catch {
    throw invalid("not JSON");
  }
}
