import * as fs from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "../../src/bot/settings.ts";
import { Upkeep } from "../../src/bot/upkeep/upkeep.ts";
import { listen, shut } from "../../src/listen.ts";
import { Browser } from "../support/browser.ts";
import { run } from "../support/process.ts";
import { DAY, HOUR, MINUTE, openTable, tempFolder } from "../support/table.ts";
import { openWebTable } from "../support/web.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, statfsSync: vi.fn(real.statfsSync) };
});

/** `later` lets time pass and runs one round, and `told` gives the owner's direct messages. */
function lookAfter(table, environment = {}, bot = table.bot) {
  const { application, directory } = table.standIn;
  application.owner ??= { id: table.manager.id };
  const settings = readSettings({ ...table.standIn.environment, DATABASE_PATH: table.database, ...environment });
  const upkeep = new Upkeep(bot, settings, pino({ level: "silent" }), () => table.now);
  const later = (duration = 5 * MINUTE) => {
    table.now += duration;
    return upkeep.round();
  };
  const told = () =>
    [...directory.channels.values()]
      .filter(({ guildId, members }) => !guildId && members.has(table.manager.id))
      .flatMap(({ messages }) => messages.map(({ content }) => content));
  return { later, told, folder: join(dirname(table.database), "backups") };
}

test("each day has one backup, and only the bot's own are ever deleted", async () => {
  const table = await openTable();
  await table.begin();
  const { later, told, folder } = lookAfter(table);
  const others = ["games-auto-2026-01-01 (keep).db", "other-auto-2026-01-01.db", "steam-power-2026-01-01T00-00.db"];
  const old = Array.from({ length: 28 }, (_, n) => `games-auto-2027-02-${String(n + 1).padStart(2, "0")}.db`);
  fs.mkdirSync(folder);
  for (const name of [...others, ...old, "games-auto-2027-02-28.db.partial"]) fs.writeFileSync(join(folder, name), "");
  await later();
  await table.passTurn();
  await later(HOUR);
  await later(DAY);
  const days = ["02-01", "02-08", "02-15", "02-22", "02-24", "02-25", "02-26", "02-27", "02-28", "03-01", "03-02"];
  expect(fs.readdirSync(folder).toSorted()).toEqual(
    [...others, ...days.map((it) => `games-auto-2027-${it}.db`)].toSorted(),
  );
  const movesIn = (day) =>
    new Sqlite(join(folder, `games-auto-2027-${day}.db`)).prepare("SELECT count(*) FROM moves").pluck().get();
  expect([movesIn("03-01"), movesIn("03-02"), told()]).toEqual([0, 2, []]);
});

test("a failed backup is told to a team's owner once a day, also over a restart and an outage", async () => {
  const table = await openTable();
  Object.assign(table.standIn.application, { owner: { id: "1" }, team: { owner_user_id: table.manager.id } });
  const BACKUP_DIR = join(tempFolder(), "unplugged");
  fs.writeFileSync(BACKUP_DIR, "");
  const { later, told } = lookAfter(table, { BACKUP_DIR });
  table.standIn.interfere = () => "server-error";
  await later();
  table.standIn.interfere = () => undefined;
  await later();
  await later(2 * HOUR);
  await lookAfter(table, { BACKUP_DIR }).later(20 * HOUR);
  expect(told()).toEqual([expect.stringMatching(/backup failed.*unplugged/)]);
  await later(2 * HOUR);
  fs.rmSync(BACKUP_DIR);
  await later(HOUR);
  await later(DAY);
  expect([told().length, fs.readdirSync(BACKUP_DIR).length]).toEqual([2, 2]);
});

test("a damaged database makes no backup, and costs no older one", async () => {
  const table = await openTable();
  const DATABASE_PATH = join(tempFolder(), "games.db");
  run(["backup", DATABASE_PATH], { DATABASE_PATH: table.database });
  fs.writeFileSync(DATABASE_PATH, fs.readFileSync(DATABASE_PATH).fill(7, 8192, 16_384));
  const BACKUP_DIR = tempFolder();
  const prefix = `games-${table.store.installation.tag()}-auto`;
  for (let day = 1; day <= 9; day++) fs.writeFileSync(join(BACKUP_DIR, `${prefix}-2027-02-0${day}.db`), "");
  const { later, told } = lookAfter(table, { DATABASE_PATH, BACKUP_DIR });
  await later();
  expect([told(), fs.readdirSync(BACKUP_DIR).length]).toEqual([[expect.stringContaining("is damaged")], 9]);
});

