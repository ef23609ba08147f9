import { applyEvent } from "../../../engine/blind.ts";
import type { Event } from "../../../engine/event.ts";
import type { PublicView } from "../../../engine/view.ts";

/** A game's finished turns. `views[n]` is the table after `n` events; the last ones lack if a rule has changed since. */
export interface Timeline {
  readonly events: readonly Event[];
  readonly views: readonly PublicView[];
}

export function timelineFrom(start: PublicView): Timeline {
  return { events: [], views: [start] };
}

export function extended(timeline: Timeline, more: readonly Event[]): Timeline {
  if (more.length === 0) return timeline;
  const events = [...timeline.events];
  const views = [...timeline.views];
  for (const event of more) {
    const before = views[events.length];
    const after = before && applyEvent(before, event);
    events.push(event);
    if (after) views.push(after);
  }
  return { events, views };
}

/** The number of events at the start, and at the end of each turn. */
export function turnEnds({ views }: Timeline): number[] {
  return [...views.keys()].filter((n) => views[n]?.turn.number !== views[n - 1]?.turn.number);
}

/** The events of the turn that was under way, or just over, after `count` events. */
export function turnUpTo(timeline: Timeline, count: number): readonly Event[] {
  return timeline.events.slice(turnEnds(timeline).findLast((end) => end < count) ?? 0, count);
}
