import { must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { prompt } from "../clocks/reminders.ts";
import { clockStoppedUntil, isCurrent, startTimer, timerFor } from "../clocks/timers.ts";
import type { Timer } from "../clocks/types.ts";
import { showLobby } from "../lobby/filling.ts";
import { changeMatch } from "../match/change.ts";
import { isUnderWay } from "../match/status.ts";
import { recallMover } from "../play/turn-order.ts";
import { moverGone } from "../seats/absence.ts";
import { mover } from "../seats/players.ts";
import type { World } from "../world.ts";
import { alert } from "./telling.ts";
import type { ReminderNotice, TurnNotice } from "./types.ts";

// What the sender of a game's posts needs to know, and what it reports back.

/** The message that carries a game's buttons. */
export function postIdOf({ store }: World, id: number): string | null {
  return store.matches.get(id)?.postId ?? null;
}

/** The timer that is running, or else the one that the mover would get if their ping arrived now. */
export function comingTimer(world: World, id: number): Timer {
  const match = must(world.store.matches.get(id), "game");
  return match.timer ?? timerFor(world, match);
}

/** A clock starts only once its ping has been delivered. */
export function pingDelivered(world: World, notice: TurnNotice, timer: Timer): void {
  changeMatch(world, notice.matchId, (match) => {
    if (!isCurrent(match, notice) || isSolo(match)) return;
    // A holiday may have begun or ended while the ping was on its way.
    const holds = clockStoppedUntil(world, match) === timer.waking.awayUntil;
    if (!match.timer) startTimer(world, match, holds ? timer : timerFor(world, match));
    if (world.store.preferences.person(mover(match).userId ?? "").dm) prompt(world, match, "turn");
  });
}

/** Only the newest post keeps its buttons and its board. The old ones come off afterwards, so that cannot delay a ping. */
export function posted(world: World, id: number, messageId: string | null): void {
  changeMatch(world, id, (match) => {
    const keeper = match.status === "cancelled" ? null : messageId;
    const dropsPicture = match.status !== "cancelled" && !world.store.preferences.server(match.guildId).keepBoards;
    for (const old of new Set([match.postId, messageId])) {
      if (old && old !== keeper) world.store.outbox.post(match, { kind: "retire", messageId: old, dropsPicture });
    }
    match.postId = keeper;
  });
}

/** A reminder found that the mover is no longer in the server. */
export function moverLeft(world: World, notice: ReminderNotice): void {
  changeMatch(world, notice.matchId, (match) => {
    if (isCurrent(match, notice)) moverGone(world, match);
  });
}

/** A game's latest post turns out to have been followed by others: the database is older than the channel. */
export function wentBack(world: World, id: number, postId: string): void {
  changeMatch(world, id, (match) => {
    if (match.postId !== postId) return;
    match.postId = null;
    if (!isUnderWay(match)) return showLobby(world, match);
    alert(world, match, { code: "news.went-back", round: match.progress.round });
    recallMover(world, match);
  });
}
