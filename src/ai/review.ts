import type { Game } from "../engine/game.ts";
import { groupBy, must } from "../engine/lists.ts";
import type { Order } from "../engine/order.ts";
import { type GameRecord, type Replay, replay } from "../engine/record.ts";
import { winnersOf } from "../engine/score.ts";
import { publicView, seatView } from "../engine/view.ts";
import type { Contract, Hex, Seat } from "../engine/vocabulary.ts";
import { chancesOf, outlookOf } from "./coach/chances.ts";
import { type Finding, findingIn, type PlayedTurn, ROUNDS_TO_END } from "./coach/lessons.ts";
import { orderOf } from "./coach/lines.ts";
import { type Story, storyOf } from "./coach/story.ts";
import { ordersOf } from "./coach/verdict.ts";
import { withKnownMap } from "./known-maps.ts";
import { type Reason, reasonsFor } from "./reasons.ts";

export interface Review {
  /** Every seat's chance of winning: a row for the start, and one for the end of each turn. */
  readonly chances: number[][];
  /** The costliest first, and at most three a seat. */
  readonly lessons: TurnLesson[];
  /** For each lesson, the first move in which its two turns differ. */
  readonly mistakes: Mistake[];
  readonly stories: Story[];
}

export interface TurnLesson extends Omit<Finding, "gain"> {
  /** The chance of winning that the turn gave up: what the better one would have added to its row of the chart. */
  readonly cost: number;
}

export interface Mistake {
  readonly seat: Seat;
  /** An index into the record's moves. */
  readonly move: number;
  /** The chance of winning that it gave up. */
  readonly cost: number;
  readonly better: Order;
  /** The city that `better` is heading for. */
  readonly heading?: Hex;
  readonly reasons: Reason[];
}

/** One turn to look at. Tasks are plain JSON, and may run in any order. */
export interface ReviewTask extends PlayedTurn {
  /** Every contract in the game, sorted by id. */
  readonly contracts: readonly Contract[];
  readonly isJudged: boolean;
  /** The cards that were drawn in the turn before. */
  readonly drawn: readonly number[];
}

export interface ReviewPart {
  readonly turn: number;
  /** As the turn began. They know every hand, but not the order of the deck. */
  readonly chances: number[];
  /** How much of that came of the cards drawn in the turn before. */
  readonly luck: number[] | null;
  readonly finding: Finding | null;
}

const LESSONS_PER_SEAT = 3;
const PRECISION = 10_000;
/** A turn that was bad in a game already decided costs little, but may still teach the most. */
const WEIGHT_OF_GAIN = 0.08;
/** The chart counts on a good turn, so a better one cannot lift the odds by more than this above where they were. */
const HEADROOM = 1.6;

/** The work of reviewing a finished standard game. With `seat`, only that seat's turns are judged. */
export function reviewTasks(record: GameRecord, seat?: Seat): ReviewTask[] {
  const contracts = record.deck.toSorted((a, b) => a.id - b.id);
  const { steps, game: end } = replay(record);
  const seats = record.seats.length;
  const movesIn = (from: number, to: number): PlayedTurn["moves"] =>
    steps.flatMap(({ before: { turn }, move }) => (turn.number >= from && turn.number < to ? [move] : []));
  return [...groupBy(steps, ({ before }) => before.turn.number)].map(([turn, [first]]) => {
    const { before, move } = must(first);
    const isNearEnd = !record.stopped && end.cutOff === null && end.turn.number - turn <= ROUNDS_TO_END * seats;
    return {
      start: asKnownThen(before),
      move: steps.indexOf(must(first)),
      moves: movesIn(turn, isNearEnd ? Infinity : turn + seats),
      contracts,
      isJudged: (seat ?? move.seat) === move.seat && move.seat !== before.automa?.seat,
      drawn: movesIn(turn - 1, turn).flatMap((it) => (it.do === "draw" ? it.cards : [])),
    };
  });
}

export function runReviewTask({ contracts, isJudged, drawn, ...played }: ReviewTask): ReviewPart {
  const start = withKnownMap(played.start);
  const chancesWith = (hands: Game["hands"]): number[] => chancesOf(outlookOf(publicView(start), hands, contracts));
  const chances = chancesWith(start.hands);
  const unseen =
    drawn.length > 0 && chancesWith(start.hands.map((hand) => hand.filter(({ id }) => !drawn.includes(id))));
  return {
    turn: start.turn.number,
    chances: rounded(chances),
    luck: unseen ? chances.map((chance, seat) => chance - must(unseen[seat])) : null,
    finding: (isJudged && findingIn({ ...played, start }, contracts)) || null,
  };
}

