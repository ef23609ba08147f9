import type { Seat } from "../../engine/vocabulary.ts";
import type { Match } from "../../store/match.ts";
import type { News } from "../../store/news.ts";
import { pause, resume } from "../clocks/pauses.ts";
import { emit } from "../events.ts";
import { changeFor, changeMatch, findMatch, isUnderWay, requireUnderWay } from "../matches.ts";
import { alert, tell } from "../news.ts";
import { recallMover } from "../play/turn-order.ts";
import { cancel } from "../results/ending.ts";
import type { GameView } from "../views.ts";
import { viewOf } from "../views.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { holderOf, isPresent, mover, playerAt, requireSeat, seatOf } from "./players.ts";
import { seatChanged } from "./substitutes.ts";

const TIMEOUTS_TO_LOSE_SEAT = 3;

/** The mover's clock has run out: the AI plays the turn, unless nobody at all is left playing. */
export function timeOut(world: World, match: Match): void {
  const { progress } = match;
  const player = mover(match);
  const who = holderOf(match, progress.seat);
  player.timedOutRound = progress.round;
  if (
    match.policy.waitsForPeople &&
    match.players.filter(isPresent).every((it) => it.timedOutRound === progress.round)
  ) {
    pause(world, match, "deserted");
    alert(world, match, { code: "news.deserted" });
    return;
  }
  player.timeouts++;
  player.timeoutsInARow++;
  const lost = player.timeoutsInARow >= TIMEOUTS_TO_LOSE_SEAT;
  if (lost) player.presence = "away";
  tell(
    world,
    match,
    { code: lost ? "news.seat-lost" : "news.timed-out", who },
    lost && player.userId ? [player.userId] : [],
  );
  progress.timedOut = true;
  recallMover(world, match);
}

/** Gives a seat that the AI was keeping back to its person. It does nothing for anyone else. */
export function turnUp(world: World, actor: Actor, id: number): Match {
  const found = findMatch(world, actor, id);
  const { userId } = actor;
  const seat = seatOf(found, userId);
  if (seat === undefined || !isUnderWay(found) || playerAt(found, seat).presence !== "away") return found;
  return changeMatch(world, found.id, (match) => {
    Object.assign(playerAt(match, seat), { presence: "seated", timeoutsInARow: 0 });
    tell(world, match, { code: "news.back", who: holderOf(match, seat) });
    seatChanged(world, match, seat);
    return match;
  });
}

/** The game that a person would resign, if they may. */
export function checkResignation(world: World, actor: Actor, id: number): GameView {
  const match = findMatch(world, actor, id);
  requireUnderWay(match);
  requireSeat(match, actor.userId);
  return viewOf(world, match, actor.userId);
}

export function resign(world: World, viewer: Viewer & { userId: string }, id: number): void {
  changeFor(world, viewer, id, (match) => {
    requireUnderWay(match);
    const seat = requireSeat(match, viewer.userId);
    emit(world, { type: "resigned", table: match.tournament, userId: viewer.userId });
    handToAi(world, match, seat, "resigned", { code: "news.resigned", who: holderOf(match, seat) });
  });
}

export function handToAi(world: World, match: Match, seat: Seat, presence: "away" | "resigned", news: News): void {
  playerAt(match, seat).presence = presence;
  tell(world, match, news);
  // A game that counts for something is played out by the AI; any other needs people.
  if (match.policy.waitsForPeople && !match.players.some(isPresent)) {
    if (match.players.some((player) => player.presence === "away")) {
      pause(world, match, "deserted");
      return tell(world, match, { code: "news.deserted" });
    }
    if (!match.rated) return cancel(world, match, { code: "news.no-people" });
    if (match.status === "paused") return resume(world, match);
  }
  seatChanged(world, match, seat);
}
