// `club [built checkout] [games] [rounds] [idle seconds]` measures the memory of the built bot in one busy server:
// 20 games on three maps, five open touch boards, a whole game against `expert`, and its review. It needs Linux's /proc.
// NODE_OPTIONS and the MALLOC_ variables are passed on to the bot.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range, sum } from "../src/engine/lists.ts";
import type { Channel } from "../src/local/model.ts";
import { StandIn } from "../src/local/stand-in.ts";
import { Browser } from "../test/support/browser.ts";
import { controlsOf, Human, lastPost, postsIn } from "../test/support/people.ts";
import { launch } from "../test/support/process.ts";
import { cpuOf } from "./support/traffic.ts";

const [root = ".", ...sizes] = process.argv.slice(2);
const [games = 20, rounds = 4, idleSeconds = 150] = sizes.map(Number);
const MAPS = ["germany", "britain", "usa"];
const BOARDS = 5;

const folder = mkdtempSync(join(tmpdir(), "steam-power-club-"));
const standIn = new StandIn({ keepsFiles: false, openApi: "" });
const { directory } = standIn;
const guild = directory.addGuild("Club");
const tables = range(games + 1).map((n) => {
  const channel = directory.addChannel(guild.id, `table-${n}`);
  return { channel, people: range(2).map((k) => new Human(standIn, directory.addPerson(`Player ${n}.${k}`), channel)) };
});
await standIn.start();
const board = { PUBLIC_URL: "http://127.0.0.1:0", WEB_PORT: "0" };
const tuning = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(NODE_OPTIONS$|MALLOC_)/.test(name)),
);
const bot = launch(
  ["start"],
  { ...standIn.environment, ...board, ...tuning, DATABASE_PATH: join(folder, "games.db") },
  { program: resolve(root, "dist/src/cli/main.js") },
);

function report(moment: string): void {
  const status = readFileSync(`/proc/${bot.pid}/status`, "utf8");
  const [now, peak, own] = ["VmRSS", "VmHWM", "RssAnon"].map((name) =>
    Math.round(Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)[1]) / 1024),
  );
  const cpu = (sum(Object.values(cpuOf(bot.pid)), (time) => time) / 1000).toFixed(1);
  console.log(
    `${moment}: ${now} MiB resident (${own} not backed by a file); so far ${peak} at the peak, ${cpu} s of CPU`,
  );
}

async function until(holds: () => unknown): Promise<void> {
  for (let waited = 0; !holds(); waited += 20) {
    if (waited > 300_000) throw new Error(`Nothing came:\n${bot.output()}`);
    await sleep(20);
  }
}

const pingsIn = (channel: Channel): number => postsIn(channel).filter(({ notified }) => notified.length > 0).length;

/** Opens the panel, lays track towards some city, and takes money until the turn is over. */
async function playTurn({ channel, people }: (typeof tables)[number]): Promise<void> {
  const pings = pingsIn(channel);
  const mover = people.find(({ id }) => lastPost(channel).notified.includes(id));
  await mover.run("turn");
  const [city] = await mover.suggest("track", { to: "" });
  let reply = city && (await mover.run("track", { to: city.value }));
  if (reply?.can(/^Confirm/)) reply = await reply.tap(/^Confirm/);
  do reply = await mover.run("money");
  while (reply.text.includes("Your turn**"));
  await until(() => pingsIn(channel) > pings || isOver(channel));
}

function isOver(channel: Channel): boolean {
  return controlsOf(lastPost(channel)).some(({ label }) => label === "Review");
}

try {
  await bot.says(/is running/);
  await until(() => directory.emojis.size >= 10);
  report("started");

  const [duel, ...others] = tables;
  for (const [n, { channel, people }] of tables.entries()) {
    await people[0].run("game new", { map: MAPS[n % MAPS.length], seats: 2 });
    await (n === 0 ? people[0].run("game add-ai", { level: "expert" }) : people[1].run("game join"));
    await until(() => pingsIn(channel) > 0);
  }
  for (const { people } of others.slice(0, BOARDS))
    await new Browser().open((await people[0].run("turn")).button("Board").url);
  for (let turn = 0; turn < 2 * rounds; turn++) for (const table of others) await playTurn(table);
  report(`${games} games after ${rounds} rounds`);

  while (!isOver(duel.channel)) await playTurn(duel);
  report("a game against expert");
  const review = await duel.people[0].sees(lastPost(duel.channel)).tap("Review");
  await until(() => review.files.length > 0);
  report("its review");

  await sleep(idleSeconds * 1000);
  report(`idle for ${idleSeconds} s`);
} finally {
  await bot.stop();
  await standIn.stop();
  rmSync(folder, { recursive: true });
}
