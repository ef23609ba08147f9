// Open touch boards, on the loopback address: `boards [boards] [many|one|both] [turns]`. What they cost the server in
// memory, and how long a turn takes from its last request to each other board: with ten boards a game, then with all
// on one game, for a tenth of the turns.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { normalChoice } from "../src/ai/normal.ts";
import { range } from "../src/engine/lists.ts";
import { openDatabase } from "../src/store/database.ts";
import { Browser } from "../test/support/browser.ts";
import { GUILD, person, Service } from "../test/support/service.ts";

const [wanted = 2000, only, turnsTimed = 400] = process.argv.slice(2);
const BOARDS = Math.min(Math.max(Number(wanted), 10), 4000);
const SEATS = 4;
const TURNS_PLAYED = 20;
const MiB = 2 ** 20;

/** Games in their sixth round, and who opens a board on each: its players first. */
async function prepare(path, games) {
  const service = new Service(1, openDatabase(path));
  service.database.pragma("synchronous = OFF");
  const tables = [];
  for (const n of range(games)) {
    const visitors = range(Math.floor(BOARDS / games)).map((place) => person(String(10_000 * (n + 1) + place)));
    const gameId = await service.begin(visitors.slice(0, SEATS), {});
    for (const _ of range(TURNS_PLAYED)) await service.turn(gameId, normalChoice);
    tables.push(visitors.map(({ userId }) => ({ userId, guildId: GUILD, gameId })));
  }
  service.database.close();
  return tables;
}

/** The time to each other board, for one turn. */
async function timeTurn(tabs) {
  const mover = tabs.slice(0, SEATS).find(({ state }) => state.own.onTurn);
  await mover.act({ do: "money" });
  const arrivals = tabs
    .filter((tab) => tab !== mover)
    .map(({ socket }) => new Promise((resolve) => socket.once("message", () => resolve(performance.now()))));
  const sent = performance.now();
  const { report } = await mover.act({ do: "money" });
  if (!report?.turnEnded) throw new Error("The turn did not end");
  const times = (await Promise.all(arrivals)).map((at) => at - sent);
  for (const [place, tab] of tabs.entries()) tab.texts = place < SEATS ? tab.texts.slice(-2) : [];
  return times;
}

async function measure(games, turns, pause) {
  const folder = mkdtempSync(join(tmpdir(), "steam-power-boards-"));
  const path = join(folder, "games.db");
  const visitors = await prepare(path, games);
  const execArgv = [...process.execArgv, "--expose-gc"];
  const server = fork(new URL("support/board-server.ts", import.meta.url), [path], { execArgv, timeout: 600_000 });
  const ask = async (whom = []) => {
    server.send(whom);
    return (await once(server, "message"))[0];
  };
  try {
    await once(server, "message");
    const { links } = await ask(visitors.flat());
    await sleep(1000);
    const idle = await ask();
    const tabs = [];
    for (const [n, link] of links.entries()) {
      // Each visitor comes through the proxy from an address of their own.
      tabs.push(await new Browser({ "x-forwarded-for": `198.18.${n >> 8}.${n & 255}` }).open(link));
    }
    const tables = visitors.map(({ length }) => tabs.splice(0, length));
    const times = [];
    for (const turn of range(turns)) {
      times.push(...(await timeTurn(tables[turn % games])));
      await sleep(pause);
    }
    const busy = await ask();
    if (busy.errors.length > 0) throw new Error(JSON.stringify(busy.errors[0]));
    times.sort((a, b) => a - b);
    const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
    const grew = (what) => ((busy[what] - idle[what]) / MiB).toFixed(0);
    console.log(
      `${busy.open} boards, ${games} game(s): resident memory +${grew("rss")} MiB to ${Math.round(busy.rss / MiB)}, live heap +${grew("heap")} MiB; ` +
        `${turns} turns, ${times.length} arrivals: median ${at(0.5)} ms, p99 ${at(0.99)} ms, most ${at(1)} ms`,
    );
  } finally {
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true });
  }
}

if (only !== "one") await measure(Math.floor(BOARDS / 10), Number(turnsTimed), 25);
if (only !== "many") await measure(1, Math.ceil(Number(turnsTimed) / 10), 250);
