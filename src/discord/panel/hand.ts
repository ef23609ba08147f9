import { BANK } from "../../engine/move.ts";
import type { Sitting } from "../../games/sitting.ts";
import { type Quote, quotesFor } from "../../planning/options.ts";
import type { HandPicture } from "../../render/picture.ts";
import { COLOUR_EMOJI, contractName, rewardOf, seatColour } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { type Page, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { moneyOf } from "./parts.ts";

const CARDS_PER_PAGE = 9;

/** The hand, with what can be fulfilled now first and the best of those foremost. */
export function handQuotes({ view }: Sitting): Quote[] {
  const merit = ({ contract, bill, lacks }: Quote): number =>
    (lacks ? 0 : 1000) + contract.points * 3 + contract.money - bill.total;
  return quotesFor(view, view.seat, view.hand).toSorted((a, b) => merit(b) - merit(a));
}

export function handPage(quotes: readonly Quote[], index: number): Page<Quote> {
  return pageOf(quotes, CARDS_PER_PAGE, index);
}

/** What a contract costs now, or what it lacks. */
export function wordQuote(sitting: Sitting, { contract, deliveries, bill, lacks }: Quote): Phrase {
  if (lacks === "link") return say("quote.needs-link");
  const bought = contract.goods.filter((_, n) => deliveries[n]?.from === BANK).map((good) => COLOUR_EMOJI[good]);
  return dotted([
    lacks
      ? say("quote.short", { money: bill.total, short: bill.total - moneyOf(sitting) })
      : say("quote.costs", { money: bill.total }),
    bought.length > 0 && say("quote.bank", { goods: bought.join("") }),
  ]);
}

export function handLines(sitting: Sitting, page: Page<Quote>): Phrase {
  const cards = page.items.map((quote) => {
    const name = contractName(quote.contract);
    return spaced([quote.lacks ? name : bold(name), rewardOf(quote.contract), "—", wordQuote(sitting, quote)]);
  });
  return lines([cards.length > 0 ? bold(say("hand.title")) : say("hand.empty"), ...cards, pageNote(page)]);
}

export function handPicture(sitting: Sitting, { items }: Page<Quote>): HandPicture {
  const { view, onTurn } = sitting;
  const cards = items.map(({ contract, bill, lacks, deliveries }) => ({
    contract,
    price: bill.total,
    lacks,
    fromBank: deliveries.map(({ from }) => from === BANK),
  }));
  const banner = dotted([
    view.mode === "solo" && seatColour(view.seat),
    say("money", { money: moneyOf(sitting) }),
    onTurn &&
      (view.turn.bonus ? say(`bonus.${view.turn.bonus}`) : say("panel.actions", { actions: view.turn.actionsLeft })),
  ]);
  return { kind: "hand", banner, cards };
}

export function handScreen(sitting: Sitting, index = 0): Screen {
  const { match, onTurn } = sitting;
  const page = handPage(handQuotes(sitting), index);
  const open = {
    label: say(onTurn ? "button.play" : "button.plan"),
    style: "primary",
    action: control("panel", match),
  } as const;
  return {
    text: lines([say("hand.money", { money: moneyOf(sitting) }), handLines(sitting, page)]),
    pictures: [handPicture(sitting, page)],
    rows: [[open, ...pageButtons(page, (to) => control("hand", match, to))]],
  };
}
