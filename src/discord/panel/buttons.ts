import { isSolo } from "../../engine/rules.ts";
import type { GameView, PlayerView } from "../../games/index.ts";
import type { Endings } from "../../planning/endings.ts";
import { endingsOf } from "../../planning/endings.ts";
import { cardsToDraw } from "../../planning/options.ts";
import { say } from "../../text/phrase.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Button } from "../screen.ts";

/** A tap that cannot be undone says what it ends. */
export function confirmButton(
  player: PlayerView,
  action: Control,
  enabled: boolean,
  ends = endingsOf(player.view),
): Button {
  return {
    label: say(`button.confirm${enabled ? endingOf(player, ends) : ""}`),
    style: "success",
    action,
    disabled: !enabled,
  };
}

/** What a button's label adds. In solo each action is a turn, which is not worth saying. */
export function endingOf({ view }: PlayerView, ends: Endings = endingsOf(view)): "" | "-end" | "-game" {
  return ends.game ? "-game" : ends.turn && !isSolo(view) ? "-end" : "";
}

export function backButton({ game }: PlayerView, action: Control = control("panel", game)): Button {
  return { label: say("button.back"), action };
}

export function drawButton(player: PlayerView): Button {
  const ending = endingOf(player);
  const label = say(ending === "" ? "button.draw-now" : `button.draw${ending}`, { cards: cardsToDraw(player.view) });
  return { label, style: "success", action: control("draw", player.game) };
}

export function skipButton(player: PlayerView): Button {
  return { label: say(`button.skip${endingOf(player)}`), action: control("skip", player.game) };
}

/** Skip in a bonus, as nothing else can be done. Otherwise back to the first screen. */
export function wayOut(player: PlayerView): (Button | false)[] {
  const { game, view, onTurn, mayUndo } = player;
  if (!(onTurn && view.turn.bonus)) return [backButton(player)];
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