test("a bot whose database is gone does not begin afresh beside its backups, and restore finds them", async () => {
  const table = await openTable();
  const { later, folder } = lookAfter(table);
  await later();
  await table.bot.stop();
  fs.rmSync(table.database);
  const env = { ...table.standIn.environment, DATABASE_PATH: table.database };
  expect(run(["start"], env)).toMatchObject({ status: 1, stderr: expect.stringContaining("has backups of it") });
  for (const named of [[], [folder]])
    expect(run(["restore", ...named], env).stderr).toContain(`restore ${join(folder, "games-auto-2027-03-01.db")}`);
  expect([run(["restore", "games-auto-2027-03-01.db"], env).status, fs.existsSync(table.database)]).toEqual([0, true]);
});

test("two bots that share a folder each have their backup", async () => {
  const BACKUP_DIR = tempFolder();
  for (const table of [await openTable(), await openTable()]) await lookAfter(table, { BACKUP_DIR }).later();
  expect(fs.readdirSync(BACKUP_DIR)).toHaveLength(2);
});

test("a nearly full disk is told, and a backup does not fill it", async () => {
  const { later, told, folder } = lookAfter(await openTable());
  fs.statfsSync.mockReturnValue({ bavail: 2560, bsize: 4096 });
  onTestFinished(() => void fs.statfsSync.mockReset());
  await later();
  await later();
  expect(told()).toEqual([expect.stringContaining("no space left"), expect.stringContaining("10 MiB are free")]);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("an address that stops answering is told at the third miss, and its tunnel is restarted once a day", async () => {
  const table = await openWebTable();
  const tunnel = { state: { is: "up" }, restart: vi.fn() };
  const { later, told } = lookAfter(table, {}, { ...table.bot, touchBoard: { ...table.bot.touchBoard, tunnel } });
  for (let n = 0; n < 3; n++) await later();
  const proxy = createServer((_, response) => response.writeHead(502).end());
  onTestFinished(() => shut(proxy));
  table.bot.touchBoard.address.moveTo(`http://127.0.0.1:${await listen(proxy, 0)}`);
  for (let n = 0; n < 2; n++) await later();
  expect(told()).toEqual([]);
  await later();
  expect([told(), tunnel.restart.mock.calls.length]).toEqual([[expect.stringContaining("HTTP 502")], 1]);
  for (let n = 0; n < 6; n++) await later();
  expect(tunnel.restart).toHaveBeenCalledTimes(1);
  for (let n = 0; n < 3; n++) await later(8 * HOUR);
  expect(tunnel.restart).toHaveBeenCalledTimes(2);
});

test("restore checks the backup, keeps what it replaces, and ends sessions and links", async () => {
  const table = await openWebTable();
  const [mover] = await table.begin();
  await mover.run("money");
  const browser = new Browser();
  const [spent, unspent] = [table.linkFor(mover), table.linkFor(mover)];
  await browser.enter(spent);
  const env = { DATABASE_PATH: table.database, BACKUP_DIR: tempFolder() };
  const [, backup] = /Wrote (.*)/.exec(run(["backup"], env).stdout);
  await mover.run("money");
  expect([dirname(backup), run(["restore", backup], env).stderr]).toEqual([
    env.BACKUP_DIR,
    expect.stringContaining("is running"),
  ]);

  await table.bot.stop();
  const [cut, foreign] = ["cut.db", "foreign.db"].map((name) => join(env.BACKUP_DIR, name));
  fs.writeFileSync(cut, fs.readFileSync(backup).subarray(0, 20_000));
  new Sqlite(foreign).exec("CREATE TABLE theirs (a)").close();
  const before = fs.readdirSync(dirname(table.database));
  for (const [file, why] of [
    [cut, "is damaged"],
    [foreign, "no Steam Power backup"],
    ["nothing.db", "There is no file"],
    [table.database, "the database itself"],
  ])
    expect(run(["restore", file], env)).toMatchObject({ status: 1, stderr: expect.stringContaining(why) });
  expect(fs.readdirSync(dirname(table.database))).toEqual(before);

  const [, keptAs] = /kept as (.*)\. To go back[^]*erased their data/.exec(run(["restore", backup], env).stdout);
  await table.start();
  expect((await mover.run("turn")).text).toContain("1 action left");
  expect([(await browser.enter(spent)).outcome, (await browser.enter(unspent)).outcome]).toEqual([
    "link.invalid",
    "link.invalid",
  ]);
  expect(table.store.sessions.ofPerson(mover.id)).toEqual([]);

  await table.bot.stop();
  expect(run(["restore", keptAs], env).status).toBe(0);
  await table.start();
  expect(table.mover().id).not.toBe(mover.id);
});
