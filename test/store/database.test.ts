import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { backUp, inspectDatabase, openDatabase } from "../../src/store/database.ts";
import { MIGRATIONS } from "../../src/store/migrations/index.ts";
import { Store } from "../../src/store/store.ts";
import { wordProblem } from "../../src/text/problems.ts";
import { asPlain } from "../../src/text/wording.ts";
import { tempFolder } from "../support/table.ts";

const newPath = () => join(tempFolder(), "deep", "games.db");
const versionOf = (path) => new Sqlite(path, { readonly: true }).pragma("user_version", { simple: true });

test("a database uses WAL and syncs fully", () => {
  const database = openDatabase(newPath());
  expect(["journal_mode", "synchronous"].map((name) => database.pragma(name, { simple: true }))).toEqual(["wal", 2]);
});

test("a migration is preceded by a backup, and one that fails changes nothing", () => {
  const path = newPath();
  const old = openDatabase(path);
  old.exec("INSERT INTO heartbeat VALUES (1, 42)");
  old.close();
  expect(() => openDatabase(path, [...MIGRATIONS, "DELETE FROM heartbeat; nonsense"])).toThrow("syntax error");
  const migrated = openDatabase(path, [...MIGRATIONS, "UPDATE heartbeat SET at = at + 1"]);
  const backup = `${path}.before-v${MIGRATIONS.length + 1}`;
  expect([migrated, new Sqlite(backup)].map((it) => it.prepare("SELECT at FROM heartbeat").pluck().get())).toEqual([
    43, 42,
  ]);
  expect([versionOf(path), versionOf(backup)]).toEqual([MIGRATIONS.length + 1, MIGRATIONS.length]);
});

test("an upgrade that stops after its first migration leaves the old release's database, and its copy", () => {
  const path = newPath();
  openDatabase(path).close();
  const upgrade = (last) => () => openDatabase(path, [...MIGRATIONS, "CREATE TABLE first (a)", last]).close();
  expect(upgrade("nonsense")).toThrow("syntax error");
  expect(versionOf(path)).toBe(MIGRATIONS.length);
  upgrade("SELECT 1")();
  expect(versionOf(`${path}.before-v${MIGRATIONS.length + 2}`)).toBe(MIGRATIONS.length);
});

test("a backup that fails after it was begun leaves nothing", () => {
  const [path, folder] = [newPath(), tempFolder()];
  openDatabase(path).close();
  mkdirSync(join(folder, "taken"));
  expect(() => backUp(path, join(folder, "taken"))).toThrow("rename");
  expect(readdirSync(folder)).toEqual(["taken"]);
});

test.each([
  ["from a newer version", (path) => openDatabase(path, [...MIGRATIONS, "SELECT 1"]), "database.newer"],
  ["of another program", (path) => new Sqlite(path).exec("CREATE TABLE theirs (a)"), "database.foreign"],
])("a database %s is refused untouched", (_, create, message) => {
  const path = join(tempFolder(), "games.db");
  create(path).close();
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.each([
  ["cut short", (path) => truncateSync(path, statSync(path).size / 2), "database.damaged"],
  ["another kind of file", (path) => writeFileSync(path, "Dear diary, ".repeat(100)), "database.foreign"],
  ["empty", (path) => writeFileSync(path, ""), "database.empty"],
  ["a folder", (path) => [rmSync(path), mkdirSync(path)], "database.folder"],
])("a database that is %s is refused, with its path and the way back", (_, spoil, code) => {
  const path = join(tempFolder(), "games.db");
  openDatabase(path).close();
  spoil(path);
  const { size } = statSync(path);
  for (const open of [openDatabase, inspectDatabase]) expect(() => open(path)).toThrow(code);
  expect([asPlain(wordProblem({ code, path })), statSync(path).size]).toEqual([
    expect.stringMatching(/games\.db.*backup/),
    size,
  ]);
});

test("a row that was read is read anew after a write, and after a rollback", () => {
  const store = new Store(openDatabase(":memory:"));
  const due = () => store.alarms.get("idle", 1)?.dueAt;
  const seen = [due()];
  store.alarms.set("idle", 1, 10);
  seen.push(due());
  expect(() =>
    store.transaction(() => {
      store.alarms.set("idle", 1, 20);
      seen.push(due());
      throw new Error("rolled back");
    }),
  ).toThrow("rolled back");
  seen.push(due());
  store.database.exec("UPDATE alarms SET dueAt = 30");
  expect([...seen, due()]).toEqual([undefined, 10, 20, 10, 30]);
});
