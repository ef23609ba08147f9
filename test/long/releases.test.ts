import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { summarise } from "../../src/formats/summary.ts";
import { personalData } from "../../src/games/people/privacy.ts";
import { MIGRATIONS } from "../../src/store/migrations/index.ts";
import { packagePath } from "../../src/util/package-path.ts";
import { lastPost, postsIn } from "../support/people.ts";
import { openTable, tempFolder } from "../support/table.ts";

const FOLDER = packagePath("test/fixtures/releases/");
const releases = readdirSync(FOLDER).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);

test("there is a fixture of the current schema", () => {
  expect(releases).toContain(`schema-${MIGRATIONS.length}`);
});

async function openRelease(release) {
  const saved = JSON.parse(readFileSync(join(FOLDER, `${release}.json`), "utf8"));
  const database = join(tempFolder(), "games.db");
  writeFileSync(database, gunzipSync(readFileSync(join(FOLDER, `${release}.db.gz`))));
  const furnish = (table) => {
    const { directory } = table.standIn;
    table.guild = directory.addGuild("Server", { id: saved.guildId });
    [table.channel] = saved.channels.map((channel) => directory.addChannel(saved.guildId, channel.name, channel));
    table.people = saved.people.map(({ id, name }) => table.human(directory.addPerson(name, { id })));
  };
  const table = await openTable({ people: 0, database, furnish, startAt: new Date(saved.now + 60_000).toISOString() });
  const { channels } = table.standIn.directory;
  const named = (name) => [...channels.values()].findLast((channel) => channel.name.includes(name));

  return { saved, table, channels, named };
}

test.each(releases)("the database of %s opens whole, and its games and tournament play on", async (release) => {
  const { saved, table, channels, named } = await openRelease(release);
  for (const [id, summary] of Object.entries(saved.games))
    expect(summarise(table.game(channels.get(id)))).toEqual(summary);
  expect(table.store.ratings.leaderboard(saved.guildId).map(({ userId, rating }) => [userId, rating])).toEqual(
    saved.ratings,
  );
  for (const [userId, data] of Object.entries(saved.personalData ?? {})) {
    expect(JSON.parse(JSON.stringify(personalData(table.bot.world, { userId })))).toMatchObject(data);
  }
  expect(postsIn(table.channel).map(({ notified }) => notified.length)).toEqual([1, 2]);
  const panel = await table.mover().run("turn");
  expect((await table.mover().press(panel.message, saved.undoButton)).text).toContain("Taken back");
  expect((await table.people[0].run("settings")).text).toContain("22:00–07:00");
  await table.people[0].in(named("lobby")).run("game join");
  expect(lastPost(named("lobby")).content).toContain("Two Towns");

  for (const name of ["with-ai", "solo", "Table 2", "Final"]) await table.playOut(named(name));
  await table.playTurn();
  expect(lastPost(named("hall")).content).toContain("wins **Cup**");
});

test("news that the first release had already worded is still sent", async () => {
  const table = await openTable();
  const [{ id }] = table.people;
  const who = { markup: `<@${id}>`, plain: `@${id}` };
  const when = { markup: "<t:1800000000:f>", plain: "2027-01-15T08:00:00.000Z" };
  const time = { parts: [{ key: "time.days", facts: { days: 5 } }], separator: " " };
  const text = { key: "tournament.welcome", facts: { who: { list: [who], type: "conjunction" }, when, time } };
  table.store.outbox.post({ guildId: table.guild.id, channelId: table.channel.id }, { kind: "news", text, ping: [id] });
  await table.bot.settle();
  expect(table.post.notified).toEqual([id]);
  expect(table.post.content).toMatch(new RegExp(`^<@${id}>, this is your table.*<t:1800000000:f>.*\n.* 5 days`));
});

test.each(releases)(
  "the results of %s stay as announced, also when a correction has them rated again",
  async (release) => {
    const { saved, table, named } = await openRelease(release);
    const results = () =>
      table.store.database.prepare("SELECT userId, place, won, ratingBefore, ratingAfter FROM results").all();
    const announced = results();
    const { entrants, outcome } = table.store.tournaments.tables(1)[0];
    const winner = table.store.tournaments
      .entrants(1)
      .find(({ id }) => id === entrants[outcome.findIndex(({ place }) => place === 1)]);
    const organiser = table.manager.in(named("hall"));
    await organiser.run("tournament correct", { player: winner.userId, place: 2 });
    expect(results()).not.toEqual(announced);
    await organiser.run("tournament correct", { player: winner.userId, place: 1 });
    expect(results()).toEqual(announced);
    expect(table.store.ratings.leaderboard(saved.guildId).map(({ userId, rating }) => [userId, rating])).toEqual(
      saved.ratings,
    );
    expect((await organiser.in(named("finished")).run("score")).text).toMatch(/ wins\*\*\n1st /);
  },
);
