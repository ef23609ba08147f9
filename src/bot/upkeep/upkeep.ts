import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Logger } from "pino";
import { say } from "../../text/phrase.ts";
import { DAY, HOUR, MINUTE } from "../../util/durations.ts";
import type { Bot } from "../bot.ts";
import { isAnswering } from "../client.ts";
import { explanationOf, reasonOf } from "../failures.ts";
import { checkBoard } from "../probe.ts";
import type { Settings } from "../settings.ts";
import { wordTunnel } from "../tunnel.ts";
import { Alerts } from "./alerts.ts";
import { backupFolder, DailyBackups, freeBytes } from "./backups.ts";

const INTERVAL = 5 * MINUTE;
const BACKUP_RETRY = HOUR;
/** A proxy that restarts, or a tunnel that reconnects, is back before this many checks have failed. */
const MISSES_ALLOWED = 3;
const MEBIBYTE = 1024 * 1024;
/** The disk is nearly full with less than this, or less than twice the database, which an upgrade needs. */
const LITTLE_ROOM = 250 * MEBIBYTE;

/** Looks after a bot that nobody is watching: backs it up, and tells its owner what needs a person. */
export class Upkeep {
  private readonly alerts: Alerts;
  private readonly backups: DailyBackups;
  private backupFailure: { readonly at: number; readonly reason: string } | undefined;
  private misses = 0;
  /** Of the tunnel, unless the address has answered since. */
  private restartedAt: number | undefined;

  constructor(
    private readonly bot: Pick<Bot, "rest" | "touchBoard" | "world">,
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly now = Date.now,
  ) {
    this.alerts = new Alerts(settings, bot.rest, log, now);
    this.backups = new DailyBackups(settings, bot.world.store.installation.tag());
  }

  /** Runs for as long as the process does. The first round waits too, as a start has enough to do. */
  start(): void {
    setTimeout(() => void this.round().then(() => this.start()), INTERVAL).unref();
  }

  async round(): Promise<void> {
    for (const task of [() => this.backUp(), () => this.checkDisk(), () => this.checkAddress()])
      await task().catch((error: unknown) => this.log.error({ err: error }, "upkeep failed"));
  }

  private async backUp(): Promise<void> {
    if (!this.backupFailure || Math.abs(this.now() - this.backupFailure.at) >= BACKUP_RETRY) {
      try {
        const path = await this.backups.makeIfDue(this.now());
        if (path) this.log.info({ path }, "made the day's backup");
        this.backupFailure = undefined;
      } catch (error) {
        this.backupFailure = { at: this.now(), reason: reasonOf(error) };
      }
    }
    if (!this.backupFailure) return;
    const facts = { folder: resolve(backupFolder(this.settings)), reason: this.backupFailure.reason };
    await this.alerts.raise("backup", say("alert.backup", facts));
  }

  private async checkDisk(): Promise<void> {
    const path = resolve(this.settings.DATABASE_PATH);
    const free = freeBytes(dirname(path));
    if (free >= Math.max(LITTLE_ROOM, 2 * statSync(path).size)) return;
    await this.alerts.raise("disk", say("alert.disk", { folder: dirname(path), free: Math.floor(free / MEBIBYTE) }));
  }

  private async checkAddress(): Promise<void> {
    const { touchBoard, rest } = this.bot;
    if (!touchBoard) return;
    const { tunnel, address } = touchBoard;
    const trouble =
      tunnel && tunnel.state.is !== "up"
        ? wordTunnel(tunnel)
        : await checkBoard(address.origin + address.prefix, this.settings).then(() => undefined, explanationOf);
    // With the whole network gone, the address is not at fault.
    this.misses = trouble && (await isAnswering(rest)) ? this.misses + 1 : 0;
    if (!trouble) this.restartedAt = undefined;
    if (!trouble || this.misses < MISSES_ALLOWED) return;
    this.misses = 0;
    // A restart may end every session, and it may be only this machine that cannot reach the address.
    if (tunnel?.state.is === "up" && Math.abs(this.now() - (this.restartedAt ?? 0)) >= DAY) {
      this.restartedAt = this.now();
      tunnel.restart();
    }
    await this.alerts.raise("board", say("alert.board", { trouble }));
  }
}
