import { checkTurn } from "../../engine/apply.ts";
import { companyOf } from "../../engine/game.ts";
import type { Move } from "../../engine/move.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { Bonus } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import type { Verdict } from "../../planning/drafts/preview.ts";
import { rehearse } from "../../planning/rehearsal.ts";
import { say, small, type Text } from "../../text/phrase.ts";
import type { Control, MoveIntent } from "../controls.ts";
import { control } from "../controls.ts";

/** Whether an action can be made now or, on the view that `aheadOf` gives, be added to the plan. */
export function mayTake({ onTurn, plan, view }: PlayerView, action: Move["do"]): boolean {
  return (onTurn || plan !== null) && !checkTurn(view, view.seat, action);
}

export function bonusOf(player: PlayerView): Bonus | null {
  return mayTake(player, "skip") ? player.view.turn.bonus : null;
}

/** Off turn, previews are of the next step of the plan, and so start from where its others leave the board. */
export function aheadOf(player: PlayerView): PlayerView {
  const { plan } = player;
  if (!plan) return player;
  const { view, complete } = rehearse(
    player.view,
    plan.steps.map(({ order }) => order),
  );
  return { ...player, view: complete || plan.fault ? { ...view, turn: player.view.turn, over: false } : view };
}

/** The control that makes a move, or off turn saves it. */
export function moveControl(
  { game, plan }: PlayerView,
  intent: MoveIntent,
  ...args: readonly (string | number | undefined)[]
): Control {
  return plan ? control("save", { id: game.id, version: plan.stamp }, intent, ...args) : control(intent, game, ...args);
}

export function moneyOf({ view }: PlayerView): number {
  return companyOf(view, view.seat).money;
}

export function planningNote(player: PlayerView): Text | false {
  const { game, view, onTurn, plan } = player;
  if (onTurn) return false;
  if (plan) return small(say(mayTake(player, "skip") ? "plan.previewing" : "plan.closed"));
  return small(say(isLastRound(view) && view.seat < game.mover ? "plan.no-turn" : "panel.planning"));
}

/** What a preview says last: that its move is only planned, or that it is final where its button does not say so. */
export function confirmNote(player: PlayerView, { decision, endings }: Verdict): Text | false {
  return planningNote(player) || (decision !== undefined && endings.final && !endings.ends && small(say("ask.final")));
}
