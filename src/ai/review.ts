import type { Game } from "../engine/game.ts";
import { count, groupBy, must } from "../engine/lists.ts";
import type { Move } from "../engine/move.ts";
import type { Order } from "../engine/order.ts";
import { type GameRecord, replay } from "../engine/record.ts";
import { winnersOf } from "../engine/score.ts";
import { type PublicView, publicView, type SeatView, seatView } from "../engine/view.ts";
import type { Contract, Hex, Seat } from "../engine/vocabulary.ts";
import { chancesOf, outlookOf } from "./coach/chances.ts";
import { judgeMove } from "./coach/verdict.ts";
import { withKnownMap } from "./known-maps.ts";
import { type Reason, reasonsFor } from "./reasons.ts";

export interface Review {
  /** Every seat's chance of winning: a row for the start, and one for the end of each turn. */
  readonly chances: number[][];
  /** The costliest first, and at most three a seat. */
  readonly mistakes: Mistake[];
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
export interface ReviewTask {
  readonly turn: number;
  /** Every contract in the game, sorted by id. */
  readonly contracts: readonly Contract[];
  /** The table as the turn began. The chances know every hand, but not the order of the deck. */
  readonly table: PublicView;
  readonly hands: readonly (readonly Contract[])[];
  /** The moves to judge, each with all that its player could see. */
  readonly moves: readonly { readonly move: number; readonly view: SeatView; readonly order: Order }[];
}

export interface ReviewPart {
  readonly turn: number;
  /** As the turn began. */
  readonly chances: number[];
  readonly mistakes: Mistake[];
}

const MISTAKES_PER_SEAT = 3;
const PRECISION = 10_000;

/** The work of reviewing a finished standard game. With `seat`, only that seat's mistakes are sought. */
export function reviewTasks(record: GameRecord, seat?: Seat): ReviewTask[] {
  const contracts = record.deck.toSorted((a, b) => a.id - b.id);
  const steps = replay(record).steps.map(({ before, move }, index) => ({ game: asKnownThen(before), move, index }));
  return [...groupBy(steps, ({ game }) => game.turn.number)].map(([turn, taken]) => {
    const { game: start, move: first } = must(taken[0]);
    const judged = (seat ?? first.seat) === first.seat && first.seat !== start.automa?.seat ? taken : [];
    return {
      turn,
      contracts,
      table: publicView(start),
      hands: start.hands,
      moves: judged.map(({ game, move, index }) => ({
        move: index,
        view: seatView(game, move.seat),
        order: orderOf(move),
      })),
    };
  });
}

export function runReviewTask({ turn, contracts, table, hands, moves }: ReviewTask): ReviewPart {
  const mistakes = moves.flatMap(({ move, view: seen, order }): Mistake[] => {
    const view = withKnownMap(seen);
    const verdict = judgeMove(view, contracts, order);
    if (!verdict) return [];
    const { order: better, heading } = verdict.better;
    const cost = Math.round(verdict.cost * PRECISION) / PRECISION;
    const reasons = reasonsFor(view, verdict.better);
    return [{ seat: view.seat, move, cost, better, ...(heading && { heading }), reasons }];
  });
  return { turn, chances: rounded(chancesOf(outlookOf(withKnownMap(table), hands, contracts))), mistakes };
}

/** Puts together the parts of all of a record's tasks, given in any order. */
export function assembleReview(record: GameRecord, parts: readonly ReviewPart[]): Review {
  const worst = parts.flatMap(({ mistakes }) => mistakes).toSorted((a, b) => b.cost - a.cost || a.move - b.move);
  return {
    chances: [...parts.toSorted((a, b) => a.turn - b.turn).map(({ chances }) => chances), resultOf(record)],
    mistakes: worst.filter(({ seat }, n) => count(worst.slice(0, n), (it) => it.seat === seat) < MISTAKES_PER_SEAT),
  };
}

/** The whole review at once. */
export function reviewOf(record: GameRecord, seat?: Seat): Review {
  return assembleReview(record, reviewTasks(record, seat).map(runReviewTask));
}

/** If every seat forfeited, nobody won and the row is shared out evenly. */
function resultOf(record: GameRecord): number[] {
  const winners = winnersOf(replay(record).game, record.forfeits);
  return record.seats.map((_, seat) =>
    winners.length > 0 ? Number(winners.includes(seat)) / winners.length : 1 / record.seats.length,
  );
}

/** A record does not say when an early end was announced, so nobody is taken to know of it before its round. */
function asKnownThen(game: Game): Game {
  return game.cutOff === game.turn.round ? game : { ...game, cutOff: null };
}

function orderOf(move: Move): Order {
  return move.do === "draw" ? { seat: move.seat, do: "draw" } : move;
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
