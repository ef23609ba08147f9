import type { PlayerView } from "../../games/index.ts";
import { isLastAction } from "../../planning/endings.ts";
import { Denial } from "../../text/denial.ts";
import { bold, lines, say, small } from "../../text/phrase.ts";
import type { Screen } from "../screen.ts";
import { backButton, confirmButton, drawButton, wayOut } from "./buttons.ts";
import { unseenButton } from "./hand.ts";
import { networkPicture } from "./pictures.ts";
import { mayTake, moneyOf, moveControl, planningNote } from "./turn.ts";

// The questions before a tap that cannot be undone.

export function moneyScreen(player: PlayerView): Screen {
  if (!mayTake(player, "money")) throw new Denial(say("panel.stale"));
  const { view } = player;
  return {
    text: lines([
      say("ask.money", {
        money: player.view.rules.moneyPerAction,
        total: moneyOf(player) + player.view.rules.moneyPerAction,
      }),
      planningNote(player) || (isLastAction(view) && small(say("ask.final"))),
    ]),
    rows: [[confirmButton(player, moveControl(player, "money"), true), backButton(player)]],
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
