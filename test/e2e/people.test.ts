import { expect, test } from "vitest";
import { replay } from "../../src/engine/record.ts";
import { readRecord } from "../../src/formats/record.ts";
import { DAY, HOUR, openTable } from "../support/table.ts";

function dump({ store: { database } }) {
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  return JSON.stringify(tables.map((name) => database.prepare(`SELECT * FROM ${name}`).all()));
}

test("private replies follow the person's language, and posts and their pictures the server's", async () => {
  const table = await openTable();
  const [first, second] = await table.begin();
  second.person.locale = "de";
  expect((await second.run("turn")).text).toContain("Deine Karten");
  expect(table.pictures.at(-1).language).toBe("de");
  expect((await second.run("settings", { language: "en" })).text).toContain("Your settings");

  await table.manager.run("server", { language: "de" });
  expect((await table.passTurn()).text).toContain("Your turn is over");
  expect(table.post.content).toContain("du bist am Zug");
  expect(table.post.attachments[0].description).toContain("Der Spielplan Deutschland");
  expect([table.pictures.at(-1).language, first.sees(table.post).can("Spielen")]).toEqual(["de", true]);
  expect((await first.run("map show", { map: "irland" })).text).toContain("**Ireland**");
});

test("a first turn leads to the settings, and each can be changed by taps", async () => {
  const table = await openTable();
  const [first] = await table.begin();
  const settings = await (await table.passTurn()).tap("Settings");
  await settings.pick("Asia/Tokyo · 21:00");
  await settings.pick("23:00–08:00");
  await settings.pick("4 hours");
  await settings.tap("Ping me by DM too");
  await settings.pick("Deutsch");
  expect(settings.text).toContain("Zeitzone: Asia/Tokyo");
  expect(table.store.preferences.person(first.id)).toMatchObject({
    zone: "Asia/Tokyo",
    quiet: { from: 23, to: 8 },
    reminders: 4 * HOUR,
    dm: true,
    language: "de",
  });
  for (const { menu, value } of settings.entries)
    expect((await first.press(settings.message, menu.custom_id, value)).text).toMatch(/^\*\*(Your|Deine) /);
});

test("after the game: a chart, the log, a replay, an animation and a rematch", async () => {
  const table = await openTable();
  const [first, second] = await table.begin({ map: "ireland", clock: "3 days" });
  await table.playOut();
  const result = table.post;
  const { turn } = table.game();
  await first.sees(result).tap("Scores");
  expect(table.pictures.at(-1).picture).toMatchObject({ kind: "chart", points: { length: turn.round + 1 } });

  const log = await first.sees(result).tap("Log");
  const lines = [];
  do lines.push(...log.text.split("\n").filter((line) => /^\*\*(❤️|💧)/.test(line)));
  while (log.can("Previous") && (await log.tap("Previous")));
  expect(lines).toHaveLength(turn.number);

  const replayed = await table.manager.sees(result).tap("Replay");
  await table.manager.press(replayed.message, replayed.buttons[3].custom_id);
  expect(replayed.text).toContain(`turn 2 of ${turn.number}`);
  expect((await replayed.tap("As an animation")).files[0].filename).toMatch(/\.gif$/);

  expect((await table.manager.sees(result).tap("Rematch")).text).toContain("Only someone who played");
  await second.sees(result).tap("Rematch");
  expect(table.post).toMatchObject({
    notified: [first.id],
    content: expect.stringContaining("Ireland · 2–3 players · 3 days a turn"),
  });
  await first.sees(result).tap("Rematch");
  expect(table.match().players.map(({ presence }) => presence)).toEqual(["seated", "seated"]);
});

