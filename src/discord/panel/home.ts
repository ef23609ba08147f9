import { chunk } from "../../engine/lists.ts";
import { MONEY_PER_ACTION } from "../../engine/numbers.ts";
import type { Bonus } from "../../engine/vocabulary.ts";
import { missedEvents, type Sitting } from "../../games/sitting.ts";
import { cardsToDraw, isPossible } from "../../planning/options.ts";
import { contractName } from "../../text/names.ts";
import { bold, dotted, lines, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { BUTTONS_PER_ROW, type Button, pageButtons, type Row, type Screen, withShortcuts } from "../screen.ts";
import type { Visit } from "../visit.ts";
import { siteMenu } from "./factory.ts";
import { handLines, handPage, handPicture, handQuotes } from "./hand.ts";
import { boardPicture, ICONS, isLastAction, mayTake, tip } from "./parts.ts";
import { recapLines, statusLines } from "./status.ts";
import { continueButton, destinationMenu, padButton } from "./track.ts";

const MOST_SHORTCUTS = 10;

/** The panel's first screen. */
export function homeScreen(visit: Visit, sitting: Sitting, pageIndex = 0): Screen {
  const { match, view, onTurn, deeds } = sitting;
  const quotes = handQuotes(sitting);
  const page = handPage(quotes, pageIndex);
  const bonus = onTurn ? view.turn.bonus : null;

  const ready = quotes.filter(({ lacks }) => !lacks && mayTake(sitting, "fulfil"));
  const shortcuts = [
    ...[continueButton(sitting)].filter((button) => button !== undefined),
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
      statusLines(visit.world, sitting),
      bonus && bold(say(`panel.bonus-${bonus}`)),
      deeds.length === 0 && recapLines(sitting, missedEvents(visit.world, sitting)),
      handLines(sitting, page),
      onTurn && tip(visit, bonus ? "bonus" : "turn"),
    ]),
    pictures: [boardPicture(visit, sitting), handPicture(sitting, page)],
    rows: [
      ...(bonus
        ? bonusRows(sitting, bonus)
        : [...chunk(shortcuts.slice(0, MOST_SHORTCUTS), BUTTONS_PER_ROW), actionRow(sitting)]),
      toolRow(sitting),
      pageButtons(page, (to) => control("panel", match, to)),
    ],
  };
}

/** Off turn, the first three still open as previews. */
function actionRow(sitting: Sitting): Row {
  const { match, view, onTurn } = sitting;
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
      handQuotes(sitting).some(({ lacks }) => (onTurn ? !lacks : lacks !== "link")),
    ),
    button("draw", control("ask", match, "draw"), onTurn && cardsToDraw(view) > 0),
    button("money", isLastAction(view) ? control("ask", match, "money") : control("money", match), onTurn),
  ];
}

function bonusRows(sitting: Sitting, bonus: Bonus): Row[] {
  const { match, view } = sitting;
  const last = isLastAction(view);
  const skip: Button = { label: say(last ? "button.skip-end" : "button.skip"), action: control("skip", match) };
  if (bonus === "track")
    return [...withShortcuts(destinationMenu(sitting, [], 0)), [continueButton(sitting), padButton(sitting, []), skip]];
  if (bonus === "factory") return [...withShortcuts(siteMenu(sitting, 0)), [skip]];
  return [[drawButton(sitting), skip]];
}

export function drawButton({ match, view }: Sitting): Button {
  const label = say(isLastAction(view) ? "button.draw-end" : "button.draw-now", { cards: cardsToDraw(view) });
  return { label, emoji: ICONS.draw, style: "success", action: control("draw", match) };
}

function toolRow({ match, onTurn, mayUndo }: Sitting): Row {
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
