import type { PlayerView } from "../../../games/index.ts";
import { previewOf } from "../../../planning/drafts/preview.ts";
import { Denial } from "../../../text/denial.ts";
import { bold, lines, say } from "../../../text/phrase.ts";
import type { Screen } from "../../screen.ts";
import { backButton, confirmButton, drawButton, wayOut } from "../buttons.ts";
import { unseenButton } from "../hand.ts";
import { networkPicture } from "../pictures.ts";
import { confirmNote, mayTake, moveControl } from "../turn.ts";

// The questions before an action that has nothing to choose.

export function moneyScreen(player: PlayerView): Screen {
  if (!mayTake(player, "money")) throw new Denial(say("panel.stale"));
  const { view } = player;
  const preview = previewOf(view, { kind: "money" });
  return {
    text: lines([
      say("ask.money", { money: view.rules.moneyPerAction, total: preview.left }),
      confirmNote(player, preview),
    ]),
    rows: [[confirmButton(player, moveControl(player, "money"), preview), backButton(player)]],
  };
}

export function drawScreen(player: PlayerView): Screen {
  if (!mayTake(player, "draw")) throw new Denial(say("panel.stale"));
  const { view } = player;
  return {
    text: lines([
      view.turn.bonus && bold(say("panel.bonus-draw")),
      player.plan ? say("plan.draw") : say("ask.draw", { deck: view.deckSize }),
    ]),
    // For the cities in the report of the contract that gave the bonus.
    pictures: view.turn.bonus ? [networkPicture(player, [])] : [],
    rows: [[drawButton(player), unseenButton(player)], wayOut(player)],
  };
}
