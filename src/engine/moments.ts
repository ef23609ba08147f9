import type { Event } from "./event.ts";
import type { GameRecord } from "./record.ts";
import { replay } from "./record.ts";
import { scoresOf } from "./score.ts";
import { startGame } from "./setup.ts";
import type { PublicView } from "./view.ts";
import { publicView } from "./view.ts";

/** The table after a turn, and what that turn did. */
export interface Moment {
  readonly view: PublicView;
  readonly events: readonly Event[];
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
