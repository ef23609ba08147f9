import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { reasonOf } from "../bot/failures.ts";
import type { Settings } from "../bot/settings.ts";
import { copyDatabase, inspectDatabase } from "../store/database.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";
import { print } from "./terminal.ts";

export function backup({ DATABASE_PATH }: Settings, out: string | undefined): void {
  const stamp = new Date().toISOString().replace(/[:.]/g, "-");
  const path = out ?? join(dirname(DATABASE_PATH), "backups", `steam-power-${stamp}.db`);
  if (existsSync(path)) throw new Denial(say("cli.exists", { path }));
  const database = inspectDatabase(DATABASE_PATH);
  try {
    copyDatabase(database, path);
  } catch (error) {
    throw new Denial(say("cli.cannot-write", { path, reason: reasonOf(error) }));
  } finally {
    database.close();
  }
  print(say("cli.wrote", { path }));
}
