import { BANK } from "../../engine/move.ts";
import { isSolo } from "../../engine/rules.ts";
import type { PlayerView } from "../../games/index.ts";
import type { Quote } from "../../planning/options.ts";
import { rankedQuotes } from "../../planning/rankings.ts";
import type { HandPicture } from "../../render/picture.ts";
import { iconOf } from "../../text/icons.ts";
import { contractName, rewardOf, seatColour } from "../../text/names.ts";
import { bold, dotted, joined, lines, type Phrase, say, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { type Page, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { moneyOf } from "./turn.ts";

const CARDS_PER_PAGE = 9;

export function handPage(quotes: readonly Quote[], index: number): Page<Quote> {
  return pageOf(quotes, CARDS_PER_PAGE, index);
}

/** What a contract costs now, or what it lacks. */
export function wordQuote(player: PlayerView, { contract, deliveries, bill, lacks }: Quote): Phrase {
  if (lacks === "link") return say("quote.needs-link");
  const bought = contract.goods.filter((_, n) => deliveries[n]?.from === BANK).map((good) => iconOf(good));
  return dotted([
    lacks
      ? say("quote.short", { money: bill.total, short: bill.total - moneyOf(player) })
      : say("quote.costs", { money: bill.total }),
    bought.length > 0 && say("quote.bank", { goods: joined(bought, "") }),
  ]);
}

export function handLines(player: PlayerView, page: Page<Quote>): Phrase {
  const cards = page.items.map((quote) => {
    const name = contractName(quote.contract);
    return spaced([quote.lacks ? name : bold(name), rewardOf(quote.contract), "—", wordQuote(player, quote)]);
  });
  return lines([cards.length > 0 ? bold(say("hand.title")) : say("hand.empty"), ...cards, pageNote(page)]);
}

export function handPicture(player: PlayerView, { items }: Page<Quote>): HandPicture {
  const { view, onTurn } = player;
  const cards = items.map(({ contract, bill, lacks, deliveries }) => ({
    contract,
    price: bill.total,
    lacks,
    fromBank: deliveries.map(({ from }) => from === BANK),
  }));
  const banner = dotted([
    isSolo(view) && seatColour(view.seat),
    say("money", { money: moneyOf(player) }),
    onTurn &&
      (view.turn.bonus ? say(`bonus.${view.turn.bonus}`) : say("panel.actions", { actions: view.turn.actionsLeft })),
  ]);
  return { kind: "hand", banner, cards };
}

export function handScreen(player: PlayerView, index = 0): Screen {
  const { game, onTurn } = player;
  const page = handPage(rankedQuotes(player.view), index);
  const open = {
    label: say(onTurn ? "button.play" : "button.plan"),
    style: "primary",
    action: control("panel", game),
  } as const;
  return {
    text: lines([say("hand.money", { money: moneyOf(player) }), handLines(player, page)]),
    pictures: [handPicture(player, page)],
    rows: [[open, ...pageButtons(page, (to) => control("hand", game, to))]],
  };
}
