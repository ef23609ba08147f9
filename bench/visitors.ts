// `visitors [visitors] [seconds]`: how long a turn takes to reach the other players' boards, first with nobody looking,
// and then while a shared link to that game is opened by so many within so many seconds.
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
import { GUILD, granted, ORGANISER, people, Service } from "../test/support/service.ts";

const [visitors = 1000, seconds = 10] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), "steam-power-visitors-"));
const path = join(folder, "games.db");
const players = people(4);

const service = new Service(1, openDatabase(path));
const gameId = await service.begin(players, {});
for (const _ of range(40)) await service.turn(gameId, normalChoice);
granted(service.games.servers.changeServer(ORGANISER, { sharing: true }));
const { token } = granted(service.sharing.share(players[0], { kind: "game", id: gameId }, "link"));
service.database.close();

const start = async (script, args) => {
  const child = fork(new URL(script, import.meta.url), args, { execArgv: [...process.execArgv, "--expose-gc"] });
  await once(child, "message");
  return child;
};

/** From a turn's last request to its arrival at every other board. */
async function timeTurns(tabs, goesOn) {
  const times = [];
  while (goesOn()) {
    const mover = tabs.find(({ state }) => state.own.onTurn);
    await mover.act({ do: "money" });
    const arrivals = tabs.filter((tab) => tab !== mover).map(({ socket }) => once(socket, "message"));
    const sent = performance.now();
    await Promise.all([mover.act({ do: "money" }), ...arrivals]);
    times.push(performance.now() - sent);
    await sleep(60);
  }
  return times;
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, p99 ${at(0.99)} ms, most ${at(1)} ms`;
}

const server = await start("support/board-server.ts", [path]);
try {
  server.send(players.map(({ userId }) => ({ userId, guildId: GUILD, gameId })));
  const [{ links }] = await once(server, "message");
  const tabs = await Promise.all(links.map((link) => new Browser().open(link)));
  const until = performance.now() + seconds * 1000;
  const alone = await timeTurns(tabs, () => performance.now() < until);

  const crowd = await start("support/crowd.ts", [new URL(`./watch/${token}`, links[0]).href, visitors, seconds]);
  let report;
  crowd.once("message", (message) => (report = message));
  const watched = await timeTurns(tabs, () => !report && crowd.connected);
  if (Object.keys(report.statuses).join() !== "200") throw new Error(`Visitors got ${JSON.stringify(report.statuses)}`);
  console.log(`With nobody looking, ${alone.length} turns: ${spread(alone)}`);
  console.log(`With ${visitors} visitors in ${seconds} s, ${watched.length} turns: ${spread(watched)}`);
  console.log(
    `${report.statuses[200]} requests, ${Math.round(report.bytes / 2 ** 20)} MiB. A whole visit: ${spread(report.times)}`,
  );
} finally {
  server.kill();
  await once(server, "exit");
  rmSync(folder, { recursive: true });
}
