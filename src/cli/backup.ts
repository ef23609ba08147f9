import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { explanationOf, reasonOf } from "../bot/failures.ts";
import type { Settings } from "../bot/settings.ts";
import { backupFolder } from "../bot/upkeep/backups.ts";
import { backUp } from "../store/database.ts";
import { UnusableDatabase } from "../store/problems.ts";
import { restoreDatabase } from "../store/restore.ts";
import { Denial } from "../text/denial.ts";
import { lines, say } from "../text/phrase.ts";
import { print } from "./terminal.ts";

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

export function restore(settings: Settings, file: string): void {
  const path = settings.DATABASE_PATH;
  if (!existsSync(file)) throw new Denial(say("restore.missing", { file, folder: backupFolder(settings) }));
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

/** The time, as a part of a file's name on any system. */
function stamp(): string {
  return new Date().toISOString().replace(/[:.]/g, "-");
}
