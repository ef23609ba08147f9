import { existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { makeFolder } from "../util/files.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import { UnusableDatabase } from "./problems.ts";

const IN_MEMORY = ":memory:";

/** "STEA" in the file's header, so that another program's database is never migrated by mistake. */
const APPLICATION_ID = 0x53544541;

/** An empty table of this name marks a copy, so that the bot knows when it is started on one. */
export const BACKUP_MARK = "isBackup";

/** Opens a database for writing, creating it or bringing it up to date. */
export function openDatabase(path: string, migrations = MIGRATIONS): Database {
  if (path !== IN_MEMORY) makeFolder(dirname(path));
  checkFile(path);
  const database = new Sqlite(path);
  try {
    const version = versionOf(database, migrations);
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = FULL");
    database.pragma("foreign_keys = ON");
    database.pragma("secure_delete = ON");
    // A large change inside a transaction would copy every page that it touches to a temporary file.
    database.pragma("temp_store = MEMORY");
    if (version > 0 && version < migrations.length) copyDatabase(database, `${path}.before-v${migrations.length}`);
    // All or none. A half-migrated database would be copied again at the next start, over the only way back.
    database.transaction(() => {
      if (version === migrations.length) return;
      for (const migration of migrations.slice(version)) database.exec(migration);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${migrations.length}`);
    })();
    return database;
  } catch (error) {
    database.close();
    throw explained(error, path);
  }
}

/** SQLite would take an empty file for a new database, and the games that should be in it would seem never to have been. */
function checkFile(path: string): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) throw new UnusableDatabase({ code: "database.folder", path });
  if (file?.size === 0) throw new UnusableDatabase({ code: "database.empty", path });
}

function explained(error: unknown, path: string): unknown {
  if (isSqliteError(error, /^SQLITE_NOTADB/)) return new UnusableDatabase({ code: "database.foreign", path });
  return isSqliteError(error, /^SQLITE_CORRUPT/) ? new UnusableDatabase({ code: "database.damaged", path }) : error;
}

/** Opens a database that the bot may be using, without changing it. */
export function inspectDatabase(path: string): Database {
  if (!existsSync(path)) throw new UnusableDatabase({ code: "database.missing", path });
  checkFile(path);
  const database = new Sqlite(path, { readonly: true });
  try {
    database.prepare("SELECT 1 FROM sqlite_schema").get();
    return database;
  } catch (error) {
    database.close();
    throw explained(error, path);
  }
}

export function versionOf(database: Database, migrations = MIGRATIONS): number {
  const version = Number(database.pragma("user_version", { simple: true }));
  const ours = database.pragma("application_id", { simple: true }) === APPLICATION_ID;
  if (!ours && database.prepare("SELECT 1 FROM sqlite_schema").get()) {
    throw new UnusableDatabase({ code: "database.foreign", path: database.name });
  }
  if (version > migrations.length) {
    throw new UnusableDatabase({ code: "database.newer", path: database.name, version, known: migrations.length });
  }
  return version;
}

/** Copies a database of ours, which the bot may be using. */
export function backUp(path: string, target: string): void {
  const database = inspectDatabase(path);
  try {
    if (versionOf(database) === 0) throw new UnusableDatabase({ code: "database.foreign", path });
    copyDatabase(database, target);
  } catch (error) {
    throw explained(error, path);
  } finally {
    database.close();
  }
}

/** Writes a consistent copy, even while others write. It takes its name only once it is whole and verified. */
function copyDatabase(database: Database, target: string): void {
  const partial = `${target}.partial`;
  const clearUp = (): void => {
    for (const ending of ["", "-journal"]) rmSync(partial + ending, { force: true });
  };
  makeFolder(dirname(target));
  clearUp();
  try {
    database.prepare("VACUUM INTO ?").run(partial);
    const copy = new Sqlite(partial);
    try {
      copy.exec(`CREATE TABLE IF NOT EXISTS ${BACKUP_MARK} (unused)`);
      if (copy.pragma("integrity_check", { simple: true }) !== "ok")
        throw new UnusableDatabase({ code: "database.damaged", path: database.name });
    } finally {
      // Windows neither renames nor deletes a file that is open.
      copy.close();
    }
    renameSync(partial, target);
  } finally {
    clearUp();
  }
}

/**
 * Claims a database for one bot, and returns the release. The lock is an open transaction on a file of its own:
 * the system drops it when the process dies, and it does not stand in the way of reading the games.
 */
export function lockDatabase(path: string): () => void {
  if (path === IN_MEMORY) return () => {};
  makeFolder(dirname(path));
  const lock = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
  try {
    lock.pragma("journal_mode = MEMORY");
    lock.exec("BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    throw isSqliteError(error, /^SQLITE_BUSY/) ? new UnusableDatabase({ code: "database.in-use", path }) : error;
  }
  return () => void lock.close();
}

/** Whether a write failed because the disk is full, read-only or faulty. */
export function isDiskError(error: unknown): boolean {
  return isSqliteError(error, /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN)/);
}

function isSqliteError(error: unknown, code = /^/): error is Error {
  return error instanceof Sqlite.SqliteError && code.test(error.code);
}

/** For a write that can wait, so that looking at a game works on a full disk. */
export function unlessDiskFails(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isDiskError(error)) throw error;
  }
}
