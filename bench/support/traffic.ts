// Plays turns against a built bot at a steady rate. A turn is one autocomplete, two actions with the panel's picture
// after each, and the post with its board. It reads CPU and memory from /proc, so it needs Linux.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../../src/ai/tally.ts";
import { seededDice, shuffle } from "../../src/engine/dice.ts";
import { count, range, sum } from "../../src/engine/lists.ts";
import type { Order } from "../../src/engine/order.ts";
import type { Match } from "../../src/games/match/types.ts";
import { makeLink } from "../../src/games/people/links.ts";
import type { Directory } from "../../src/local/directory.ts";
import type { Exchange } from "../../src/local/exchanges.ts";
import { StandIn } from "../../src/local/stand-in.ts";
import { inspectDatabase } from "../../src/store/database.ts";
import type { Store } from "../../src/store/store.ts";
import { Browser } from "../../test/support/browser.ts";
import { commandFor, controlsOf, textOf } from "../../test/support/people.ts";
import { freePort } from "../../test/support/ports.ts";
import { launch } from "../../test/support/process.ts";

const WARM_UP_RATE = 5;

export interface Load {
  /** The checkout whose build is run. */
  readonly root: string;
  /** In turns a second, one after another. */
  readonly rates: readonly number[];
  readonly seconds: number;
  /** Turns before anything is measured, as a running bot has drawn its maps and compiled its code. */
  readonly warmUp?: number;
  /** How many touch boards are kept open on the games that are played. */
  readonly boards: number;
  readonly fill: (path: string, directory: Directory) => void;
}

/** In milliseconds. Thinking and drawing are told apart by their threads' priorities; `runtime` is Node's own threads. */
export function cpuOf(pid: number): { main: number; runtime: number; pictures: number; thinking: number } {
  const ticks = (path: string): { time: number; nice: number } => {
    const fields = readFileSync(path, "utf8").split(") ")[1].split(" ");
    return { time: (Number(fields[11]) + Number(fields[12])) * 10, nice: Number(fields[16]) };
  };
  const all = ticks(`/proc/${pid}/stat`);
  const threads = readdirSync(`/proc/${pid}/task`).map((id) => ticks(`/proc/${pid}/task/${id}/stat`));
  const at = (least: number, most: number): number =>
    sum(threads, ({ time, nice }) => (nice - all.nice >= least && nice - all.nice <= most ? time : 0));
  const main = ticks(`/proc/${pid}/task/${pid}/stat`).time;
  return { main, runtime: all.time - main - at(1, Infinity), pictures: at(1, 9), thinking: at(10, Infinity) };
}

export async function driveLoad({ root, rates, seconds, warmUp = 300, boards, fill }: Load) {
  const folder = mkdtempSync(join(tmpdir(), "steam-power-load-"));
  const path = join(folder, "games.db");
  const standIn = new StandIn({ haste: 1, keepsFiles: false, openApi: "" });
  fill(path, standIn.directory);
  await standIn.start();
  const port = await freePort();
  const web = boards > 0 && { PUBLIC_URL: `http://127.0.0.1:${port}`, WEB_PORT: String(port) };
  const launched = performance.now();
  const bot = launch(
    ["start"],
    { ...standIn.environment, ...web, DATABASE_PATH: path },
    { program: join(root, "dist/src/cli/main.js") },
  );
  await bot.says(/is running/);
  const readyAfter = performance.now() - launched;

  // Only a checkout's own code can read its games.
  const [{ Store }, { normalChoice }, { seatView }] = await Promise.all(
    ["store/store.ts", "ai/normal.ts", "engine/view.ts"].map((file) => import(join(root, "src", file))),
  );
  const store = new Store(inspectDatabase(path));
  const choose = (match: Match): Order =>
    normalChoice(seatView({ rules: match.rules, ...store.states.load(match).current }, match.progress.seat)).order;
  const ids = shuffle<number>(
    store.database.prepare("SELECT id FROM matches WHERE status = 'playing'").pluck().all(),
    seededDice(2),
  );
  const tabs = [];
  for (const [n, id] of ids.slice(0, boards).entries()) {
    const { guildId, players } = store.matches.get(id);
    const secret = makeLink({ store, now: Date.now }, standIn.token, { userId: players[0].userId, guildId }, id);
    tabs.push(
      await new Browser({ "x-forwarded-for": `10.0.${n >> 8}.${n & 255}` }).open(
        `${web.PUBLIC_URL}/game/${id}#${secret}`,
      ),
    );
  }
  const traffic = new Traffic(standIn, store, ids, choose);
  await traffic.run(WARM_UP_RATE, warmUp / WARM_UP_RATE);

  const runs = [];
  for (const rate of rates) runs.push(await measure(traffic, bot.pid, rate, seconds));
  const overall = {
    "ready after, ms": Math.round(readyAfter),
    "boards still open": count(tabs, ({ code }) => code === undefined),
    "errors logged": bot.output().split('"level":50').length - 1,
    "limits broken": standIn.violations.length,
  };
  await bot.stop();
  await standIn.stop();
  store.database.close();
  rmSync(folder, { recursive: true });
  return { overall, runs };
}

