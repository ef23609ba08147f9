import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { GatewayIntentBits, GatewayOpcodes as Op } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { BOT, type Directory } from "./directory.ts";
import { wireGuild } from "./wire.ts";

const frame = z.discriminatedUnion("op", [
  z.object({ op: z.literal(Op.Heartbeat) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;
const REPLAYABLE = 200;

interface Session {
  readonly id: string;
  socket: WebSocket;
  sequence: number;
  readonly sent: { readonly sequence: number; readonly json: string }[];
}

/** Discord's websocket: hello, identify, heartbeats, resuming and shards. */
export class Gateway {
  private readonly sockets: WebSocketServer;
  private readonly sessions = new Map<number, Session>();

  constructor(
    server: Server,
    private readonly directory: Directory,
    private readonly token: string,
    readonly shards: number,
  ) {
    // A web page always sends an origin, and a bot never does.
    this.sockets = new WebSocketServer({ server, verifyClient: ({ origin }: { origin?: string }) => !origin });
    this.sockets.on("connection", (socket) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (data: Buffer) => this.receive(socket, data.toString()));
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get url(): string {
    return this.directory.origin.replace("http", "ws");
  }

  shardOf(guildId: string): number {
    return Number((BigInt(guildId) >> 22n) % BigInt(this.shards));
  }

  dispatch(guildId: string, event: string, data: object): void {
    const session = this.sessions.get(this.shardOf(guildId));
    if (session) this.send(session, event, data);
  }

  /** Cuts every connection: with a close code, or as a failing network would. */
  drop(code?: number): void {
    for (const socket of this.sockets.clients) {
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  /** Cuts every connection and forgets its session, so that whatever happens meanwhile is never sent. */
  loseSessions(): void {
    this.sessions.clear();
    this.drop();
  }

  private receive(socket: WebSocket, json: string): void {
    let parsed: z.infer<typeof frame> | undefined;
    try {
      parsed = frame.safeParse(JSON.parse(json)).data;
    } catch {
      return socket.close(4002);
    }
    if (!parsed) return;
    if (parsed.op === Op.Heartbeat) return socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (parsed.d.token !== this.token) return socket.close(4004);
    if (parsed.op === Op.Resume) return this.resume(socket, parsed.d.session_id, parsed.d.seq);
    if (parsed.d.intents & PRIVILEGED) return socket.close(4014);
    const [shard, shards] = parsed.d.shard;
    if (shards !== this.shards) return socket.close(4011);
    this.identify(socket, shard);
  }

  private identify(socket: WebSocket, shard: number): void {
    const session: Session = { id: randomUUID(), socket, sequence: 0, sent: [] };
    this.sessions.set(shard, session);
    const guilds = [...this.directory.guilds.values()].filter(
      ({ id, botRemoved }) => !botRemoved && this.shardOf(id) === shard,
    );
    this.send(session, "READY", {
      v: 10,
      user: BOT,
      application: { id: BOT.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, this.shards],
    });
    for (const guild of guilds.filter(({ unavailable }) => !unavailable))
      this.send(session, "GUILD_CREATE", wireGuild(this.directory, guild));
  }

  private resume(socket: WebSocket, id: string, seen: number): void {
    const session = [...this.sessions.values()].find((it) => it.id === id);
    if (!session) return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    session.socket = socket;
    for (const { sequence, json } of session.sent) if (sequence > seen) socket.send(json);
    this.send(session, "RESUMED", {});
  }

  private send(session: Session, event: string, data: object): void {
    const sequence = ++session.sequence;
    const json = JSON.stringify({ op: Op.Dispatch, t: event, s: sequence, d: data });
    if (session.sent.push({ sequence, json }) > REPLAYABLE) session.sent.shift();
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(json);
  }
}
