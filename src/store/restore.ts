import { existsSync, realpathSync, renameSync, rmSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { backUp, lockDatabase } from "./database.ts";

/** SQLite keeps a database's latest changes in files with these endings. */
const COMPANIONS = ["-wal", "-shm"];

/**
 * Puts a copy of a backup in a database's place, and moves what was there to `keptAs`. Returns whether anything was.
 * Nothing is moved until the copy has been made and verified, and the bot must not be running.
 */
export function restoreDatabase(backup: string, databasePath: string, keptAs: string): boolean {
  const path = existsSync(databasePath) ? realpathSync(databasePath) : databasePath;
  const release = lockDatabase(path);
  const copy = `${path}.restoring`;
  try {
    backUp(backup, copy);
    endSessions(copy);
    const replaced = ["", ...COMPANIONS].filter((ending) => existsSync(path + ending));
    for (const ending of replaced) renameSync(path + ending, keptAs + ending);
    renameSync(copy, path);
    return replaced.length > 0;
  } finally {
    rmSync(copy, { force: true });
    release();
  }
}

/** The backup knows nothing of sessions that were ended since, or links that were spent. A new salt voids every link. */
function endSessions(path: string): void {
  const database = new Sqlite(path);
  try {
    if (database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'sessions'").get())
      database.exec("DELETE FROM sessions; UPDATE linkSalt SET salt = hex(randomblob(16))");
  } finally {
    database.close();
  }
}
