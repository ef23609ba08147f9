import { once } from "node:events";
import { existsSync, readdirSync, rmSync, statfsSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { Worker } from "node:worker_threads";
import { Denial } from "../../text/denial.ts";
import { say } from "../../text/phrase.ts";
import { DAY } from "../../util/durations.ts";
import { makeFolder } from "../../util/files.ts";
import { packagePath } from "../../util/package-path.ts";
import type { Settings } from "../settings.ts";

const DAILY_KEPT = 7;
const WEEKLY_KEPT = 4;
/** What a backup must leave free, so that it never takes the room that moves need. */
const MARGIN = 20 * 1024 * 1024;

export function backupFolder({ BACKUP_DIR, DATABASE_PATH }: Settings): string {
  return BACKUP_DIR ?? join(dirname(DATABASE_PATH), "backups");
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** A bot that began afresh beside the backups of a lost database would replace them with empty ones. */
export function refuseIfLost(settings: Settings): void {
  const { BACKUP_DIR, DATABASE_PATH: path } = settings;
  const folder = backupFolder(settings);
  // In a folder of the host's choosing, a new database's backups have names of their own.
  if (BACKUP_DIR || existsSync(path) || !existsSync(folder)) return;
  if (new DailyBackups(settings, "").days().length > 0) throw new Denial(say("database.lost", { path, folder }));
}

/** The backups that there are of any kind, newest first. */
export function backupsIn(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".db")) : [];
  return files.map((name) => join(folder, name)).toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

/**
 * Of the days that have a backup, those that can go. The newest seven stay, and before them the first of each of four
 * weeks. Days after today, from a clock that was wrong, stay too, and take nobody's place.
 */
export function daysToDrop(days: readonly string[], today: string): string[] {
  const older = days
    .filter((day) => day <= today)
    .toSorted()
    .slice(0, -DAILY_KEPT);
  // Day 0 was a Thursday.
  const weekOf = (day: string): number => Math.floor((Date.parse(day) / DAY + 3) / 7);
  const weekly = older.filter((day, n) => weekOf(day) !== weekOf(older[n - 1] ?? "")).slice(-WEEKLY_KEPT);
  return older.filter((day) => !weekly.includes(day));
}

/** The bot's own backups, one for each day in UTC. No file that is named otherwise is ever deleted. */
export class DailyBackups {
  private readonly folder: string;
  private readonly prefix: string;

  /** `tag` tells them from those of another bot that has the same `BACKUP_DIR`. */
  constructor(
    private readonly settings: Settings,
    tag: string,
  ) {
    this.folder = backupFolder(settings);
    this.prefix = `${parse(settings.DATABASE_PATH).name}-${settings.BACKUP_DIR ? `${tag}-` : ""}auto-`;
  }

  /** Resolves with the new backup's path, or with undefined if today has one. */
  async makeIfDue(now: number): Promise<string | undefined> {
    const today = new Date(now).toISOString().slice(0, 10);
    makeFolder(this.folder);
    if (this.days().includes(today)) return undefined;
    // A copy that the end of the process cut short.
    for (const day of this.days(".db.partial")) rmSync(`${this.pathOf(day)}.partial`);
    const source = this.settings.DATABASE_PATH;
    if (freeBytes(this.folder) < statSync(source).size + MARGIN) throw new Error("no space left on device");

    const target = this.pathOf(today);
    await once(
      new Worker(packagePath("dist/src/bot/upkeep/backup-worker.js"), { workerData: { source, target } }),
      "exit",
    );
    for (const day of daysToDrop(this.days(), today)) rmSync(this.pathOf(day));
    return target;
  }

  days(ending = ".db"): string[] {
    return readdirSync(this.folder)
      .filter((name) => name.startsWith(this.prefix) && name.endsWith(ending))
      .map((name) => name.slice(this.prefix.length, -ending.length))
      .filter((day) => /^\d{4}-\d\d-\d\d$/.test(day));
  }

  private pathOf(day: string): string {
    return join(this.folder, `${this.prefix}${day}.db`);
  }
}