/** Puts together the parts of all of a record's tasks, given in any order. */
export function assembleReview(record: GameRecord, parts: readonly ReviewPart[], seat?: Seat): Review {
  const played = replay(record);
  const winners = winnersOf(played.game, record.forfeits);
  const chances = [...parts.toSorted((a, b) => a.turn - b.turn).map((part) => part.chances), resultOf(record, winners)];
  const found = parts.flatMap(({ finding }) => (finding ? [{ ...finding, cost: costOf(finding, chances) }] : []));
  const luck = new Map(parts.flatMap((part) => (part.luck ? [[part.turn - 1, part.luck] as const] : [])));
  const evidence = { chances, luck, costs: new Map(found.map(({ turn, cost }) => [turn, cost])) };
  const stories = judgedSeats(record, seat).map((it) => storyOf(played, record.forfeits ?? [], it, evidence));

  const lessons = stories
    .flatMap(({ seat: own, fall }) => {
      const weight = ({ turn, cost, gain }: (typeof found)[number]): number =>
        fall?.cause === "mistake" && fall.turn === turn ? Infinity : cost + gain * WEIGHT_OF_GAIN;
      const ranked = found.filter((it) => it.seat === own).toSorted((a, b) => weight(b) - weight(a) || a.turn - b.turn);
      // A turn that was missed twice running is one lesson.
      const advice = ranked.map(({ better }) => JSON.stringify(ordersOf(better)));
      const distinct = ranked.filter((_, n) => advice.indexOf(must(advice[n])) === n);
      return distinct.slice(0, LESSONS_PER_SEAT).map(({ gain: _gain, ...lesson }) => lesson);
    })
    .toSorted((a, b) => b.cost - a.cost || a.turn - b.turn);
  return { chances, mistakes: lessons.flatMap((lesson) => mistakeIn(lesson, played)), lessons, stories };
}

/** The whole review at once. */
export function reviewOf(record: GameRecord, seat?: Seat): Review {
  return assembleReview(record, reviewTasks(record, seat).map(runReviewTask), seat);
}

export function judgedSeats({ seats }: GameRecord, seat?: Seat): Seat[] {
  return seats.flatMap(({ automa }, n) => ((seat ?? n) === n && !automa ? [n] : []));
}

/** A turn is judged on what its player could see, and the chart knows every hand. So the gain is applied to the chart's odds. */
function costOf({ seat, turn, gain, reasons }: Finding, chances: readonly (readonly number[])[]): number {
  const [before, after] = [must(chances[turn]?.[seat]), must(chances[turn + 1]?.[seat])];
  const isLast = turn + 2 === chances.length;
  if (isLast)
    return reasons.some((it) => it.code === "result" && (it.better > 0 || it.byTieBreak)) && after < 1
      ? 1 - after
      : 1 / PRECISION;
  const oddsAt = (chance: number): number => chance / Math.max(1 - chance, 1 / PRECISION);
  const odds = Math.min(oddsAt(after) * Math.exp(gain), oddsAt(Math.max(before, after)) * HEADROOM);
  const better = odds / (1 + odds);
  return Math.max(1, Math.round((better - after) * PRECISION)) / PRECISION;
}

/** How many moves of the better turn were played, or -1 if all were. */
export function partingOf({ move: first, better }: TurnLesson, steps: Replay["steps"]): number {
  const isAsPlayed = (order: Order, n: number): boolean =>
    JSON.stringify(order) === JSON.stringify(orderOf(must(steps[first + n]).move));
  return ordersOf(better).findIndex((order, n) => !isAsPlayed(order, n));
}

function mistakeIn(lesson: TurnLesson, { steps }: Replay): Mistake[] {
  const { seat, move: first, cost, better } = lesson;
  const at = partingOf(lesson, steps);
  const [advice, ...rest] = at < 0 ? [] : better.slice(at);
  if (!advice) return [];
  const { order, heading } = advice;
  const { before, move } = must(steps[first + at]);
  const reasons = reasonsFor(seatView(asKnownThen(before), seat), advice, ordersOf(rest), orderOf(move));
  return [{ seat, move: first + at, cost, better: order, ...(heading && { heading }), reasons }];
}

/** If every seat forfeited, nobody won and the row is shared out evenly. */
function resultOf({ seats }: GameRecord, winners: readonly Seat[]): number[] {
  return seats.map((_, seat) =>
    winners.length > 0 ? Number(winners.includes(seat)) / winners.length : 1 / seats.length,
  );
}

/** A record does not say when an early end was announced, so nobody is taken to know of it before its round. */
export function asKnownThen(game: Game): Game {
  return game.cutOff === game.turn.round ? game : { ...game, cutOff: null };
}

/** Rounds the running total, so that the row still adds up to 1. */
function rounded(chances: readonly number[]): number[] {
  let total = 0;
  return chances.map((chance) => {
    const before = Math.round(total * PRECISION);
    total += chance;
    return (Math.round(total * PRECISION) - before) / PRECISION;
  });
}
