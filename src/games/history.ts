import type { Event } from "../engine/event.ts";
import { type GameRecord, replay } from "../engine/record.ts";
import { scoresOf } from "../engine/score.ts";
import { startGame } from "../engine/setup.ts";
import { type PublicView, publicView } from "../engine/view.ts";
import type { Match } from "../store/match.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";
import { seatsOf } from "./start.ts";
import { isUnderWay, type World } from "./world.ts";

/** The table after a turn, and what that turn did. */
export interface Moment {
  readonly view: PublicView;
  readonly events: readonly Event[];
}

/** The whole record, hands and deck included, and so only once the game has ended. */
export function recordOf({ store }: World, match: Match): GameRecord {
  if (isUnderWay(match) || match.status === "lobby") throw new Denial(say("history.not-yet"));
  const { tiles, spare, deck } = store.states.setupOf(match);
  const { cutOff, map } = store.states.load(match).current;
  return {
    rules: match.rules,
    map,
    seats: seatsOf(match),
    tiles,
    spare,
    ...(cutOff !== null && { endedEarly: { round: cutOff } }),
    deck,
    moves: store.states.moves(match, 0, match.progress.moves).map(({ move }) => move),
  };
}

/** The start, then every turn. If a rule has been corrected since, it stops at the first move that no longer stands. */
export function momentsOf(record: GameRecord): Moment[] {
  const { steps, game } = replay(record);
  const moments: Moment[] = [{ view: publicView(startGame(record)), events: [] }];
  let events: Event[] = [];
  for (const [n, { before, event }] of steps.entries()) {
    const after = steps[n + 1]?.before ?? game;
    events.push(event);
    if (after.turn.number === before.turn.number && after !== game) continue;
    moments.push({ view: publicView(after), events });
    events = [];
  }
  return moments;
}

/** The start, then the end of every round. */
export function roundEnds(moments: readonly Moment[]): Moment[] {
  return moments.filter(
    ({ view }, n) => view.turn.round !== moments[n - 1]?.view.turn.round || n === moments.length - 1,
  );
}

export function pointsByRound(record: GameRecord): number[][] {
  return roundEnds(momentsOf(record)).map(({ view }) => scoresOf(view).map(({ total }) => total));
}
