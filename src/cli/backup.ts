import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { explanationOf, reasonOf } from "../bot/failures.ts";
import type { Settings } from "../bot/settings.ts";
import { backupFolder, backupsIn } from "../bot/upkeep/backups.ts";
import { backUp } from "../store/database.ts";
import { UnusableDatabase } from "../store/problems.ts";
import { restoreDatabase } from "../store/restore.ts";
import { Denial } from "../text/denial.ts";
import { lines, say } from "../text/phrase.ts";
import { print } from "./terminal.ts";

const MOST_LISTED = 12;

export function backup(settings: Settings, out: string | undefined): void {
  const path = out ?? join(backupFolder(settings), `steam-power-${stamp()}.db`);
  if (existsSync(path)) throw new Denial(say("cli.exists", { path }));
  try {
    backUp(settings.DATABASE_PATH, path);
  } catch (error) {
    throw new Denial(explanationOf(error) ?? say("cli.cannot-write", { path, reason: reasonOf(error) }));
  }
  print(say("cli.wrote", { path }));
}

export function restore(settings: Settings, named: string | undefined): void {
  const path = settings.DATABASE_PATH;
  const file = findBackup(backupFolder(settings), named);
  const place = existsSync(path) ? realpathSync(path) : path;
  if (realpathSync(file) === place) throw new Denial(say("restore.itself", { file }));
  const keptAs = `${place}.replaced-${stamp()}`;
  try {
    const replaced = restoreDatabase(file, path, keptAs);
    print(
      lines([say("restore.done", { file, path }), replaced && say("restore.kept", { keptAs }), say("restore.erased")]),
    );
  } catch (error) {
    if (!(error instanceof UnusableDatabase))
      throw new Denial(say("cli.cannot-write", { path, reason: reasonOf(error) }));
    const { code } = error.problem;
    if (code === "database.newer") throw error;
    throw new Denial(code === "database.in-use" ? say("restore.running") : say("restore.unusable", { file }));
  }
}

/** A backup by its path or its bare name. Without one, the refusal lists those that there are. */
function findBackup(folder: string, named: string | undefined): string {
  const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
  const found = named === undefined ? undefined : [named, join(folder, named)].find(isFile);
  if (found) return found;
  const backups = backupsIn(folder).slice(0, MOST_LISTED);
  throw new Denial(
    lines([
      named !== undefined && say("restore.missing", { file: named }),
      say(backups.length > 0 ? "restore.choose" : "restore.none", { folder }),
      ...backups.map((file) => `  npx steam-power restore ${file}`),
    ]),
  );
}

/** The time, as a part of a file's name on any system. */
function stamp(): string {
  return new Date().toISOString().replace(/[:.]/g, "-");
}
