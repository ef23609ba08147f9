import { apply } from "../../engine/apply.ts";
import { seededDice } from "../../engine/dice.ts";
import type { Game } from "../../engine/game.ts";
import { maxBy, must } from "../../engine/lists.ts";
import type { Move } from "../../engine/move.ts";
import { type Order, rollChance } from "../../engine/order.ts";
import { playOn } from "../../engine/record.ts";
import { seatView } from "../../engine/view.ts";
import type { Contract, Seat } from "../../engine/vocabulary.ts";
import choose from "../choose.ts";
import { type Difference, differencesBetween } from "./differences.ts";
import { lineOf, orderOf } from "./lines.ts";
import { type Advice, judgeTurn, ordersOf } from "./verdict.ts";

/** A turn that could have been better. */
export interface Finding {
  readonly seat: Seat;
  /** Counted from 0. */
  readonly turn: number;
  /** The index of the turn's first move in the record. */
  readonly move: number;
  /** The whole better turn, up to any draw of its own. It may begin as the played one did. */
  readonly better: readonly Advice[];
  /** The better turn and what follows it, as moves that can be played on from `move`. */
  readonly line: readonly Move[];
  readonly reasons: readonly Difference[];
  /** By how much it raises the logarithm of the odds of winning. */
  readonly gain: number;
}

/** A turn as it was played, with the moves that came after it. */
export interface PlayedTurn {
  readonly start: Game;
  readonly move: number;
  readonly moves: readonly Move[];
}

/** A line goes on to the end of a game that was over within this many rounds. Otherwise it stops at the next turn. */
export const ROUNDS_TO_END = 2;

/** The turn is judged anew after each draw, as its player then knew more. A better turn that shows no difference is dropped. */
export function findingIn({ start, move, moves }: PlayedTurn, contracts: readonly Contract[]): Finding | undefined {
  const seat = must(start.turn.seat);
  const { steps, game: end } = playOn(start, moves);
  const own = steps.filter(({ before }) => before.turn.number === start.turn.number);
  // A game that was stopped in the middle of a turn says nothing of that turn.
  if ((steps[own.length]?.before ?? end).turn.number === start.turn.number) return undefined;

  const verdicts = own.flatMap(({ before }, from) => {
    if (from > 0 && own[from - 1]?.move.do !== "draw") return [];
    const rest = own.slice(from).map((step) => orderOf(step.move));
    const draw = rest.findIndex((order) => order.do === "draw");
    const verdict = judgeTurn(seatView(before, seat), contracts, draw < 0 ? rest : rest.slice(0, draw + 1));
    return verdict ? [{ ...verdict, from }] : [];
  });
  const verdict = maxBy(verdicts, ({ gain }) => gain);
  if (!verdict) return undefined;

  const same = moves.slice(0, verdict.from);
  const lastTurn = end.over ? end.turn.number : start.turn.number + start.companies.length;
  const later = steps
    .slice(own.length)
    .map(({ before, move: made }) => ({ turn: before.turn.number, order: orderOf(made) }));
  const line = [...same, ...playedOn(playOn(start, same).game, ordersOf(verdict.better), later, lastTurn, contracts)];
  const reasons = differencesBetween(lineOf(start, line), lineOf(start, moves));
  const better = [...same.map((made) => ({ order: orderOf(made) })), ...verdict.better];
  return reasons.length > 0
    ? { seat, turn: start.turn.number, move, better, line, reasons, gain: verdict.gain }
    : undefined;
}

/** After `first`, everyone does what they really did for as long as that is allowed, and otherwise what `hard` would. */
function playedOn(
  from: Game,
  first: readonly Order[],
  really: readonly { readonly turn: number; readonly order: Order }[],
  lastTurn: number,
  contracts: readonly Contract[],
): Move[] {
  const dice = seededDice(from.turn.number);
  const waiting = [...first.map((order) => ({ turn: from.turn.number, order })), ...really];
  const moves: Move[] = [];
  for (let game = from; !game.over && game.turn.number < lastTurn; ) {
    const view = seatView(game, must(game.turn.seat));
    const isAutoma = view.seat === game.automa?.seat;
    const at = isAutoma ? -1 : waiting.findIndex(({ turn }) => turn === game.turn.number);
    const [wanted] = at < 0 ? [] : waiting.splice(at, 1);
    const order = wanted?.order ?? choose({ player: isAutoma ? "automa" : "hard", view, contracts, seed: 0 }).order;
    const move = rollChance(game, order, dice);
    const outcome = apply(game, move);
    if (!outcome.ok && !wanted) throw new Error(`An opponent's move was refused: ${outcome.refusal.code}`);
    if (!outcome.ok) continue;
    moves.push(move);
    game = outcome.game;
  }
  return moves;
}
