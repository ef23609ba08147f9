import { isSolo } from "../../engine/rules.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import { pause } from "../clocks/pauses.ts";
import { emit } from "../events.ts";
import type { Forfeit, Match } from "../match/types.ts";
import { tell } from "../posts/telling.ts";
import { cancel, finishAtOnce } from "../results/ending.ts";
import type { World } from "../world.ts";
import { holderOf, isDecided, isPresent, playerAt, TURNS_TO_FORFEIT } from "./players.ts";
import { recount } from "./votes.ts";

/** Takes people out of a game for good, and says so. The AI plays their seats if the game goes on. */
export function forfeitSeats(
  world: World,
  match: Match,
  seats: readonly Seat[],
  why: Exclude<Forfeit, "overdrawn">,
): void {
  for (const seat of seats) {
    const player = playerAt(match, seat);
    player.presence = "resigned";
    player.forfeit ??= why;
    world.store.plans.forget(match.id, player.userId);
  }
  const goesOn = !isDecided(match);
  for (const seat of seats) {
    const who = holderOf(match, seat);
    const surprised = why !== "resigned" && who.userId ? [who.userId] : [];
    if (!isSolo(match)) tell(world, match, { code: "news.forfeit", who, why, goesOn }, surprised);
    emit(world, { type: "forfeited", table: match.tournament, seat });
  }
}

/** After a turn: the seats for which the AI has played too many. An unrated game waits for them until its end. */
export function forfeitAbsent(world: World, match: Match, over: boolean): void {
  const seats = match.players.flatMap(({ timeouts, presence }, seat) => {
    const counts = match.rated ? presence !== "resigned" : over && presence === "away";
    return counts && timeouts >= TURNS_TO_FORFEIT ? [seat] : [];
  });
  forfeitSeats(world, match, seats, "timeouts");
}

/** Ends or pauses a game that has lost its people, and counts its votes again. */
export function reviewSeats(world: World, match: Match): void {
  if (isDecided(match)) {
    // A private game that was given up can still be reviewed.
    if (match.rated || match.purpose) return finishAtOnce(world, match, "walkover");
    return cancel(world, match, { code: isSolo(match) ? "news.solo-given-up" : "news.no-people" });
  }
  const unattended = match.policy.waitsForPeople && !match.players.some(isPresent);
  if (unattended && (match.status === "playing" || match.pause === "agreed")) {
    pause(world, match, "deserted");
    tell(world, match, { code: "news.deserted" });
  }
  recount(world, match);
}
