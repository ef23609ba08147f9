import { groupBy, must } from "../../engine/lists.ts";
import type { Moment } from "../../engine/moments.ts";
import { momentsOf, roundEnds } from "../../engine/moments.ts";
import { isSolo } from "../../engine/rules.ts";
import { recordName, writeRecord } from "../../formats/record.ts";
import type { GameView } from "../../games/index.ts";
import { type BoardPicture, changedBy } from "../../render/picture.ts";
import { wordEvents } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import type { Cast } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { asMarkdown } from "../markdown.ts";
import type { Request } from "../request.ts";
import { type Button, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { shareGameButton } from "./sharing.ts";
import { backToPanel } from "./zoom.ts";

/** About as much as a phone shows at once. */
const PAGE_LENGTH = 700;

/** The finished turns, a page at a time. Without a page it opens at the latest. */
export function logScreen({ games, language }: Request, game: GameView, wanted = Number.MAX_SAFE_INTEGER): Screen {
  const cast = castOf(game);
  const rounds = groupBy(games.looking.log(game.id), ({ round }) => round);
  const pages: Phrase[][] = [];
  let room = 0;
  for (const [round, moves] of rounds) {
    const runs = wordEvents(
      moves.map(({ event }) => event),
      cast,
    );
    for (const [n, run] of runs.entries()) {
      const { length } = asMarkdown(run, language);
      const turnsPage = length > room;
      if (turnsPage) {
        pages.push([]);
        room = PAGE_LENGTH;
      }
      const heading = (n === 0 || turnsPage) && bold(say("round", { round }));
      pages.at(-1)?.push(lines([heading, run]));
      room -= length + 1 + (heading ? asMarkdown(heading, language).length + 1 : 0);
    }
  }
  const page = pageOf(pages, 1, wanted);
  return {
    text: lines([...(page.items[0] ?? [say("log.empty")]), pageNote(page)]),
    rows: [[...pageButtons(page, (to) => control("log", game, to)), backToPanel(game)]],
  };
}

export function replayScreen(request: Request, game: GameView, wanted = 0): Screen {
  const moments = momentsOf(request.games.looking.record(game.id));
  const cast = castOf(game);
  const { index, count } = pageOf(moments, 1, wanted);
  const moment = must(moments[index]);
  const round = isSolo(game) ? 10 : game.players.length;
  const jump = (emoji: string, label: Phrase, by: number): Button => ({
    label,
    emoji,
    action: control("replay", game, index + by),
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
      [
        { label: say("button.animate"), emoji: "🎞️", action: control("animate", game) },
        shareGameButton(request, game, index < count - 1 ? index : undefined),
        backToPanel(game),
      ],
    ],
  };
}

export function animationScreen({ games }: Request, game: GameView): Screen {
  const cast = castOf(game);
  const frames = roundEnds(momentsOf(games.looking.record(game.id))).map(({ view }) =>
    frameOf({ view, events: [] }, cast),
  );
  return {
    text: bold(say("replay.title")),
    pictures: [{ kind: "animation", frames }],
    rows: [[{ label: say("button.step"), action: control("replay", game) }]],
  };
}

export function exportScreen({ games }: Request, game: GameView): Screen {
  const name = recordName(game.id);
  return {
    text: say("export.record", { file: name }),
    download: { name, content: writeRecord(games.looking.record(game.id)) },
    rows: [[backToPanel(game)]],
  };
}

function frameOf({ view, events }: Moment, { names }: Cast): BoardPicture {
  return { kind: "board", view, names, marks: { changed: changedBy(events) } };
}
