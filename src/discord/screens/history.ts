import { groupBy, must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { writeRecord } from "../../formats/record.ts";
import { type Moment, momentsOf, recordOf, roundEnds } from "../../games/history.ts";
import { castOf } from "../../games/players.ts";
import { type BoardPicture, changedBy } from "../../render/picture.ts";
import type { Match } from "../../store/match.ts";
import { wordEvents } from "../../text/events.ts";
import type { Cast } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { asMarkdown } from "../markdown.ts";
import type { Request } from "../request.ts";
import { type Button, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";

/** Leaves room in a message for the page's number. */
const PAGE_LENGTH = 1800;

/** The finished turns, a page at a time. Without a page it opens at the latest. */
export function logScreen({ world, language }: Request, match: Match, wanted = Number.MAX_SAFE_INTEGER): Screen {
  const cast = castOf(world, match);
  const rounds = groupBy(world.store.states.moves(match, 0, match.progress.turnBegan), ({ round }) => round);
  const pages: Phrase[][] = [];
  let room = 0;
  for (const [round, moves] of rounds) {
    const runs = wordEvents(
      moves.map(({ event }) => event),
      cast,
    );
    for (const [n, run] of runs.entries()) {
      const turnsPage = asMarkdown(run, language).length > room;
      if (turnsPage) {
        pages.push([]);
        room = PAGE_LENGTH;
      }
      const line = lines([(n === 0 || turnsPage) && bold(say("round", { round })), run]);
      pages.at(-1)?.push(line);
      room -= asMarkdown(line, language).length + 1;
    }
  }
  const page = pageOf(pages, 1, wanted);
  return {
    text: lines([...(page.items[0] ?? [say("log.empty")]), pageNote(page)]),
    rows: [pageButtons(page, (to) => control("log", match, to))],
  };
}

export function replayScreen({ world }: Request, match: Match, wanted = 0): Screen {
  const moments = momentsOf(recordOf(world, match));
  const cast = castOf(world, match);
  const { index, count } = pageOf(moments, 1, wanted);
  const moment = must(moments[index]);
  const round = isSolo(match) ? 10 : match.players.length;
  const jump = (emoji: string, label: Phrase, by: number): Button => ({
    label,
    emoji,
    action: control("replay", match, index + by),
    disabled: by < 0 ? index === 0 : index === count - 1,
  });
  return {
    text: lines([
      dotted([bold(say("replay.title")), say("replay.turn", { turn: index, turns: count - 1 })]),
      ...wordEvents(moment.events, cast),
    ]),
    pictures: [frameOf(moment, cast)],
    rows: [
      [
        jump("⏪", say("replay.by-round"), -round),
        jump("◀️", say("replay.by-turn"), -1),
        jump("▶️", say("replay.by-turn"), 1),
        jump("⏩", say("replay.by-round"), round),
      ],
      [{ label: say("button.animate"), emoji: "🎞️", action: control("animate", match) }],
    ],
  };
}

export function animationScreen({ world }: Request, match: Match): Screen {
  const cast = castOf(world, match);
  const frames = roundEnds(momentsOf(recordOf(world, match))).map(({ view }) => frameOf({ view, events: [] }, cast));
  return {
    text: bold(say("replay.title")),
    pictures: [{ kind: "animation", frames }],
    rows: [[{ label: say("button.step"), action: control("replay", match) }]],
  };
}

export function exportScreen({ world }: Request, match: Match): Screen {
  const name = `steam-power-${match.id}.json`;
  return {
    text: say("export.record", { file: name }),
    download: { name, content: writeRecord(recordOf(world, match)) },
  };
}

function frameOf({ view, events }: Moment, { names }: Cast): BoardPicture {
  return { kind: "board", view, names, marks: { changed: changedBy(events) } };
}
