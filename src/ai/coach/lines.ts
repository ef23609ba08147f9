// A line is one way that a turn might go, with what followed it. The engine plays every move of it.
import { applyOrder } from "../../engine/blind.ts";
import type { Event } from "../../engine/event.ts";
import type { Game } from "../../engine/game.ts";
import type { Move } from "../../engine/move.ts";
import type { Order } from "../../engine/order.ts";
import { playOn } from "../../engine/record.ts";
import { type SeatView, seatView } from "../../engine/view.ts";

export interface Line {
  /** The mover's view before the turn, after it, and once the rivals have answered. */
  readonly start: SeatView;
  readonly after: SeatView;
  readonly answered: SeatView;
  readonly own: readonly Event[];
  readonly replies: readonly Event[];
  /** The end of the game, if the line goes so far. */
  readonly end: SeatView | null;
}

/** The line that some moves make of a turn. They may stop anywhere. */
export function lineOf(start: Game, moves: readonly Move[]): Line {
  const seat = start.turn.seat ?? 0;
  const { steps, game } = playOn(start, moves);
  const upTo = (turn: number): number => steps.filter(({ before }) => before.turn.number < turn).length;
  const [own, answered] = [upTo(start.turn.number + 1), upTo(start.turn.number + start.companies.length)];
  const viewAt = (move: number): SeatView => seatView(steps[move]?.before ?? game, seat);
  const events = steps.map(({ event }) => event);
  return {
    start: viewAt(0),
    after: viewAt(own),
    answered: viewAt(answered),
    own: events.slice(0, own),
    replies: events.slice(own, answered),
    end: game.over ? viewAt(steps.length) : null,
  };
}

/** A line as its player can foresee it: with no replies, and blind to the cards that it draws. */
export function foreseenLine(start: SeatView, orders: readonly Order[]): Line {
  const own: Event[] = [];
  let after = start;
  for (const order of orders) {
    const made = after.turn.number === start.turn.number ? applyOrder(after, order) : undefined;
    if (!made?.ok) break;
    own.push(made.event);
    after = made.view;
  }
  return { start, after, answered: after, own, replies: [], end: after.over ? after : null };
}

export function orderOf(move: Move): Order {
  if (move.do === "turn-up") return { seat: move.seat, do: move.do };
  return move.do === "draw" ? { seat: move.seat, do: move.do } : move;
}
