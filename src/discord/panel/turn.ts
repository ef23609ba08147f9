import { placeAll } from "../../engine/actions/track.ts";
import { checkTurn } from "../../engine/apply.ts";
import { companyOf } from "../../engine/game.ts";
import type { Move, Placement } from "../../engine/move.ts";
import type { SeatView } from "../../engine/view.ts";
import type { PlayerView } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { castOf } from "../../text/games.ts";
import { say, small, type Text } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";

export function mayTake({ onTurn, view }: PlayerView, action: Move["do"]): boolean {
  return onTurn && !checkTurn(view, view.seat, action);
}

export function moneyOf({ view }: PlayerView): number {
  return companyOf(view, view.seat).money;
}

export function planningNote({ onTurn }: PlayerView): Text | false {
  return !onTurn && small(say("panel.planning"));
}

/** The view as it would be after some placements. */
export function afterPlacing({ game, view }: PlayerView, steps: readonly Placement[]): SeatView {
  const cast = castOf(game);
  const placed = placeAll(view, view.seat, steps);
  if (!placed.ok) throw new Denial(wordRefusal(placed.refusal, cast));
  return placed.position;
}
