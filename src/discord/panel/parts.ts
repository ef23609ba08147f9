import { placeAll } from "../../engine/actions/track.ts";
import { checkTurn } from "../../engine/apply.ts";
import { companyOf } from "../../engine/game.ts";
import type { Move, Placement } from "../../engine/move.ts";
import { type SeatView, withoutHand } from "../../engine/view.ts";
import type { PlayerView } from "../../games/sitting.ts";
import { missedEvents } from "../../games/sitting.ts";
import { type BoardPicture, changedBy } from "../../render/picture.ts";
import { isDiskError } from "../../store/database.ts";
import { Denial } from "../../text/denial.ts";
import { type Phrase, say, small, type Text } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Button } from "../screen.ts";

export type Tip = "turn" | "track" | "route" | "pad" | "factory" | "fulfil" | "bonus" | "settings";

export const ICONS = { track: "🛤️", factory: "🏭", fulfil: "📦", draw: "📜", money: "💰" } as const;

export function mayTake({ onTurn, view }: PlayerView, action: Move["do"]): boolean {
  return onTurn && !checkTurn(view, view.seat, action);
}

/** Whether the action about to be taken is the turn's last, unless it earns a bonus. */
export function isLastAction({ turn }: SeatView): boolean {
  return turn.actionsLeft === (turn.bonus ? 0 : 1);
}

export function moneyOf({ view }: PlayerView): number {
  return companyOf(view, view.seat).money;
}

/** A tap that cannot be undone says so. */
export function confirmButton(
  player: PlayerView,
  action: Control,
  enabled: boolean,
  endsTurn = isLastAction(player.view),
): Button {
  const label = say(enabled && endsTurn ? "button.confirm-end" : "button.confirm");
  return { label, emoji: "✅", style: "success", action, disabled: !enabled };
}

export function backButton({ match }: PlayerView, action: Control = control("panel", match)): Button {
  return { label: say("button.back"), action };
}

export function planningNote({ onTurn }: PlayerView): Text | false {
  return !onTurn && small(say("panel.planning"));
}

/** The view as it would be after some placements. */
export function afterPlacing({ view, cast }: PlayerView, steps: readonly Placement[]): SeatView {
  const placed = placeAll(view, view.seat, steps);
  if (!placed.ok) throw new Denial(wordRefusal(placed.refusal, cast));
  return placed.position;
}

/** A line of advice, the first time a person meets a step. */
export function tip({ world: { store }, userId }: Request, name: Tip): Phrase | false {
  const person = store.preferences.person(userId);
  if (person.tips.includes(name)) return false;
  try {
    store.preferences.savePerson({ ...person, tips: [...person.tips, name] });
  } catch (error) {
    // Looking at a game must work on a full disk.
    if (!isDiskError(error)) throw error;
  }
  return small(say("tip", { advice: say(`tip.${name}`) }));
}

/** The whole board, marked with all that changed since the player's last turn. Screens share it, so it is drawn once. */
export function boardPicture({ world }: Request, player: PlayerView): BoardPicture {
  const changed = changedBy([...missedEvents(world, player), ...player.deeds]);
  return { kind: "board", view: withoutHand(player.view), names: player.cast.names, marks: { changed } };
}
