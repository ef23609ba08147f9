// The pictures that leave a server: a link's preview, and what is passed on where there can be no link.

import type { Overview } from "../competitions/index.ts";
import { applyEvent } from "../engine/blind.ts";
import type { Event } from "../engine/event.ts";
import { must } from "../engine/lists.ts";
import { type Moment, roundEnds } from "../engine/moments.ts";
import type { Spectacle } from "../games/index.ts";
import { castOf } from "../text/games.ts";
import { competitorName, wordStage } from "../text/overviews.ts";
import { say } from "../text/phrase.ts";
import { type AnimationPicture, type BoardPicture, changedBy, type RankingPicture } from "./picture.ts";

const TOP = 10;

/** The start, then every finished turn. */
export function momentsSeen({ start, log }: Spectacle): Moment[] {
  const moments: Moment[] = [{ view: start, events: [] }];
  let [view, events] = [start, new Array<Event>()];
  for (const { event } of log) {
    const after = applyEvent(view, event);
    if (!after) break;
    events.push(event);
    if (after.turn.number !== view.turn.number) {
      moments.push({ view: after, events });
      events = [];
    }
    view = after;
  }
  return moments;
}

/** The game as it stands, which at the end is its result card, or as it stood at a moment. */
export function boardSeen({ game, position, placing, conclusion }: Spectacle, moment?: Moment): BoardPicture {
  const { names } = castOf(game);
  if (moment)
    return { kind: "board", view: moment.view, names, marks: { changed: changedBy(moment.events) }, squarish: true };
  const winners = conclusion?.kind === "won" ? placing.winners : undefined;
  return { kind: "board", view: position, names, marks: {}, squarish: true, winners };
}

export function replaySeen(spectacle: Spectacle): AnimationPicture {
  const { names } = castOf(spectacle.game);
  const frames = roundEnds(momentsSeen(spectacle)).map(({ view }) => ({
    kind: "board" as const,
    view,
    names,
    marks: {},
  }));
  return { kind: "animation", frames: frames.length > 1 ? frames : [must(frames[0]), boardSeen(spectacle)] };
}

export function standingsSeen(overview: Overview): RankingPicture {
  return {
    kind: "standings",
    title: overview.name,
    subtitle: wordStage(overview),
    headings: [say("column.points"), say("column.games")],
    rows: overview.standings.slice(0, TOP).map(({ place, who, points, games }) => ({
      place,
      name: competitorName(who),
      figures: [say("figure", { figure: points }), games],
      own: false,
    })),
  };
}
