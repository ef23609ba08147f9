import type { Position } from "../../engine/game.ts";
import { must, sum } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { placesOf, scoresOf } from "../../engine/score.ts";
import { emit } from "../events.ts";
import type { Match } from "../match/types.ts";
import type { World } from "../world.ts";
import type { Placing } from "./placing.ts";
import { placingOf, shareOf } from "./placing.ts";
import type { Correction, Ending, GameFacts, Result } from "./types.ts";

/** The facts as they would be if the game ended in this position. A solo game has one seat, with the total. */
export function gatherFacts(match: Match, position: Position, ending: Ending = "played"): GameFacts {
  const scores = scoresOf(position).map(({ total }) => total);
  const ranks = placesOf(position);
  const seats = isSolo(match)
    ? [{ score: sum(scores, Number), rank: 1, forfeit: false }]
    : match.players.map(({ forfeit }, seat) => ({
        score: must(scores[seat]),
        rank: must(ranks[seat]),
        forfeit: forfeit !== null,
      }));
  return { ending, round: position.turn.round, seats, corrections: [] };
}

/** A finished game's facts. Version 0.1 kept them only in the snapshot. */
export function factsOf({ store }: World, match: Match): GameFacts {
  return store.results.factsOf(match.id) ?? gatherFacts(match, store.states.load(match).current);
}

/** Keeps a game's facts, and gives each of its people their result. */
export function recordFacts(world: World, match: Match, facts: GameFacts): void {
  const { results, maps } = world.store;
  const placing = placingOf(facts);
  const shared = {
    matchId: match.id,
    guildId: match.guildId,
    mode: match.rules.mode,
    mapId: maps.get(match.board).id,
    sequence: results.nextSequence(match.guildId),
    ratingBefore: null,
    ratingAfter: null,
    mu: null,
    sigma: null,
  };
  results.saveFacts(match.id, facts);
  // A private game counts in no rating and no stats.
  if (match.purpose) return;
  for (const person of peopleOf(world, match)) {
    const share = shareOf(placing, person.seat, person.role);
    const rated = match.rated && person.role !== "substitute";
    results.save({ ...shared, ...person, ...share, won: share.won && !isSolo(match), rated });
  }
  emit(world, { type: "placed", matchId: match.id });
}

/** Changes the list of a finished game's corrections. Its people's results follow. */
export function correctFacts(
  world: World,
  match: Match,
  amend: (made: readonly Correction[]) => Correction[],
): Placing {
  const { results } = world.store;
  const old = factsOf(world, match);
  const facts = { ...old, corrections: amend(old.corrections) };
  const placing = placingOf(facts);
  results.saveFacts(match.id, facts);
  for (const result of results.ofMatch(match.id))
    results.save({ ...result, ...shareOf(placing, result.seat, result.role) });
  emit(world, { type: "corrected", matchId: match.id });
  return placing;
}

type Sitter = Pick<Result, "userId" | "name" | "seat" | "role" | "turns" | "timeUsed">;

/** The first and the last person in each seat. Those in between have no result. */
function peopleOf({ store }: World, match: Match): Sitter[] {
  const originals = store.matches.formerPlayers(match.id).filter(({ original }) => original);
  return match.players.flatMap(({ userId, name, turns, timeUsed }, seat) => {
    const replaced = originals.find((it) => it.seat === seat && it.userId !== userId);
    const people: Sitter[] = [];
    if (replaced)
      people.push({ userId: replaced.userId, name: replaced.name, seat, role: "replaced", turns: 0, timeUsed: 0 });
    if (userId) people.push({ userId, name, seat, role: replaced ? "substitute" : "holder", turns, timeUsed });
    return people;
  });
}
