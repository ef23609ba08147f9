// The longest that each large job holds the built bot's main thread: `stalls [live games] [members]`.
// It needs Linux.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeLink } from "../src/games/people/links.ts";
import { StandIn } from "../src/local/stand-in.ts";
import { inspectDatabase, openDatabase } from "../src/store/database.ts";
import { Store } from "../src/store/store.ts";
import { DAY } from "../src/util/durations.ts";
import { Browser } from "../test/support/browser.ts";
import { Human } from "../test/support/people.ts";
import { freePort } from "../test/support/ports.ts";
import { launch } from "../test/support/process.ts";
import { addLargeServer, LARGEST_MAP, sizesFor } from "./support/large-server.ts";
import { populate } from "./support/population.ts";

const [live = 10_000, members = 500] = process.argv.slice(2).map(Number);
const sizes = sizesFor(members);
const { ratedGames, entrants, queued } = sizes;
const folder = mkdtempSync(join(tmpdir(), "steam-power-stalls-"));
const path = join(folder, "games.db");
const standIn = new StandIn({ openApi: "" });
const { directory } = standIn;
const { guild, people, channels, longId } = addLargeServer(path, directory, sizes);
populate(path, directory, live, live, 7 * DAY);
await standIn.start();

const port = await freePort();
const origin = `http://127.0.0.1:${port}`;
const firstRequest = new Promise((resolve) => {
  standIn.interfere = () => resolve(undefined);
});
const bot = launch(["start"], {
  ...standIn.environment,
  PUBLIC_URL: origin,
  WEB_PORT: String(port),
  DATABASE_PATH: path,
  NODE_OPTIONS: `--import ${new URL("support/stall-probe.js", import.meta.url).href}`,
});
const store = new Store(inspectDatabase(path));

let asked = 0;
async function longestStall(): Promise<{ "CPU, ms": number; "clock, ms": number }> {
  process.kill(bot.pid, "SIGUSR2");
  const [, clock, cpu] = await bot.says(new RegExp(`stall ${++asked}: (\\d+) (\\d+)`));
  return { "CPU, ms": Number(cpu), "clock, ms": Number(clock) };
}

const pending = store.database
  .prepare(
    "SELECT EXISTS (SELECT 1 FROM pardons) OR EXISTS (SELECT 1 FROM alarms WHERE dueAt <= ? AND kind != 'think')",
  )
  .pluck();
const figures = {};
/** Includes what the job leaves for the scheduler to do. */
async function measure(name: string, job: () => unknown): Promise<void> {
  await longestStall();
  await job();
  do await sleep(300);
  while (pending.get(Date.now()));
  figures[name] = await longestStall();
  console.log(name, figures[name]);
}

const [organiser, keen, ...others] = people.map((person) => new Human(standIn, person, channels.hall));
const says = async (reply, words: string | RegExp) => assert.match((await reply).text, new RegExp(words));

// Nobody is waiting while the program loads.
await firstRequest;
await measure("a restart after a week, and a season's end", () => bot.says(/is running/));

await measure("the largest map: upload and start", async () => {
  const host = organiser.in(channels.largest);
  await says(
    host.run("map upload", { file: directory.addFile("map.json", Buffer.from(JSON.stringify(LARGEST_MAP))).id }),
    "Largest",
  );
  await host.run("game new", { map: "largest", seats: 2 });
  await keen.in(channels.largest).run("game join");
});
await measure("the largest map: a first turn", async () => {
  const { players, progress } = store.matches.openIn(channels.largest.id);
  const mover = [organiser, keen].find(({ id }) => id === players[progress.seat].userId).in(channels.largest);
  await mover.suggest("track", { to: "" }, "to");
  await (await (await mover.run("turn")).tap("Track")).tap("Route");
  await says(mover.run("track", { to: "Town 190", from: "Town 0" }), "Town 0");
  await mover.suggest("track", { to: "Town 1" }, "to");
  await (await mover.run("turn")).tap("Factory");
  await mover.run("hint");
});
await measure("400 moves: the log, the panel and the touch board", async () => {
  await says(keen.in(channels.long).run("game log"), "Round");
  await keen.in(channels.long).run("turn");
  const secret = makeLink({ store, now: Date.now }, standIn.token, { userId: keen.id, guildId: guild.id }, longId);
  await new Browser().open(`${origin}/game/${longId}#${secret}`);
});
for (const command of ["game replay", "game export", "game review"]) {
  await measure(`400 moves: /${command}`, () => keen.in(channels.over).run(command));
}
await measure(`${ratedGames} rated games: a correction to the first`, () =>
  says(organiser.run("tournament correct", { tournament: "Cup", player: keen.id, place: 2 }), "Cup"),
);
for (const command of ["leaderboard", "stats", "history"]) {
  await measure(`${ratedGames} rated games: /${command}`, () => keen.run(command));
}
await measure(`${members} attempts at the challenge`, () => says(keen.run("challenge"), "unfinished"));
await measure(`${queued} in the queue`, () => says(others[0].run("game find", { players: 5 }), /queue|table is full/));
await measure(`${entrants} entrants: /tournament extend`, () =>
  says(organiser.run("tournament extend", { tournament: "Long", by: "1 day" }), "Long"),
);
await measure(`${entrants} entrants: /tournament cancel`, async () =>
  (await organiser.run("tournament cancel", { tournament: "Long" })).tap("Cancel the tournament"),
);
for (const name of ["overtime", "the last call, and the next round"]) {
  await measure(`${entrants} entrants: ${name}`, () => {
    const late = "SELECT CAST(id AS TEXT) FROM tournaments WHERE name = 'Late'";
    const database = openDatabase(path);
    const ring = database.prepare(`UPDATE alarms SET dueAt = ? WHERE kind = 'round-deadline' AND subject = (${late})`);
    assert.equal(ring.run(Date.now()).changes, 1);
    database.close();
  });
}
assert.equal(store.tournaments.onServer(guild.id).find(({ name }) => name === "Late").round, 2);
for (const command of ["standings", "tables", "export", "start"]) {
  await measure(`${members} league members: /league ${command}`, () => organiser.run(`league ${command}`));
}
await measure(`${entrants} entrants: /tournament start`, () =>
  organiser.run("tournament start", { tournament: "Open" }),
);
await measure("their tables open", () => sleep(80 * entrants));
await measure(`${ratedGames / 10} games: Get my data`, async () => (await keen.run("settings")).tap("Get my data"));
await measure(`${ratedGames / 10} games: Erase my data`, async () =>
  (await (await keen.run("settings")).tap("Erase my data")).tap("Erase my data"),
);
await measure("the bot is removed from the server", () => standIn.setBotRemoved(guild, true));
await measure("and invited back", () => standIn.setBotRemoved(guild, false));

await measure("the league's channel is deleted", () => standIn.deleteChannel(channels.hall));

console.table(figures);
assert.doesNotMatch(bot.output(), /"level":50/);
await bot.stop();
await standIn.stop();
store.database.close();
rmSync(folder, { recursive: true });
