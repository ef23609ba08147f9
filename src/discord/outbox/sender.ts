import { setTimeout as sleep } from "node:timers/promises";
import { HTTPError, type REST } from "discord.js";
import { channelLost, serverRemoved } from "../../games/servers.ts";
import type { World } from "../../games/world.ts";
import type { Painter } from "../../render/painter.ts";
import { isDiskError } from "../../store/database.ts";
import type { Letter } from "../../store/outbox.ts";
import { HOUR, MINUTE, SECOND } from "../../text/durations.ts";
import { isRefusal, isTrouble } from "../errors.ts";
import { Courier, type Receipt } from "./courier.ts";
import {
  deliverLobby,
  deliverPicture,
  deliverProposal,
  deliverReminder,
  deliverResult,
  deliverTurn,
} from "./game-letters.ts";
import { deliverCheckIn, deliverSignUp, deliverStandings, deliverTable } from "./tournament-letters.ts";

const AT_ONCE = 32;
/** Edits and reminders may take only some of the places, so that there is always room for a ping. */
const EXTRAS_AT_ONCE = 8;
const LONGEST_BACK_OFF = 10 * MINUTE;
/** A letter that fails for a reason of its own is given up, or it would block its channel for good. */
const MOST_FAULTS = 4;

/** Sends what the outbox holds, and retries until Discord has it. */
export class Sender {
  private readonly sending = new Map<number, { readonly queued: boolean; readonly work: Promise<void> }>();
  private stopping = false;

  constructor(
    private readonly world: World,
    private readonly rest: REST,
    private readonly painter: Painter,
    private readonly onFree: () => void,
  ) {}

  get work(): Promise<void>[] {
    return [...this.sending.values()].map(({ work }) => work);
  }

  poll(): void {
    if (this.sending.size >= AT_ONCE) return;
    for (const letter of this.world.store.outbox.due(this.world.now(), AT_ONCE + this.sending.size)) {
      const extras = [...this.sending.values()].filter(({ queued }) => !queued).length;
      if (this.sending.size >= AT_ONCE || (!letter.queued && extras >= EXTRAS_AT_ONCE)) return;
      if (this.sending.has(letter.id)) continue;
      const work = this.handle(letter).finally(() => {
        this.sending.delete(letter.id);
        this.onFree();
      });
      this.sending.set(letter.id, { queued: letter.queued, work });
    }
  }

  stop(): void {
    this.stopping = true;
  }

  private async handle(letter: Letter): Promise<void> {
    const { outbox, alarms } = this.world.store;
    try {
      if (alarms.get("forget-server", letter.guildId)) return await this.save(() => this.postpone(letter, HOUR, true));
      const receipt = await deliver(new Courier(this.world, this.rest, this.painter, letter));
      await this.save(() => {
        outbox.settle(letter);
        receipt?.();
      });
    } catch (error) {
      await this.save(() => this.recover(letter, error)).catch((fault: unknown) => {
        this.world.log.error({ err: fault, letterId: letter.id }, "a failed letter could not be put back");
        return sleep(SECOND);
      });
    }
  }

  private recover(letter: Letter, error: unknown): void {
    const { world } = this;
    const facts = { err: error, kind: letter.notice.kind, channelId: letter.channelId, attempts: letter.attempts };
    if (isTrouble(error, "channel-gone")) return channelLost(world, letter.channelId);
    if (isTrouble(error, "server-gone")) serverRemoved(world, letter.guildId);
    if (letter.queued && isRefusal(error) && !isTrouble(error, "malformed", "overloaded")) {
      world.log.warn(facts, "a post is blocked, and is retried hourly");
      return this.postpone(letter, HOUR, true);
    }
    const hopeless = letter.queued
      ? !isOutage(error) && letter.attempts >= MOST_FAULTS
      : isRefusal(error) || letter.attempts >= MOST_FAULTS;
    if (hopeless) {
      world.log[letter.queued ? "error" : "debug"](facts, "a letter was given up");
      return world.store.outbox.settle(letter);
    }
    world.log.warn(facts, "a letter failed and will be sent again");
    this.postpone(letter, Math.min(LONGEST_BACK_OFF, SECOND * 2 ** letter.attempts), false);
  }

  private postpone(letter: Letter, wait: number, blocked: boolean): void {
    this.world.store.outbox.postpone(letter, this.world.now() + wait, blocked);
  }

  /** On a full disk a sent letter cannot be crossed off. It is held here meanwhile, or it would be sent again and again. */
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

async function deliver(courier: Courier): Promise<Receipt> {
  const { store } = courier.world;
  const { notice } = courier.letter;
  if (notice.kind === "news" || notice.kind === "retire") {
    await (notice.kind === "news"
      ? courier.post({ text: notice.text }, notice.ping)
      : courier.edit(notice.messageId, { components: [] }));
    return undefined;
  }
  if (notice.kind === "table") return deliverTable(courier, notice.tableId);
  if ("tournamentId" in notice) {
    const tournament = store.tournaments.get(notice.tournamentId);
    if (!tournament) return undefined;
    if (notice.kind === "sign-up") return deliverSignUp(courier, tournament);
    return notice.kind === "check-in"
      ? deliverCheckIn(courier, tournament, notice.ping)
      : deliverStandings(courier, tournament, notice.round);
  }
  const match = store.matches.get(notice.kind === "picture" ? notice.post.matchId : notice.matchId);
  if (!match) return undefined;
  switch (notice.kind) {
    case "lobby":
      return deliverLobby(courier, match);
    case "turn":
      return deliverTurn(courier, match, notice);
    case "picture":
      return deliverPicture(courier, match, notice);
    case "result":
      return deliverResult(courier, match, notice);
    case "proposal":
      return deliverProposal(courier, match, notice);
    case "reminder":
      return deliverReminder(courier, match, notice);
  }
}

/** Discord is down, overloaded or out of reach, which is no fault of the letter. */
function isOutage(error: unknown): boolean {
  if (error instanceof HTTPError || isTrouble(error, "overloaded")) return true;
  if (!(error instanceof Error) || isRefusal(error)) return false;
  return (
    error.name === "AbortError" ||
    ("code" in error && /^(E[A-Z_]+$|UND_ERR)/.test(String(error.code))) ||
    isOutage(error.cause)
  );
}
