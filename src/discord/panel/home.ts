import { chunk } from "../../engine/lists.ts";
import { MONEY_PER_ACTION } from "../../engine/numbers.ts";
import type { Bonus } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/sitting.ts";
import { missedEvents } from "../../games/sitting.ts";
import { cardsToDraw, isPossible } from "../../planning/options.ts";
import { contractName } from "../../text/names.ts";
import { bold, dotted, lines, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import { BUTTONS_PER_ROW, type Button, pageButtons, type Row, type Screen, withShortcuts } from "../screen.ts";
import { siteMenu } from "./factory.ts";
import { handLines, handPage, handPicture, handQuotes } from "./hand.ts";
import { boardPicture, ICONS, isLastAction, mayTake, tip } from "./parts.ts";
import { recapLines, statusLines } from "./status.ts";
import { continueButton, destinationMenu, padButton } from "./track.ts";

const MOST_SHORTCUTS = 10;

/** The panel's first screen. */
export function homeScreen(request: Request, player: PlayerView, pageIndex = 0): Screen {
  const { match, view, onTurn, deeds } = player;
  const quotes = handQuotes(player);
  const page = handPage(quotes, pageIndex);
  const bonus = onTurn ? view.turn.bonus : null;

  const ready = quotes.filter(({ lacks }) => !lacks && mayTake(player, "fulfil"));
  const shortcuts = [
    ...[continueButton(player)].filter((button) => button !== undefined),
    ...ready.map(
      ({ contract, bill }): Button => ({
        label: dotted([contractName(contract), say("price", { money: bill.total })]),
        style: "success",
        action: control("deal", match, contract.id),
      }),
    ),
  ];
  return {
    text: lines([
      statusLines(request.world, player),
      bonus && bold(say(`panel.bonus-${bonus}`)),
      deeds.length === 0 && recapLines(player, missedEvents(request.world, player)),
      handLines(player, page),
      onTurn && tip(request, bonus ? "bonus" : "turn"),
    ]),
    pictures: [boardPicture(request, player), handPicture(player, page)],
    rows: [
      ...(bonus
        ? bonusRows(player, bonus)
        : [...chunk(shortcuts.slice(0, MOST_SHORTCUTS), BUTTONS_PER_ROW), actionRow(player)]),
      toolRow(player),
      pageButtons(page, (to) => control("panel", match, to)),
    ],
  };
}

/** Off turn, the first three still open as previews. */
function actionRow(player: PlayerView): Row {
  const { match, view, onTurn } = player;
  const style = onTurn ? "primary" : undefined;
  const button = (name: keyof typeof ICONS, action: Button["action"], enabled: boolean): Button => {
    const label = name === "money" ? say("button.money", { money: MONEY_PER_ACTION }) : say(`button.${name}`);
    return { label, emoji: ICONS[name], style, action, disabled: !enabled };
  };
  return [
    button("track", control("tracks", match), !onTurn || isPossible(view, "track")),
    button("factory", control("sites", match), isPossible(view, "factory")),
    button(
      "fulfil",
      control("contracts", match),
      handQuotes(player).some(({ lacks }) => (onTurn ? !lacks : lacks !== "link")),
    ),
    button("draw", control("ask", match, "draw"), onTurn && cardsToDraw(view) > 0),
    button("money", isLastAction(view) ? control("ask", match, "money") : control("money", match), onTurn),
  ];
}

function bonusRows(player: PlayerView, bonus: Bonus): Row[] {
  const { match, view } = player;
  const last = isLastAction(view);
  const skip: Button = { label: say(last ? "button.skip-end" : "button.skip"), action: control("skip", match) };
  if (bonus === "track")
    return [...withShortcuts(destinationMenu(player, [], 0)), [continueButton(player), padButton(player, []), skip]];
  if (bonus === "factory") return [...withShortcuts(siteMenu(player, 0)), [skip]];
  return [[drawButton(player), skip]];
}

export function drawButton({ match, view }: PlayerView): Button {
  const label = say(isLastAction(view) ? "button.draw-end" : "button.draw-now", { cards: cardsToDraw(view) });
  return { label, emoji: ICONS.draw, style: "success", action: control("draw", match) };
}

function toolRow({ match, onTurn, mayUndo }: PlayerView): Row {
  return [
    onTurn
      ? { label: say("button.undo"), emoji: "↩️", action: control("undo", match), disabled: !mayUndo }
      : { label: say("button.refresh"), emoji: "🔄", action: control("panel", match) },
    { label: say("button.zoom"), emoji: "🔍", action: control("zoom", match) },
    { label: say("button.scores"), emoji: "🏅", action: control("scores", match) },
    onTurn && !match.rated && { label: say("button.hint"), emoji: "💡", action: control("hint", match) },
    { label: say("button.help"), emoji: "❓", action: control("help", match) },
  ];
}
