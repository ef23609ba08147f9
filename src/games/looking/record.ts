import type { Event } from "../../engine/event.ts";
import type { GameRecord } from "../../engine/record.ts";
import { seatsOf } from "../lobby/start.ts";
import { findMatch } from "../match/audience.ts";
import type { Match } from "../match/types.ts";
import { refuseIf } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";
import { objectionToRecord } from "./rights.ts";

/** The whole record, hands and deck included, and so only once the game has ended. */
export function recordOf(world: World, viewer: Viewer, id: number): GameRecord {
  const match = findMatch(world, viewer, id);
  refuseIf(objectionToRecord(world, match));
  return wholeRecord(world, match);
}

export function wholeRecord({ store }: World, match: Match): GameRecord {
  const { tiles, spare, deck } = store.states.setupOf(match);
  const { cutOff, map } = store.states.load(match).current;
  const forfeits = match.players.flatMap(({ forfeit }, seat) => (forfeit && match.status === "over" ? [seat] : []));
  const ending = store.results.factsOf(match.id)?.ending ?? "played";
  return {
    rules: match.rules,
    map,
    seats: seatsOf(match),
    tiles,
    spare,
    ...(cutOff !== null && { endedEarly: { round: cutOff } }),
    ...(forfeits.length > 0 && { forfeits }),
    ...(ending !== "played" && { stopped: ending }),
    deck,
    moves: store.states.moves(match, 0, match.progress.moves).map(({ move }) => move),
  };
}

export interface LogEntry {
  readonly round: number;
  readonly event: Event;
}

/** What happened in the moves from `from` up to `to`, as far as their turns are finished. */
export function logOf(world: World, viewer: Viewer, id: number, from = 0, to = Infinity): LogEntry[] {
  const match = findMatch(world, viewer, id);
  return world.store.states
    .moves(match, from, Math.min(to, match.progress.turnBegan))
    .map(({ round, event }) => ({ round, event }));
}
