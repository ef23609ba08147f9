import { setTimeout as sleep } from "node:timers/promises";
import { HTTPError } from "discord.js";
import { isDiskError } from "../../store/database.ts";
import type { OutboxMessage } from "../../store/outbox.ts";
import { HOUR, MINUTE, SECOND } from "../../util/durations.ts";
import { isRefusal, isTrouble } from "../errors.ts";
import { challengePost } from "../screens/challenge.ts";
import {
  deliverDeadline,
  deliverLobby,
  deliverPicture,
  deliverProposal,
  deliverReminder,
  deliverResult,
  deliverTurn,
} from "./game-messages.ts";
import { deliverNews } from "./news.ts";
import type { OutboxContext } from "./sender.ts";
import { type Receipt, Sender } from "./sender.ts";
import { deliverCheckIn, deliverSignUp, deliverStandings, deliverTable } from "./tournament-messages.ts";

const AT_ONCE = 32;
/** Edits and reminders may take only some of the places, so that there is always room for a ping. */
const EXTRAS_AT_ONCE = 8;
const LONGEST_BACK_OFF = 10 * MINUTE;
/** A message that fails for a reason of its own is given up, or it would block its channel for good. */
const MOST_FAULTS = 4;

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
    for (const message of this.context.store.outbox.due(this.context.now(), AT_ONCE + this.sending.size)) {
      const extras = [...this.sending.values()].filter(({ queued }) => !queued).length;
      if (this.sending.size >= AT_ONCE || (!message.queued && extras >= EXTRAS_AT_ONCE)) return;
      if (this.sending.has(message.id)) continue;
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
        return await this.save(() => this.postpone(message, HOUR, true));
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
    if (message.queued && isRefusal(error) && !isTrouble(error, "malformed", "overloaded")) {
      log.warn(facts, "a post is blocked, and is retried hourly");
      return this.postpone(message, HOUR, true);
    }
    const hopeless = message.queued
      ? !isOutage(error) && message.attempts >= MOST_FAULTS
      : isRefusal(error) || message.attempts >= MOST_FAULTS;
    if (hopeless) {
      log[message.queued ? "error" : "debug"](facts, "a message was given up");
      return store.outbox.settle(message);
    }
    log.warn(facts, "a message failed and will be sent again");
    this.postpone(message, Math.min(LONGEST_BACK_OFF, SECOND * 2 ** message.attempts), false);
  }

  private postpone(message: OutboxMessage, wait: number, blocked: boolean): void {
    this.context.store.outbox.postpone(message, this.context.now() + wait, blocked);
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

async function deliver(sender: Sender): Promise<Receipt> {
  const { games, tournaments } = sender.context.services;
  const { notice, guildId } = sender.message;
  const viewer = { guildId, userId: null };
  if (notice.kind === "announcement" || notice.kind === "news") return deliverNews(sender, notice);
  if (notice.kind === "retire") {
    await sender.edit(notice.messageId, { components: [], ...(notice.dropsPicture && { attachments: [] }) });
    return undefined;
  }
  if (notice.kind === "table") return deliverTable(sender, notice.tableId);
  if (notice.kind === "challenge") {
    await sender.post(challengePost(sender.doors.games.pastChallenge(notice.challengeId)));
    return undefined;
  }
  if ("tournamentId" in notice) {
    const found = tournaments.tournament(viewer, notice.tournamentId);
    if (!found.ok) return undefined;
    const tournament = found.value;
    if (notice.kind === "sign-up") return deliverSignUp(sender, tournament);
    return notice.kind === "check-in"
      ? deliverCheckIn(sender, tournament, notice.ping)
      : deliverStandings(sender, tournament, notice.round);
  }
  const found = games.game(viewer, notice.kind === "picture" ? notice.post.matchId : notice.matchId);
  if (!found.ok) return undefined;
  const game = found.value;
  switch (notice.kind) {
    case "lobby":
      return deliverLobby(sender, game);
    case "deadline":
      return deliverDeadline(sender, game);
    case "turn":
      return deliverTurn(sender, game, notice);
    case "picture":
      return deliverPicture(sender, game, notice);
    case "result":
      return deliverResult(sender, game, notice);
    case "proposal":
      return deliverProposal(sender, game, notice);
    case "reminder":
      return deliverReminder(sender, game, notice);
  }
}

/** Discord is down, overloaded or out of reach, which is no fault of the message. */
function isOutage(error: unknown): boolean {
  if (error instanceof HTTPError || isTrouble(error, "overloaded")) return true;
  if (!(error instanceof Error) || isRefusal(error)) return false;
  return (
    error.name === "AbortError" ||
    ("code" in error && /^(E[A-Z_]+$|UND_ERR)/.test(String(error.code))) ||
    isOutage(error.cause)
  );
}
