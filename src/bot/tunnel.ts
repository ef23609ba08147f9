import { type ChildProcess, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { type Phrase, say } from "../text/phrase.ts";
import { MINUTE, SECOND } from "../util/durations.ts";
import { shorten } from "../util/strings.ts";
import type { Settings } from "./settings.ts";

export type TunnelName = NonNullable<Settings["TUNNEL"]>;

export type TunnelState =
  | { readonly is: "starting" | "missing" }
  | { readonly is: "up"; readonly url: string }
  /** The program waits until its account's owner has allowed the tunnel at `url`. */
  | { readonly is: "waiting"; readonly url: string }
  | { readonly is: "down"; readonly reason: string };

interface Program {
  readonly download: string;
  readonly args: (target: string) => string[];
  /** What a run's output so far says, if anything. */
  readonly read: (output: string) => TunnelState | undefined;
}

export const TUNNELS: Readonly<Record<TunnelName, Program>> = {
  cloudflared: {
    download: "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/",
    args: (target) => ["tunnel", "--no-autoupdate", "--url", target],
    read(output) {
      // The address stands in a box, and works only once a connection has been registered.
      const [, url] = /\|\s+(https:\/\/[\w.-]+)\s+\|[^]*\bregistered\b/i.exec(output) ?? [];
      return url ? { is: "up", url } : undefined;
    },
  },
  tailscale: {
    download: "https://tailscale.com/download",
    args: (target) => ["funnel", target],
    read(output) {
      const [, url] = /Available on the internet:\s+(https:\/\/[\w.-]+(?::\d+)?)/.exec(output) ?? [];
      const [approval] = /https:\/\/login\.tailscale\.com\/\S+/.exec(output) ?? [];
      return url ? { is: "up", url } : approval ? { is: "waiting", url: approval } : undefined;
    },
  },
};

const FIRST_PAUSE = SECOND;
const LONGEST_PAUSE = 5 * MINUTE;
const LINES_KEPT = 100;

/** Runs a tunnel's own program, learns its address, and starts it again whenever it ends. */
export class Tunnel extends EventEmitter<{ change: [TunnelState] }> {
  state: TunnelState = { is: "starting" };
  private child: ChildProcess | undefined;
  private nextRun: NodeJS.Timeout | undefined;
  private pause = FIRST_PAUSE;
  private isStopped = false;

  constructor(readonly name: TunnelName) {
    super();
  }

  /** `target` is the local address that the tunnel leads to. */
  start(target: string): void {
    const { args, read } = TUNNELS[this.name];
    const { DISCORD_TOKEN: _, ...env } = process.env;
    const child = spawn(this.name, args(target), { env, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
    const startedAt = Date.now();
    let output: string[] = [];
    let failure: NodeJS.ErrnoException | undefined;
    this.child = child;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        if (line.trim() === "") return;
        output = [...output.slice(-LINES_KEPT), line.trim()];
        if (this.state.is !== "up") this.become(read(output.join("\n")) ?? this.state);
      });
    }
    child.on("error", (error) => (failure = error));
    child.on("close", (code, signal) => {
      this.child = undefined;
      if (this.isStopped) return;
      // A tunnel that was up prints the paths of failed requests, which say nothing of why it ended.
      const lastWords = this.state.is === "up" ? "" : output.slice(-3).join(" ");
      const reason = shorten(failure?.message ?? (lastWords || `exit ${signal ?? code}`), 400);
      this.become(failure?.code === "ENOENT" ? { is: "missing" } : { is: "down", reason });
      if (Date.now() - startedAt > LONGEST_PAUSE) this.pause = FIRST_PAUSE;
      this.nextRun = setTimeout(() => this.start(target), this.pause);
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
    });
  }

  /** For a program that runs on although its address no longer answers. */
  restart(): void {
    this.child?.kill();
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.isStopped = true;
    clearTimeout(this.nextRun);
    if (!child?.kill()) return;
    // Asked nicely, cloudflared waits half a minute for open requests.
    const timer = setTimeout(() => child.kill("SIGKILL"), SECOND);
    await once(child, "exit");
    clearTimeout(timer);
  }

  private become(state: TunnelState): void {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.emit("change", state);
  }
}

export function wordTunnel({ name, state }: Pick<Tunnel, "name" | "state">): Phrase {
  switch (state.is) {
    case "starting":
      return say("tunnel.starting", { program: name });
    case "missing":
      return say("tunnel.missing", { program: name, url: TUNNELS[name].download });
    case "waiting":
      return say("tunnel.waiting", { url: state.url });
    case "down":
      return say("tunnel.down", { program: name, reason: state.reason });
    case "up":
      return say("tunnel.up", { url: state.url });
  }
}