test("a rated game counts once; a replaced player places last and the substitute is not rated", async () => {
  const table = await openTable({ people: 4 });
  const substitute = table.people[3];
  const [quitter, second, third] = await table.begin({ rated: true }, table.people.slice(0, 3));
  await quitter.run("game replace", { with: substitute.id });
  await substitute.sees(table.post).tap("Agree");
  await table.pass(HOUR);
  await table.finish(substitute);
  await table.restart();
  const ratings = table.store.ratings.leaderboard(table.guild.id);
  expect(ratings.map(({ userId, games }) => [userId, games]).at(-1)).toEqual([quitter.id, 1]);
  expect(new Set(ratings.slice(0, 2).map(({ userId }) => userId))).toEqual(new Set([second.id, third.id]));
  expect(table.post.content).toMatch(new RegExp(`${quitter.person.name} .* ${ratings[2].rating} \\(-`));
  expect((await quitter.run("stats", { player: substitute.id })).text).toMatch(
    /No rating yet\nWins: 1 of 1 game\nAverage score: 70\d\nTime for a turn: 1 hour/,
  );
  expect((await second.run("leaderboard")).text.split("\n")).toHaveLength(4);
});

test("resigning or five timeouts place a seat last whatever it scores, and an AI seat unrates a game", async () => {
  const table = await openTable({ people: 3 });
  const [sleeper, quitter, stayer] = await table.begin({ rated: true, clock: "1h" });
  await (await quitter.run("game resign")).tap("Resign");
  for (let round = 0; round < 7; round++) {
    await (round % 3 === 2 ? table.passTurn() : table.pass(HOUR));
    await table.passTurn();
  }
  await table.finish(sleeper);
  expect(table.post.content).toContain(`<@${stayer.id}> wins`);
  expect(table.store.ratings.leaderboard(table.guild.id)[0].userId).toBe(stayer.id);

  await sleeper.run("game new", { rated: true });
  await stayer.run("game join");
  await sleeper.run("game add-ai");
  await sleeper.run("game start");
  expect(table.match().rated).toBe(false);
});

test("a person gets their data and has it erased, and the others' games stay whole", async () => {
  const table = await openTable({ people: 4, names: ["Erasable"] });
  const [gone, other] = table.people;
  const [running, lobby] = [table.addChannel("running"), table.addChannel("lobby")];
  await gone.run("settings", { timezone: "Lisbon" });
  await table.begin({ rated: true });
  await table.playOut();
  await table.begin({}, table.people, running);
  await gone.in(running).run("game pause");
  await gone.in(lobby).run("game new", { invite: `<@${other.id}>` });
  await table.manager.run("tournament create", { name: "Cup" });
  for (const human of table.people) await human.run("tournament join");
  await table.manager.run("tournament start");
  const rating = table.store.ratings.get(table.guild.id, other.id);

  const data = JSON.parse(
    Buffer.from((await (await gone.run("settings")).tap("Get my data")).files[0].bytes).toString(),
  );
  expect(data).toMatchObject({
    settings: { zone: "Europe/Lisbon" },
    games: { length: 4 },
    ratings: { length: 1 },
    tournaments: { length: 1 },
  });
  await (await (await gone.run("settings")).tap("Erase my data")).tap("Erase my data");
  expect(dump(table)).not.toMatch(new RegExp(`${gone.id}|Erasable|Lisbon`));

  const [file] = (await other.run("game export")).files;
  expect(replay(readRecord(file.bytes).value).game.over).toBe(true);
  expect(table.store.ratings.get(table.guild.id, other.id)).toEqual(rating);
  await table.playTurn(running);
  expect((await other.run("tournament standings")).text).toContain("Former player");
});

test("a server's data is deleted 30 days after it removes the bot, unless it invites it back", async () => {
  const table = await openTable();
  const setRemoved = async (removed) => {
    table.standIn.setBotRemoved(table.guild, removed);
    await expect.poll(() => table.store.alarms.get("forget-server", table.guild.id) !== undefined).toBe(removed);
    await table.bot.settle();
  };
  await table.begin();
  await setRemoved(true);
  await table.pass(29 * DAY);
  await setRemoved(false);
  await table.pass(DAY + HOUR);
  expect(table.match()).toMatchObject({ status: "playing", timer: { deadline: table.now + 23 * HOUR } });
  await table.passTurn();

  table.guild.botRemoved = true;
  await table.restart();
  await table.pass(30 * DAY);
  expect(dump(table)).not.toMatch(new RegExp(`${table.guild.id}|Player|Germany`));
});
