import { chunk } from "../../engine/lists.ts";
import { MONEY_PER_ACTION } from "../../engine/numbers.ts";
import type { Bonus } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { isLastAction } from "../../planning/endings.ts";
import { cardsToDraw, isPossible } from "../../planning/options.ts";
import { rankedQuotes } from "../../planning/rankings.ts";
import { contractName } from "../../text/names.ts";
import { bold, dotted, lines, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import { BUTTONS_PER_ROW, type Button, pageButtons, type Row, type Screen, withShortcuts } from "../screen.ts";
import { ACTION_EMOJI } from "./buttons.ts";
import { siteMenu } from "./factory.ts";
import { handLines, handPage, handPicture } from "./hand.ts";
import { boardPicture } from "./pictures.ts";
import { recapLines, statusLines } from "./status.ts";
import { withTip } from "./tips.ts";
import { continueButton, destinationMenu, padButton } from "./track.ts";
import { mayTake } from "./turn.ts";

const MOST_SHORTCUTS = 10;

/** The panel's first screen. */
export function homeScreen(request: Request, player: PlayerView, pageIndex = 0): Screen {
  const { game, view, onTurn, deeds } = player;
  const quotes = rankedQuotes(player.view);
  const page = handPage(quotes, pageIndex);
  const bonus = onTurn ? view.turn.bonus : null;

  const ready = quotes.filter(({ lacks }) => !lacks && mayTake(player, "fulfil"));
  const shortcuts = [
    ...[continueButton(player)].filter((button) => button !== undefined),
    ...ready.map(
      ({ contract, bill }): Button => ({
        label: dotted([contractName(contract), say("price", { money: bill.total })]),
        style: "success",
        action: control("deal", game, contract.id),
      }),
    ),
  ];
  return withTip(request, onTurn && (bonus ? "bonus" : "turn"), {
    text: lines([
      statusLines(player),
      bonus && bold(say(`panel.bonus-${bonus}`)),
      deeds.length === 0 && recapLines(player, player.missed),
      handLines(player, page),
    ]),
    pictures: [boardPicture(player), handPicture(player, page)],
    rows: [
      ...(bonus
        ? bonusRows(player, bonus)
        : [...chunk(shortcuts.slice(0, MOST_SHORTCUTS), BUTTONS_PER_ROW), actionRow(player)]),
      toolRow(player),
      pageButtons(page, (to) => control("panel", game, to)),
    ],
  });
}

/** Off turn, the first three still open as previews. */
function actionRow(player: PlayerView): Row {
  const { game, view, onTurn } = player;
  const style = onTurn ? "primary" : undefined;
  const button = (name: keyof typeof ACTION_EMOJI, action: Button["action"], enabled: boolean): Button => {
    const label = name === "money" ? say("button.money", { money: MONEY_PER_ACTION }) : say(`button.${name}`);
    return { label, emoji: ACTION_EMOJI[name], style, action, disabled: !enabled };
  };
  return [
    button("track", control("tracks", game), !onTurn || isPossible(view, "track")),
    button("factory", control("sites", game), isPossible(view, "factory")),
    button(
      "fulfil",
      control("contracts", game),
      rankedQuotes(player.view).some(({ lacks }) => (onTurn ? !lacks : lacks !== "link")),
    ),
    button("draw", control("ask", game, "draw"), onTurn && cardsToDraw(view) > 0),
    button("money", isLastAction(view) ? control("ask", game, "money") : control("money", game), onTurn),
  ];
}

function bonusRows(player: PlayerView, bonus: Bonus): Row[] {
  const { game, view } = player;
  const last = isLastAction(view);
  const skip: Button = { label: say(last ? "button.skip-end" : "button.skip"), action: control("skip", game) };
  if (bonus === "track")
    return [...withShortcuts(destinationMenu(player, [], 0)), [continueButton(player), padButton(player, []), skip]];
  if (bonus === "factory") return [...withShortcuts(siteMenu(player, 0)), [skip]];
  return [[drawButton(player), skip]];
}

export function drawButton({ game, view }: PlayerView): Button {
  const label = say(isLastAction(view) ? "button.draw-end" : "button.draw-now", { cards: cardsToDraw(view) });
  return { label, emoji: ACTION_EMOJI.draw, style: "success", action: control("draw", game) };
}

function toolRow({ game, onTurn, mayUndo, mayHint }: PlayerView): Row {
  return [
    onTurn
      ? { label: say("button.undo"), emoji: "↩️", action: control("undo", game), disabled: !mayUndo }
      : { label: say("button.refresh"), emoji: "🔄", action: control("panel", game) },
    { label: say("button.zoom"), emoji: "🔍", action: control("zoom", game) },
    { label: say("button.scores"), emoji: "🏅", action: control("scores", game) },
    mayHint && { label: say("button.hint"), emoji: "💡", action: control("hint", game) },
    { label: say("button.help"), emoji: "❓", action: control("help", game) },
  ];
}
