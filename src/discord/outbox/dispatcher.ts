import { setTimeout as sleep } from "node:timers/promises";
import { isSigningUp } from "../../competitions/index.ts";
import { isDiskError } from "../../store/database.ts";
import type { OutboxMessage } from "../../store/outbox.ts";
import { HOUR, MINUTE, SECOND } from "../../util/durations.ts";
import { doorsFor, unlessRefused } from "../doors.ts";
import { isOutage, isRefusal, isTrouble, waitAskedBy } from "../errors.ts";
import { isLatest } from "../posts/turn.ts";
import { channelViewer } from "../sight.ts";
import { deliver } from "./deliver.ts";
import type { OutboxContext } from "./sender.ts";
import { Sender } from "./sender.ts";

const AT_ONCE = 32;
/** Edits and reminders may take only some of the places, so that there is always room for a ping. */
const EXTRAS_AT_ONCE = 8;
/** Wording a post takes time, so only this many are begun before other work gets a turn. */
const BEGUN_AT_ONCE = 4;
const LONGEST_BACK_OFF = 10 * MINUTE;
/** A message that fails for a reason of its own is given up, or it would block its channel for good. A ping never is. */
const MOST_FAULTS = 4;
/** A blocked message is tried hourly. After a week of that, it waits on only while its subject is open. */
const MOST_BLOCKED_ATTEMPTS = 7 * 24;

/** Sends what the outbox holds, and retries until Discord has it. */
export class Dispatcher {
  private readonly sending = new Map<number, { readonly queued: boolean; readonly work: Promise<void> }>();
  private stopping = false;

  constructor(
    private readonly context: OutboxContext,
    private readonly onFree: () => void,
  ) {}

  get work(): Promise<void>[] {
    return [...this.sending.values()].map(({ work }) => work);
  }

  poll(): void {
    if (this.sending.size >= AT_ONCE) return;
    let begun = 0;
    for (const message of this.context.store.outbox.due(this.context.now(), AT_ONCE + this.sending.size)) {
      const extras = [...this.sending.values()].filter(({ queued }) => !queued).length;
      if (this.sending.size >= AT_ONCE || (!message.queued && extras >= EXTRAS_AT_ONCE)) return;
      if (this.sending.has(message.id)) continue;
      if (++begun > BEGUN_AT_ONCE) return this.onFree();
      const work = this.handle(message).finally(() => {
        this.sending.delete(message.id);
        this.onFree();
      });
      this.sending.set(message.id, { queued: message.queued, work });
    }
  }

  stop(): void {
    this.stopping = true;
  }

  private async handle(message: OutboxMessage): Promise<void> {
    const { outbox, alarms } = this.context.store;
    try {
      if (alarms.get("forget-server", message.guildId))
        return await this.save(() => this.postpone(message, HOUR, "blocked"));
      const receipt = await deliver(new Sender(this.context, message));
      await this.save(() => {
        outbox.settle(message);
        receipt?.();
      });
    } catch (error) {
      await this.save(() => this.recover(message, error)).catch((fault: unknown) => {
        this.context.log.error({ err: fault, outboxId: message.id }, "a failed message could not be put back");
        return sleep(SECOND);
      });
    }
  }

  private recover(message: OutboxMessage, error: unknown): void {
    const { log, store, services } = this.context;
    const facts = { err: error, kind: message.notice.kind, channelId: message.channelId, attempts: message.attempts };
    if (isTrouble(error, "channel-gone")) return services.platform.channelLost(message.channelId);
    if (isTrouble(error, "server-gone")) services.platform.serverRemoved(message.guildId);
    if (message.queued && isTrouble(error, "forbidden", "server-gone", "threads-full", "no-threads", "needs-tag")) {
      if (message.attempts >= MOST_BLOCKED_ATTEMPTS && this.isOutlived(message)) {
        log.info(facts, "a blocked post was given up");
        return store.outbox.giveUp(message);
      }
      log.warn(facts, "a post is blocked, and is retried hourly");
      return this.postpone(message, HOUR, "blocked");
    }
    const asked = waitAskedBy(error);
    const outage = asked !== undefined || isOutage(error);
    const hopeless = message.queued
      ? !outage && message.faults >= MOST_FAULTS && !this.isAwaited(message)
      : asked === undefined && ((!outage && isRefusal(error)) || message.attempts >= MOST_FAULTS);
    if (hopeless) {
      log[message.queued ? "error" : "debug"](facts, "a message was given up");
      return store.outbox.settle(message);
    }
    log.warn(facts, "a message failed and will be sent again");
    const backOff = Math.min(LONGEST_BACK_OFF, SECOND * 2 ** (outage ? message.attempts : message.faults));
    this.postpone(message, asked ?? backOff, outage ? "outage" : "fault");
  }

  /** Whether a game cannot go on without this message. */
  private isAwaited({ notice, guildId }: OutboxMessage): boolean {
    if (notice.kind !== "turn") return notice.kind === "table" || notice.kind === "thread";
    const game = unlessRefused(() => this.context.services.games.looking.game(channelViewer(guildId), notice.matchId));
    return game !== undefined && isLatest(game, notice);
  }

  /** Whether what a message is about has ended. One that opens a table drops itself once that is not wanted. */
  private isOutlived({ notice, guildId, channelId }: OutboxMessage): boolean {
    const { games, tournaments, leagues } = doorsFor(this.context.services, channelViewer(guildId));
    if (notice.kind === "table" || notice.kind === "thread") return false;
    if (notice.kind === "sign-up") return !isSigningUp(tournaments.tournament(notice.tournamentId));
    if (notice.kind === "league") return leagues.league(notice.leagueId).status === "ended";
    const open = unlessRefused(() => games.looking.gameIn(channelId));
    return !open || ("matchId" in notice && notice.matchId !== open.id);
  }

  private postpone(message: OutboxMessage, wait: number, why: "blocked" | "outage" | "fault"): void {
    this.context.store.outbox.postpone(message, this.context.now() + wait, why);
  }

  /** On a full disk a sent message cannot be crossed off. It is held here meanwhile, or it would be sent again and again. */
  private async save(change: () => void): Promise<void> {
    for (;;) {
      try {
        return this.context.store.transaction(change);
      } catch (error) {
        if (!isDiskError(error) || this.stopping) throw error;
        await sleep(SECOND);
      }
    }
  }
}
