// Writes test/fixtures/releases/schema-N.db.gz and its .json: running games, a tournament and a league, as this version
// stores them, with the Discord side that they refer to. Run it for each new schema, and never change an older one.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { summarise } from "../src/formats/summary.ts";
import { personalData } from "../src/games/people/privacy.ts";
import { MIGRATIONS } from "../src/store/migrations/index.ts";
import { setTable } from "../test/support/table.ts";

const database = join(mkdtempSync(join(tmpdir(), "steam-power-fixture-")), "games.db");
const table = await setTable({ people: 7, database });
const { directory } = table.standIn;
const [first, second, third] = table.people;
const [finished, withAi, solo, lobby, hall, club] = ["finished", "with-ai", "solo", "lobby", "hall", "club"].map(
  (name) => table.addChannel(name),
);
const playTurns = async (channel: typeof hall, turns: number): Promise<void> => {
  while (table.match(channel).status === "playing" && table.match(channel).progress.turn < turns) {
    await table.mover(channel).play(table.advice(channel).order);
  }
};

await first.run("settings", { timezone: "Berlin", quiet: "22-7" });
const towns = { format: 1, id: "towns", name: "Two Towns", terrain: ["....."], cities: { A1: "Ashby", E1: "Brook" } };
await table.manager.run("map upload", { file: directory.addFile("map.json", Buffer.from(JSON.stringify(towns))).id });
await table.begin({ rated: true, map: "ireland" }, [first, second], finished);
await playTurns(finished, Infinity);
await first.in(withAi).run("game new");
for (const level of ["automa", "normal"]) await first.in(withAi).run("game add-ai", { level });
await first.in(withAi).run("game start");
await playTurns(withAi, 12);
await second.in(solo).run("game new", { mode: "solo" });
await playTurns(solo, 25);
await third.in(lobby).run("game new", { map: "towns", invite: `<@${first.id}>` });
await table.manager.in(hall).run("tournament create", { name: "Cup", rounds: 1, final: true });
for (const human of table.people) await human.in(hall).run("tournament join");
const threadsOf = ({ id }: typeof hall) => [...directory.channels.values()].filter(({ parentId }) => parentId === id);

await table.manager.in(club).run("league create", { name: "Ladder", games: 1 });
for (const human of table.people.slice(3)) await human.in(club).run("league join");
await table.manager.in(club).run("league start");
const planner = table.seats(threadsOf(club)[0])[1];
await planner.run("note", { text: "Mind the hills" });
await (await (await planner.run("plan")).tap("Take $3")).tap("Save to plan");
await planner.run("block", { player: table.manager.id });
await planner.run("challenge").then((reply) => reply.tap("Start my attempt"));
await planner.run("learn");
await planner.run("game find", { players: 5 });
await table.manager.run("away", { until: "5 days" });

await table.manager.in(hall).run("tournament start");
const threads = threadsOf(hall);
await playTurns(threads[0], Infinity);
await playTurns(threads[1], 7);

// One game is left in the middle of a turn whose ping has not gone out, with a question to the table behind it.
await table.begin({}, [first, second, third]);
await playTurns(table.channel, 8);
table.standIn.interfere = ({ path }) => (path.endsWith("/messages") ? "server-error" : undefined);
await playTurns(table.channel, 9);
await first.run("game pause");
const panel = await table.mover().run("money");

const channels = [...directory.channels.values()];
const facts = {
  now: table.now,
  guildId: table.guild.id,
  people: [...table.people, table.manager].map(({ person: { id, name } }) => ({ id, name })),
  channels: channels.map(({ id, name, type, parentId }) => ({ id, name, type, parentId })),
  games: Object.fromEntries(
    channels.filter((it) => table.store.matches.latestIn(it.id)).map((it) => [it.id, summarise(table.game(it))]),
  ),
  ratings: table.store.ratings.leaderboard(table.guild.id).map(({ userId, rating }) => [userId, rating]),
  personalData: Object.fromEntries(
    [planner, table.manager].map(({ id }) => [id, personalData(table.bot.world, { userId: id })]),
  ),
  undoButton: panel.button("Undo").custom_id,
};
await table.close();
const stem = `test/fixtures/releases/schema-${MIGRATIONS.length}`;
writeFileSync(`${stem}.db.gz`, gzipSync(readFileSync(database)), { flag: "wx" });
writeFileSync(`${stem}.json`, `${JSON.stringify(facts)}\n`, { flag: "wx" });
process.exit();
