import { setTimeout as sleep } from "node:timers/promises";
import { HTTPError, type REST } from "discord.js";
import { channelLost, serverRemoved } from "../../games/servers.ts";
import type { World } from "../../games/world.ts";
import type { PictureQueue } from "../../jobs/picture-queue.ts";
import { isDiskError } from "../../store/database.ts";
import type { OutboxMessage } from "../../store/outbox.ts";
import { HOUR, MINUTE, SECOND } from "../../util/durations.ts";
import { isRefusal, isTrouble } from "../errors.ts";
import {
  deliverLobby,
  deliverPicture,
  deliverProposal,
  deliverReminder,
  deliverResult,
  deliverTurn,
} from "./game-messages.ts";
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
    private readonly world: World,
    private readonly rest: REST,
    private readonly pictureQueue: PictureQueue,
    private readonly onFree: () => void,
  ) {}

  get work(): Promise<void>[] {
    return [...this.sending.values()].map(({ work }) => work);
  }

  poll(): void {
    if (this.sending.size >= AT_ONCE) return;
    for (const message of this.world.store.outbox.due(this.world.now(), AT_ONCE + this.sending.size)) {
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
    const { outbox, alarms } = this.world.store;
    try {
      if (alarms.get("forget-server", message.guildId))
        return await this.save(() => this.postpone(message, HOUR, true));
      const receipt = await deliver(new Sender(this.world, this.rest, this.pictureQueue, message));
      await this.save(() => {
        outbox.settle(message);
        receipt?.();
      });
    } catch (error) {
      await this.save(() => this.recover(message, error)).catch((fault: unknown) => {
        this.world.log.error({ err: fault, messageId: message.id }, "a failed message could not be put back");
        return sleep(SECOND);
      });
    }
  }

  private recover(message: OutboxMessage, error: unknown): void {
    const { world } = this;
    const facts = { err: error, kind: message.notice.kind, channelId: message.channelId, attempts: message.attempts };
    if (isTrouble(error, "channel-gone")) return channelLost(world, message.channelId);
    if (isTrouble(error, "server-gone")) serverRemoved(world, message.guildId);
    if (message.queued && isRefusal(error) && !isTrouble(error, "malformed", "overloaded")) {
      world.log.warn(facts, "a post is blocked, and is retried hourly");
      return this.postpone(message, HOUR, true);
    }
    const hopeless = message.queued
      ? !isOutage(error) && message.attempts >= MOST_FAULTS
      : isRefusal(error) || message.attempts >= MOST_FAULTS;
    if (hopeless) {
      world.log[message.queued ? "error" : "debug"](facts, "a message was given up");
      return world.store.outbox.settle(message);
    }
    world.log.warn(facts, "a message failed and will be sent again");
    this.postpone(message, Math.min(LONGEST_BACK_OFF, SECOND * 2 ** message.attempts), false);
  }

  private postpone(message: OutboxMessage, wait: number, blocked: boolean): void {
    this.world.store.outbox.postpone(message, this.world.now() + wait, blocked);
  }

  /** On a full disk a sent message cannot be crossed off. It is held here meanwhile, or it would be sent again and again. */
  private async save(change: () => void): Promise<void> {
    for (;;) {
      try {
        return this.world.store.transaction(change);
      } catch (error) {
        if (!isDiskError(error) || this.stopping) throw error;
        await sleep(SECOND);
      }
    }
  }
}

async function deliver(sender: Sender): Promise<Receipt> {
  const { store } = sender.world;
  const { notice } = sender.message;
  if (notice.kind === "news" || notice.kind === "retire") {
    await (notice.kind === "news"
      ? sender.post({ text: notice.text }, notice.ping)
      : sender.edit(notice.messageId, { components: [] }));
    return undefined;
  }
  if (notice.kind === "table") return deliverTable(sender, notice.tableId);
  if ("tournamentId" in notice) {
    const tournament = store.tournaments.get(notice.tournamentId);
    if (!tournament) return undefined;
    if (notice.kind === "sign-up") return deliverSignUp(sender, tournament);
    return notice.kind === "check-in"
      ? deliverCheckIn(sender, tournament, notice.ping)
      : deliverStandings(sender, tournament, notice.round);
  }
  const match = store.matches.get(notice.kind === "picture" ? notice.post.matchId : notice.matchId);
  if (!match) return undefined;
  switch (notice.kind) {
    case "lobby":
      return deliverLobby(sender, match);
    case "turn":
      return deliverTurn(sender, match, notice);
    case "picture":
      return deliverPicture(sender, match, notice);
    case "result":
      return deliverResult(sender, match, notice);
    case "proposal":
      return deliverProposal(sender, match, notice);
    case "reminder":
      return deliverReminder(sender, match, notice);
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
