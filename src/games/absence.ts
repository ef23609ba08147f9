import type { Seat } from "../engine/vocabulary.ts";
import type { Match, Pause } from "../store/match.ts";
import { mention } from "../text/mentions.ts";
import { say, type Text } from "../text/phrase.ts";
import { stopTimer } from "./clocks.ts";
import { cancel } from "./ending.ts";
import { keepAlive } from "./expiry.ts";
import { addressOf, isPresent, mover, newPerson, peoplePresent, playerAt, requireSeat, seatOf } from "./players.ts";
import { recallMover } from "./turn-order.ts";
import { alert, changeMatch, isUnderWay, requireUnderWay, tell, type World } from "./world.ts";

const TIMEOUTS_TO_LOSE_SEAT = 3;

/** The mover's clock has run out: the AI plays the turn, unless nobody at all is left playing. */
export function timeOut(world: World, match: Match): void {
  const { progress } = match;
  const player = mover(match);
  const who = addressOf(match, progress.seat);
  player.timedOutRound = progress.round;
  if (!match.tournament && match.players.filter(isPresent).every((it) => it.timedOutRound === progress.round)) {
    pause(world, match, "deserted");
    alert(world, match, say("news.deserted"), peoplePresent(match));
    return;
  }
  player.timeouts++;
  player.timeoutsInARow++;
  const lost = player.timeoutsInARow >= TIMEOUTS_TO_LOSE_SEAT;
  if (lost) player.presence = "away";
  tell(
    world,
    match,
    say(lost ? "news.seat-lost" : "news.timed-out", { who }),
    lost && player.userId ? [player.userId] : [],
  );
  progress.standIn = true;
  recallMover(world, match);
}

/** Gives a seat that the AI was keeping back to its person. It does nothing for anyone else. */
export function comeBack(world: World, found: Match, userId: string): Match {
  const seat = seatOf(found, userId);
  if (seat === undefined || !isUnderWay(found) || playerAt(found, seat).presence !== "away") return found;
  return changeMatch(world, found.id, (match) => {
    Object.assign(playerAt(match, seat), { presence: "seated", timeoutsInARow: 0 });
    tell(world, match, say("news.back", { who: mention(userId) }));
    seatChanged(world, match, seat);
    return match;
  });
}

export function resign(world: World, matchId: number, userId: string): void {
  changeMatch(world, matchId, (match) => {
    requireUnderWay(match);
    const seat = requireSeat(match, userId);
    const { tournaments } = world.store;
    const entry = tournaments.entriesOf(userId).find(({ tournamentId }) => tournamentId === match.tournament?.id);
    if (entry) tournaments.saveEntrant({ ...entry, dropped: true });
    handToAi(world, match, seat, "resigned", say("news.resigned", { who: addressOf(match, seat) }));
  });
}

export function handToAi(world: World, match: Match, seat: Seat, presence: "away" | "resigned", news: Text): void {
  playerAt(match, seat).presence = presence;
  tell(world, match, news);
  // A game that counts for something is played out by the AI; any other needs people.
  if (!match.tournament && !match.players.some(isPresent)) {
    if (match.players.some((player) => player.presence === "away")) {
      pause(world, match, "deserted");
      return tell(world, match, say("news.deserted"));
    }
    if (!match.rated) return cancel(world, match, say("news.no-people"));
    if (match.status === "paused") return resume(world, match);
  }
  seatChanged(world, match, seat);
}

/** Gives a seat, with its hand, to another person. */
export function substitute(world: World, match: Match, seat: Seat, userId: string, name: string): void {
  const old = playerAt(match, seat);
  noteDeparture(world, match, seat);
  tell(world, match, say("news.replaced", { who: mention(userId), old: addressOf(match, seat) }));
  if (seat === match.progress.seat) stopTimer(world, match);
  // At a tournament table the share of time belongs to the seat.
  const timeUsed = match.tournament ? old.timeUsed : 0;
  match.players[seat] = { ...newPerson(userId, name), timeUsed, seenMoves: old.seenMoves };
  seatChanged(world, match, seat);
}

/** Remembers who is leaving a seat, so that whoever started in it still answers for it in the ratings. */
export function noteDeparture({ store: { matches } }: World, match: Match, seat: Seat): void {
  const { userId, name } = playerAt(match, seat);
  const former = matches.formerPlayers(match.id).filter((it) => it.seat === seat);
  if (!userId || former.some((it) => it.userId === userId)) return;
  matches.addFormerPlayer({ matchId: match.id, userId, seat, name, original: former.length === 0 });
}

export function pause(world: World, match: Match, why: Pause): void {
  stopTimer(world, match);
  match.status = "paused";
  match.pause = why;
  match.version++;
}

export function resume(world: World, match: Match): void {
  match.status = "playing";
  match.pause = null;
  for (const player of match.players) player.timedOutRound = null;
  keepAlive(world, match);
  recallMover(world, match);
}

function seatChanged(world: World, match: Match, seat: Seat): void {
  if (seat !== match.progress.seat) return;
  match.progress.standIn = false;
  recallMover(world, match);
}
