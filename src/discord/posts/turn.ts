import type { Event } from "../../engine/event.ts";
import { houseRulesIn } from "../../engine/house-rules.ts";
import { range } from "../../engine/lists.ts";
import { isSolo, makeRules } from "../../engine/rules.ts";
import type { BoardView, GameView, ReminderNotice, TurnNotice } from "../../games/index.ts";
import { isUnderWay } from "../../games/index.ts";
import { type BoardPicture, changedBy } from "../../render/picture.ts";
import { addressOf, castOf, nameOf } from "../../text/games.ts";
import { seatIcon } from "../../text/icons.ts";
import type { Language } from "../../text/languages.ts";
import { dateTime, mention, timestamp } from "../../text/mentions.ts";
import { dotted, heading, lines, type Phrase, say, small, spaced, type Text } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { control } from "../controls.ts";
import type { Doors } from "../doors.ts";
import { citiesNamedIn, firstThatFits } from "../fit.ts";
import type { Row, Screen } from "../screen.ts";
import { closeToEnding, type Room, shortName, summaryLines } from "./summary.ts";

const ROOMS: readonly Room[] = [
  { rows: 2, small: false },
  { rows: 2, small: true },
  { rows: 1, small: true },
];

export interface Turn {
  readonly game: GameView;
  readonly notice: TurnNotice;
  readonly events: readonly Event[];
  /** None once the game has moved on. */
  readonly board: BoardView | undefined;
  readonly deadline: number | null;
}

/** Whether the game still stands where a turn's post would show it. */
export function isLatest(game: GameView, notice: TurnNotice): boolean {
  return isUnderWay(game) && (isSolo(game) ? game.round === notice.round : game.turn === notice.turn);
}

/** The one post for a turn: whose it is, how near the end is, and what each player has done since the last post. */
export function turnPost(turn: Turn, language: Language): Screen {
  const { game, notice, events, board } = turn;
  const reading = { language, people: game.players };
  const ending = board && closeToEnding(game, board.position);
  const post = (told: readonly Phrase[], aside = (line: Phrase) => line): Screen => ({
    text: lines([
      ...callLines(turn),
      notice.lastRound && heading(say("post.last-round")),
      ending,
      ...(notice.turn === 0 ? openingLines(game).map(aside) : []),
      ...told,
    ]),
    pictures: board && [{ ...postPicture(board, events), named: citiesNamedIn(told.toReversed(), game.map) }],
    rows: [turnButtons(game)],
  });
  const summaries = ROOMS.map((room) => summaryLines(game, events, room, reading));
  const [fullest = [], ...briefer] = summaries;
  const briefest = summaries.at(-1) ?? [];
  const latestOnly = range(briefest.length).map((oldest) => [...briefest.slice(oldest + 1), small(say("post.more"))]);
  return firstThatFits([post(fullest), ...[...briefer, ...latestOnly].map((told) => post(told, small))], reading);
}

/** It leads with the mention, as that line is what a phone's notification shows, where only Unicode emoji appear. */
function callLines({ game, notice: { round, seat, lastRound, planned }, deadline }: Turn): (Phrase | false)[] {
  const awayUntil = game.players[seat]?.awayUntil ?? null;
  const call = (): Phrase => say(lastRound ? "post.your-last-turn" : "post.your-turn", { who: addressOf(game, seat) });
  return [
    dotted([
      isSolo(game) ? say("post.solo") : spaced([asPlain(seatIcon(seat)), call()]),
      say("round", { round }),
      deadline !== null && say("due", { when: timestamp(deadline) }),
    ]),
    awayUntil !== null && small(say("away.theirs", { who: nameOf(game, seat), when: dateTime(awayUntil) })),
    planned === true && say("post.planned"),
  ];
}

function turnButtons(game: GameView): Row {
  return [
    { label: say("button.play"), emoji: "🚂", style: "primary", action: control("panel", game) },
    { label: say("button.zoom"), action: control("zoom", game) },
    { label: say("button.scores"), action: control("scores", game) },
    { label: say("button.log"), action: control("log", game) },
  ];
}

/** For when Discord keeps refusing the whole post. */
export function plainTurnPost(game: GameView, { seat }: TurnNotice): Screen {
  const userId = game.players[seat]?.userId;
  return {
    text: userId ? say("post.your-turn", { who: mention(userId) }) : say("post.solo"),
    rows: [[{ label: say("button.play"), style: "primary", action: control("panel", game) }]],
  };
}

export function postPicture({ game, position }: BoardView, events: readonly Event[]): BoardPicture {
  return {
    kind: "board",
    view: position,
    names: castOf(game).names,
    marks: { changed: changedBy(events) },
  };
}

export function eventsOf({ games }: Doors, { id }: GameView, from: number, to?: number): Event[] {
  return games.looking.log(id, from, to).map(({ event }) => event);
}

export function reminderText(game: GameView, reason: ReminderNotice["reason"], where: Text | null): Phrase {
  const deadline = game.deadline;
  const who = addressOf(game, game.mover);
  return dotted([
    say(`reminder.${reason}`, { who }),
    where,
    deadline ? say("due", { when: timestamp(deadline) }) : false,
  ]);
}

function openingLines(game: GameView): Phrase[] {
  if (isSolo(game)) return [say("post.solo-opening")];
  const order = game.players.map((_, seat) => shortName(game, seat));
  const headStarts = game.rules.headStart?.map((points, seat) => spaced([seatIcon(seat), say("points", { points })]));
  return [
    say("post.opening", { order: dotted(order), contracts: game.rules.contractsToEnd }),
    ...(houseRulesIn(game.rules).includes("short")
      ? [say("post.short", { contracts: makeRules(game.rules.seats).contractsToEnd })]
      : []),
    ...(headStarts ? [say("post.fair-start", { points: dotted(headStarts) })] : []),
  ];
}