async function measure(traffic: Traffic, pid: number, rate: number, seconds: number) {
  const before = [cpuOf(pid), cpuOf(process.pid)];
  const memory: number[] = [];
  const sampler = setInterval(
    () => memory.push(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024),
    1000,
  );
  const { asked, acknowledgements, posts, panels, requests } = await traffic.run(rate, seconds);
  clearInterval(sampler);
  const [cpu, own] = [pid, process.pid].map((each, n) =>
    Object.fromEntries(
      Object.entries(cpuOf(each)).map(([part, time]) => [part, Math.round((time - before[n][part]) / posts.length)]),
    ),
  );
  const spread = (times: number[]): string =>
    [0.5, 0.99, 1].map((share) => percentile(times, share)?.toFixed(0)).join(" / ");
  const waits = (ai: boolean): number[] => posts.filter(({ afterAi }) => afterAi === ai).map(({ wait }) => wait);
  const figures = {
    "turns posted / asked for": `${posts.length} / ${asked}`,
    "acknowledgement p50 / p99 / max, ms": spread(acknowledgements),
    "post after a person's turn p50 / p99 / max, ms": spread(waits(false)),
    "post after an AI's turn": spread(waits(true)),
    "posts with their board at once": count(posts, ({ withBoard }) => withBoard),
    "panels with their picture at once": `${count(panels, Boolean)} / ${panels.length}`,
    "peak memory, MiB": Math.max(...memory).toFixed(0),
    "CPU a turn: main / runtime / pictures / thinking / driver, ms": [...Object.values(cpu), own.main].join(" / "),
    "requests a turn: rate-limited / exempt": [requests.limited, requests.exempt]
      .map((it) => (it / posts.length).toFixed(1))
      .join(" / "),
  };
  return { rate, figures, cpu };
}

class Traffic {
  private next = 0;
  private readonly awaited = new Map<string, { since: number; afterAi: boolean }>();
  private seen = blankSheet();

  constructor(
    private readonly standIn: StandIn,
    private readonly store: Store,
    private readonly ids: readonly number[],
    private readonly choose: (match: Match) => Order,
  ) {
    standIn.interfere = ({ path }) => {
      this.seen.requests[/^\/(interactions|webhooks)/.test(path) ? "exempt" : "limited"]++;
    };
    standIn.directory.on("message", ({ channelId, privateTo, attachments }, fresh) => {
      const turn = fresh && !privateTo && this.awaited.get(channelId);
      if (!turn) return;
      this.awaited.delete(channelId);
      this.seen.posts.push({
        wait: performance.now() - turn.since,
        withBoard: attachments.length > 0,
        afterAi: turn.afterAi,
      });
    });
  }

  async run(rate: number, seconds: number) {
    this.seen = blankSheet();
    const began = performance.now();
    const turns: Promise<void>[] = [];
    for (const n of range(rate * seconds)) {
      await sleep(began + (n * 1000) / rate - performance.now());
      turns.push(this.playTurn(this.ids[this.next++ % this.ids.length]));
    }
    await Promise.all(turns);
    while (this.awaited.size > 0 && performance.now() - began < (seconds + 30) * 1000) await sleep(50);
    return this.seen;
  }

  private async answered(exchange: Exchange): Promise<boolean> {
    const ok = await exchange.answered;
    this.seen.acknowledgements.push(exchange.acknowledgedAfter ?? Infinity);
    return ok;
  }

  private async playTurn(id: number): Promise<void> {
    const { store } = this;
    const { directory, interactions } = this.standIn;
    let match = store.matches.get(id);
    const { turn, seat } = match.progress;
    const person = directory.people.get(match.players[seat].userId);
    if (match.status !== "playing" || !person) return;
    this.seen.asked++;
    const channel = directory.channel(match.channelId);
    const afterAi = match.players[(seat + 1) % match.players.length].level !== null;
    await this.answered(interactions.suggest(person, channel, "track", { to: "" }, "to"));
    for (; match.progress.turn === turn; match = store.matches.get(id)) {
      const order = this.choose(match);
      this.awaited.set(channel.id, { since: performance.now(), afterAi });
      const exchange = interactions.command(person, channel, ...commandFor(order));
      if (!(await this.answered(exchange))) return;
      const text = textOf(exchange.original);
      if (text.includes("Your turn**")) this.seen.panels.push(exchange.original.attachments.length > 0);
      if (text.includes("✅")) continue;
      // A command that would waste a tile shows it first.
      const confirm = controlsOf(exchange.original).find(({ label }) => label?.startsWith("Confirm"));
      directory.hesitate(1000);
      if (!confirm || !(await this.answered(interactions.tap(person, exchange.original, confirm.custom_id)))) return;
    }
  }
}

function blankSheet() {
  return { asked: 0, acknowledgements: [], posts: [], panels: [], requests: { limited: 0, exempt: 0 } };
}
