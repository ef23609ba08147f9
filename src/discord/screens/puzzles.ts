import { applyEvent } from "../../engine/blind.ts";
import { must, range } from "../../engine/lists.ts";
import { scoresOf } from "../../engine/score.ts";
import type { PublicView } from "../../engine/view.ts";
import type { GameView, PuzzleView } from "../../games/index.ts";
import { showEvents } from "../../render/move-marks.ts";
import type { CropPicture } from "../../render/picture.ts";
import { type BoardPicture, changedBy, citiesIn } from "../../render/picture.ts";
import { wordEvent } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { timestamp } from "../../text/mentions.ts";
import { type Cast, contractName, mapName, rewardOf, seatColour, seatName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import { shareLine, wordIdea, wordLevel, wordSolutionReasons, wordStanding } from "../../text/puzzles.ts";
import { addDays, dateOf } from "../../util/dates.ts";
import { control } from "../controls.ts";
import { touchBoardButton } from "../panel/buttons.ts";
import { cropOf } from "../panel/pictures.ts";
import type { Request } from "../request.ts";
import { type Block, type Button, pagedMenu, type Screen } from "../screen.ts";

const MARKS = { open: "▫️", solved: "🟩", failed: "🟥" } as const;

/** How a try ended: the final score that it led to, and then the hint or the solution. */
export function triedScreen(request: Request, game: GameView, date: string): Screen {
  const { position, lastTurn } = request.games.looking.board(game.id);
  const puzzle = request.games.puzzles.puzzle(date);
  const cast = castOf(game);
  const scores = scoresOf(position).map(({ total }, seat) => spaced([bold(total), seatName(cast, seat)]));
  const { position: shown, marks, focus } = showEvents(puzzle.view, lastTurn);
  return {
    text: lines([
      titleOf(puzzle),
      bold(wordStanding(puzzle, false)),
      say("puzzle.final", { scores: dotted(scores) }),
      puzzle.state === "open" && puzzle.idea && wordIdea(puzzle.idea),
      ...wordAfterwards(request, puzzle),
    ]),
    pictures: focus.length > 0 ? [cropOf(shown, focus, marks)] : [],
    rows: [
      [
        puzzle.state === "open"
          ? { label: say("button.try-again"), style: "success", action: control("puzzle", null, date) }
          : { label: say("button.solution"), style: "primary", action: control("puzzle", null, date) },
        touchBoardButton(request, game, say("button.board")),
        daysButton(),
      ],
    ],
  };
}

/** It plays out, a move at a time. */
export function solutionScreen(request: Request, puzzle: PuzzleView): Screen {
  const { events } = must(puzzle.solution);
  const cast = colourCast(puzzle);
  const { focus } = showEvents(puzzle.view, events);
  const frameOf = (shown: PublicView, marks = {}): CropPicture => ({
    ...cropOf(shown, focus, marks, "tall"),
    named: citiesIn(events),
  });
  const frames = [frameOf(puzzle.view)];
  let view: PublicView = puzzle.view;
  for (const event of events) {
    view = must(applyEvent(view, event));
    const deliveries = event.did === "fulfil" ? event.deliveries : [];
    frames.push(frameOf(view, { changed: changedBy([event]), deliveries }));
  }
  const told = events.filter(({ did }) => did !== "skip");
  return {
    text: lines([
      titleOf(puzzle),
      ...told.map((event, n) => small(spaced([bold(`${n + 1}.`), wordEvent(event, cast)]))),
    ]),
    pictures: [{ kind: "animation", frames, frameTime: 2200 }],
    blocks: [
      { text: small(say("puzzle.why", { idea: say(`idea.${must(puzzle.idea)}`) })) },
      ...wordSolutionReasons(cast, puzzle).map((reason, n) => ({
        text: small(reason),
        dropOrder: n > 0 ? n : undefined,
      })),
      { text: lines(wordAfterwards(request, puzzle)) },
    ],
    rows: [[daysButton()]],
  };
}

export function daysScreen({ games }: Request, page: number): Screen {
  const { streak, days } = games.puzzles.days();
  const entries = days.map(({ date, state, tries }, ago) => ({
    label: ago === 0 ? say("puzzle.today") : date,
    details: say(`puzzle.is-${state}`, { tries }),
    emoji: MARKS[state],
    action: control("puzzle", null, date),
  }));
  return {
    text: lines([say("puzzle.days", { days: days.length - 1 }), streak > 0 && say("puzzle.streak", { streak })]),
    rows: [pagedMenu(say("puzzle.choose"), entries, page, (to) => control("puzzles", null, to))],
  };
}

/** For `/play`. */
export function puzzleBlock({ games }: Request): Block {
  const { streak, days } = games.puzzles.days();
  const { state, tries } = must(days[0]);
  const outlook = state === "open" && tries === 0 ? say("puzzle.pitch") : say(`puzzle.is-${state}`, { tries });
  return {
    text: lines([say("start.puzzle"), small(dotted([outlook, streak > 1 && `🔥${streak}`]))]),
    button: { label: say(state === "open" ? "button.solve" : "button.open"), action: control("puzzle") },
    dropOrder: state === "open" ? 1 : 3,
  };
}

/** Above the panel. */
export function taskLines(puzzle: PuzzleView): Phrase {
  const task = puzzle.state === "open" ? wordStanding(puzzle, true) : say("puzzle.done");
  return lines([spaced(["🧩", bold(task)]), puzzle.idea && small(wordIdea(puzzle.idea))]);
}

export function puzzlePost(puzzle: PuzzleView): Screen {
  const { view, behind, solvers, date } = puzzle;
  return {
    text: lines([
      titleOf(puzzle),
      say("puzzle.post", { who: seatName(colourCast(puzzle), view.seat), behind }),
      ...view.hand.map((card) => small(dotted([contractName(card), rewardOf(card)]))),
      small(say("puzzle.solvers", { solvers })),
    ]),
    pictures: [boardOf(view)],
    rows: [[{ label: say("button.solve"), style: "success", action: control("puzzle", null, date) }]],
  };
}

export function daysButton(): Button {
  return { label: say("button.other-days"), action: control("puzzles") };
}

function wordAfterwards({ now }: Request, puzzle: PuzzleView): Phrase[] {
  if (puzzle.state === "open") return [];
  const today = dateOf(now());
  const next =
    puzzle.date === today
      ? say("puzzle.next", { when: timestamp(Date.parse(addDays(today, 1))) })
      : say("puzzle.has-todays");
  return [shareLine(puzzle), small(spaced([say("puzzle.share-how"), next]))];
}

function titleOf({ date, level, view }: PuzzleView): Phrase {
  return dotted([spaced(["🧩", bold(say("puzzle.title", { date }))]), wordLevel(level), mapName(view.map)]);
}

function colourCast({ view }: Pick<PuzzleView, "view">): Cast {
  return { map: view.map, names: range(view.companies.length).map(seatColour) };
}

function boardOf(view: PublicView): BoardPicture {
  return { kind: "board", view, names: range(view.companies.length).map(seatColour), marks: {}, squarish: true };
}
