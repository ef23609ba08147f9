import type { Move } from "../../engine/move.ts";
import type { GameView, PlayerView } from "../../games/index.ts";
import type { Verdict } from "../../planning/drafts/preview.ts";
import type { Endings } from "../../planning/endings.ts";
import { endingsOf } from "../../planning/endings.ts";
import { cardsToDraw, isPossible } from "../../planning/options.ts";
import type { Text } from "../../text/phrase.ts";
import { say } from "../../text/phrase.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Button, Row } from "../screen.ts";
import { bonusOf, mayTake, moveControl } from "./turn.ts";

/** A tap that cannot be undone says what it ends. */
export function confirmButton(player: PlayerView, action: Control, { decision, endings }: Verdict): Button {
  const enabled = decision !== undefined && mayTake(player, decision.order.do);
  return {
    label: player.plan ? say("button.save") : say(`button.confirm${enabled ? endingOf(player, endings) : ""}`),
    style: "success",
    action,
    disabled: !enabled,
  };
}

/** What a button's label adds. */
export function endingOf({ view, plan }: PlayerView, { ends }: Endings = endingsOf(view)): "" | "-end" | "-game" {
  if (plan || !ends) return "";
  return ends === "game" ? "-game" : "-end";
}

export function backButton({ game }: PlayerView, action: Control = control("panel", game)): Button {
  return { label: say("button.back"), action };
}

export function drawButton(player: PlayerView): Button {
  const ending = endingOf(player);
  const label = say(ending === "" ? "button.draw-now" : `button.draw${ending}`, { cards: cardsToDraw(player.view) });
  return { label: player.plan ? say("button.save") : label, style: "success", action: moveControl(player, "draw") };
}

export function skipButton(player: PlayerView): Button {
  return { label: say(`button.skip${endingOf(player)}`), action: moveControl(player, "skip") };
}

/** Skip in a bonus, as nothing else can be done. Otherwise back to the first screen. */
export function wayOut(player: PlayerView): (Button | false)[] {
  const { game, onTurn, mayUndo } = player;
  if (!bonusOf(player)) return [backButton(player)];
  if (!onTurn) return [skipButton(player), backButton(player)];
  return [
    skipButton(player),
    mayUndo && { label: say("button.undo"), action: control("undo", game) },
    moreButton(player),
  ];
}

export function moreButton({ game }: PlayerView): Button {
  return { label: say("button.more"), action: control("more", game) };
}

/** It holds the person's key to the touch board, so it belongs on private screens only. */
export function touchBoardButton(
  request: Request,
  { id }: GameView,
  label = say("button.touch-board"),
): Button | undefined {
  const link = request.touchBoard?.linkFor(request, id);
  return link === undefined ? undefined : { label, action: link };
}

/** Off turn they open previews, which can be saved. */
export function actionRow(player: PlayerView): Row {
  const { game, view, onTurn } = player;
  const style = onTurn ? "primary" : undefined;
  const free = (action: Move["do"]): boolean => !bonusOf(player) || mayTake(player, action);
  const button = (label: Text, action: Control, enabled: boolean): Button => ({
    label,
    style,
    action,
    disabled: !enabled,
  });
  return [
    button(say("button.track"), control("tracks", game), free("track") && (!onTurn || isPossible(view, "track"))),
    button(say("button.factory"), control("sites", game), free("factory") && isPossible(view, "factory")),
    button(say("button.draw"), control("ask", game, "draw"), mayTake(player, "draw") && cardsToDraw(view) > 0),
    button(
      say("button.money", { money: view.rules.moneyPerAction }),
      onTurn && !endingsOf(view).final ? control("money", game) : control("ask", game, "money"),
      mayTake(player, "money"),
    ),
  ];
}
