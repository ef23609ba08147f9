import { applyOrder } from "../../../engine/blind.ts";
import type { Event } from "../../../engine/event.ts";
import type { PublicView, SeatView } from "../../../engine/view.ts";
import type { Contract, Seat } from "../../../engine/vocabulary.ts";
import type { Decision } from "../../../planning/drafts/draft.ts";
import { asMover, withoutDeadBonus } from "../../../planning/rehearsal.ts";

/** A position with the hands that the player knows, by seat: their own, or in solo all five. */
export interface Table {
  readonly position: PublicView;
  readonly hands: readonly (readonly Contract[])[];
}

export interface Scratch extends Table {
  /** The moves that could be played, and what they did. */
  readonly moves: readonly Decision[];
  readonly events: readonly Event[];
}

/** A seat's view as if it were to move now. */
export function viewAt({ position, hands }: Table, seat: Seat): SeatView {
  return asMover({ ...position, seat, hand: hands[seat] ?? [] });
}

/** Plays moves one after another while everyone else stands still. It stops at the first that the rules refuse. */
export function playAhead(table: Table, moves: readonly Decision[]): Scratch {
  let scratch: Scratch = { ...table, moves: [], events: [] };
  for (const move of moves) {
    const { seat } = move.order;
    const made = applyOrder(viewAt(scratch, seat), move.order);
    if (!made.ok) break;
    const { hand, ...view } = withoutDeadBonus(made.view);
    const { bag, turn } = table.position;
    scratch = {
      position: { ...view, bag, over: false, turn: { ...view.turn, round: turn.round } },
      hands: scratch.hands.with(seat, hand),
      moves: [...scratch.moves, move],
      events: [...scratch.events, made.event],
    };
  }
  return scratch;
}
