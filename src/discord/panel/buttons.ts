import type { PlayerView } from "../../games/index.ts";
import { isLastAction } from "../../planning/endings.ts";
import { say } from "../../text/phrase.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Button } from "../screen.ts";

export const ACTION_EMOJI = { track: "🛤️", factory: "🏭", fulfil: "📦", draw: "📜", money: "💰" } as const;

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

export function backButton({ game }: PlayerView, action: Control = control("panel", game)): Button {
  return { label: say("button.back"), action };
}
