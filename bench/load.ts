// The real bot process under load: `load [turns a second] [seconds] [live games] [stored games]`.
// A turn is one autocomplete, two actions with the panel's picture after each, and the post with its board.
// It reads CPU and memory from /proc, so it needs Linux.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { normalChoice } from "../src/ai/normal.ts";
import { percentile } from "../src/ai/tally.ts";
import { seededDice, shuffle } from "../src/engine/dice.ts";
import { count, range } from "../src/engine/lists.ts";
import { seatView } from "../src/engine/view.ts";
import { isAiTurn, mover } from "../src/games/seats/players.ts";
import { StandIn } from "../src/local/stand-in.ts";
import { inspectDatabase } from "../src/store/database.ts";
import { Store } from "../src/store/store.ts";
import { commandFor, textOf } from "../test/support/people.ts";
import { launch } from "../test/support/process.ts";
import { populate } from "./population.ts";

const [rate = 5, seconds = 120, live = 10_000, stored = live] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), "steam-power-load-"));
const path = join(folder, "games.db");
const standIn = new StandIn({ haste: 1, keepsFiles: false, openApi: "" });
const { directory, interactions } = standIn;
populate(path, directory, live, stored);
await standIn.start();
const store = new Store(inspectDatabase(path));

const ids = shuffle(
  store.database.prepare<[], number>("SELECT id FROM matches WHERE status = 'playing'").pluck().all(),
  seededDice(2),
);

const launched = performance.now();
const bot = launch(["start"], { ...standIn.environment, DATABASE_PATH: path });
await bot.says(/is running/);
const readyAfter = performance.now() - launched;

const acknowledgements: number[] = [];
const posts: { wait: number; withBoard: boolean; afterAi: boolean }[] = [];
const panels: boolean[] = [];
const requests = { limited: 0, exempt: 0 };
const awaited = new Map<string, { since: number; afterAi: boolean }>();
standIn.interfere = ({ path: route }) => {
  requests[/^\/(interactions|webhooks)/.test(route) ? "exempt" : "limited"]++;
  return undefined;
};
directory.on("message", ({ channelId, privateTo, attachments }, fresh) => {
  const turn = fresh && !privateTo && awaited.get(channelId);
  if (!turn) return;
  awaited.delete(channelId);
  posts.push({ wait: performance.now() - turn.since, withBoard: attachments.length > 0, afterAi: turn.afterAi });
});

async function answered(exchange: ReturnType<typeof interactions.command>): Promise<boolean> {
  const ok = await exchange.answered;
  acknowledgements.push(exchange.acknowledgedAfter ?? Infinity);
  return ok;
}

async function playTurn(id: number): Promise<void> {
  let match = store.matches.get(id);
  if (match.status !== "playing" || isAiTurn(match)) return;
  const { turn, seat } = match.progress;
  const [person, channel] = [directory.people.get(mover(match).userId), directory.channel(match.channelId)];
  const afterAi = match.players[(seat + 1) % match.players.length].level !== null;
  await answered(interactions.suggest(person, channel, "track", { to: "" }, "to"));
  for (; match.progress.turn === turn; match = store.matches.get(id)) {
    const { order } = normalChoice(seatView(store.states.load(match).current, seat));
    awaited.set(channel.id, { since: performance.now(), afterAi });
    const exchange = interactions.command(person, channel, ...commandFor(order));
    if (!(await answered(exchange)) || !textOf(exchange.original).includes("✅")) return;
    if (textOf(exchange.original).includes("Your turn**")) panels.push(exchange.original.attachments.length === 1);
  }
}

const cpuSeconds = (pid: number): number => {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
};
const memory = (): number => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${bot.pid}/status`, "utf8"))[1]) / 1024;

const cpuBefore = [cpuSeconds(bot.pid), cpuSeconds(process.pid)];
const samples: number[] = [];
const sampler = setInterval(() => samples.push(memory()), 1000);
const began = performance.now();
const turns: Promise<void>[] = [];
for (const n of range(rate * seconds)) {
  await sleep(began + (n * 1000) / rate - performance.now());
  turns.push(playTurn(ids[n % ids.length]));
}
await Promise.all(turns);
const backlog = store.outbox.size();
while (awaited.size > 0 && performance.now() - began < (seconds + 30) * 1000) await sleep(50);
clearInterval(sampler);

const [botCpu, ownCpu] = [bot.pid, process.pid].map(
  (pid, n) => ((cpuSeconds(pid) - cpuBefore[n]) * 1000) / posts.length,
);
const spread = (times: number[]): string =>
  [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(0)).join(" / ");
const quarters = range(4).map((n) =>
  percentile(samples.slice((n * samples.length) / 4, ((n + 1) * samples.length) / 4), 0.5).toFixed(0),
);
console.table({
  "ready after, ms": readyAfter.toFixed(0),
  "turns posted / asked for": `${posts.length} / ${turns.length}`,
  "acknowledgement p50 / p99 / max, ms": spread(acknowledgements),
  "turn post p50 / p99 / max, ms": spread(posts.map(({ wait }) => wait)),
  "those that follow a person's turn": spread(posts.filter(({ afterAi }) => !afterAi).map(({ wait }) => wait)),
  "those that wait for a hard opponent": spread(posts.filter(({ afterAi }) => afterAi).map(({ wait }) => wait)),
  "posts with their board at once": count(posts, ({ withBoard }) => withBoard),
  "panels with their pictures at once": `${count(panels, Boolean)} / ${panels.length}`,
  "messages waiting at the end": backlog,
  "memory by quarter, and peak, MiB": `${quarters.join(", ")}; ${Math.max(...samples).toFixed(0)}`,
  "CPU a turn: bot / stand-in and driver, ms": `${botCpu.toFixed(0)} / ${ownCpu.toFixed(0)}`,
  "requests a turn: rate-limited / exempt": `${(requests.limited / posts.length).toFixed(1)} / ${(requests.exempt / posts.length).toFixed(1)}`,
  "errors logged, limits broken": `${bot.output().split('"level":50').length - 1}, ${standIn.violations.length}`,
});
await bot.stop("SIGKILL");
await standIn.stop();
rmSync(folder, { recursive: true });
