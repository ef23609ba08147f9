import { companyOf } from "../../engine/game.ts";
import { chunk, groupBy, sum } from "../../engine/lists.ts";
import { BANK } from "../../engine/move.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { suppliesOf } from "../../planning/effects.ts";
import { endingsOf } from "../../planning/endings.ts";
import type { Quote } from "../../planning/options.ts";
import { iconOf } from "../../text/icons.ts";
import { contractName, goodsOf } from "../../text/names.ts";
import type { Phrase, Text } from "../../text/phrase.ts";
import { bold, dotted, joined, lines, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Block } from "../screen.ts";
import { mayTake } from "./turn.ts";

/** What a contract costs now, or what it lacks. */
export function wordQuote(view: SeatView, { contract, deliveries, bill, lacks }: Quote): Phrase {
  if (lacks === "link") return say("quote.needs-link");
  const bought = contract.goods.filter((_, n) => deliveries[n]?.from === BANK);
  return dotted([
    lacks
      ? say("quote.short", { money: bill.total, short: bill.total - companyOf(view, view.seat).money })
      : say("quote.costs", { money: bill.total }),
    bought.length > 0 && say("quote.bank", { goods: goodsOf({ goods: bought }) }),
    !lacks && endingsOf(view, { contract, price: bill.total }).startsLastRound && say("quote.last-round"),
  ]);
}

/** A contract as a line of its own, with the button that opens its deliveries. */
export function cardBlock(player: PlayerView, quote: Quote, view = player.view): Block {
  const { contract, lacks } = quote;
  const { points, money, bonus } = contract;
  const ready = !lacks && mayTake(player, "fulfil");
  const text = lines([
    spaced([contractName(contract), bold(say("points", { points })), money > 0 && say("gain", { money })]),
    small(dotted([wordQuote(view, quote), bonus && say(`bonus.${bonus}`)])),
  ]);
  if (lacks === "link" || view.seat !== player.view.seat) return { text };
  const label = say(ready ? "button.fulfil" : "button.view");
  return {
    text,
    button: { label, style: ready ? "success" : undefined, action: control("deal", player.game, contract.id) },
  };
}

interface CompactCard {
  readonly contract: Contract;
  readonly note?: Text;
}

/** Two cards with notes and more goods than this would wrap. */
const GOODS_PER_LINE = 6;

/** Contracts two to a line where they fit, each with its points and a note. */
export function compactCards(cards: readonly CompactCard[]): Phrase {
  const word = ({ contract, note }: CompactCard): Phrase =>
    spaced([contractName(contract), say("points", { points: contract.points }), note]);
  const fits = (pair: readonly CompactCard[]): boolean =>
    !pair.every(({ note }) => note) || sum(pair, ({ contract }) => contract.goods.length) <= GOODS_PER_LINE;
  const rows = chunk(cards, 2).flatMap((pair) => (fits(pair) ? [pair] : chunk(pair, 1)));
  return lines(rows.map((row) => small(dotted(row.map(word)))));
}

/** For each colour, how many goods are in reach at the lowest price, and how many at more. */
export function supplyLine(view: SeatView): Phrase {
  const colours = suppliesOf(view).map(({ good, sources }) => {
    const [cheapest, ...dearer] = [...groupBy(sources, ({ price }) => price)].map(([money, alike]) => ({
      money,
      goods: sum(alike, ({ factory }) => factory.goods),
    }));
    if (!cheapest) return spaced([iconOf(good), say("supply.bank", { money: view.rules.bankPrice })]);
    const [next] = dearer;
    const more = next && { money: next.money, goods: sum(dearer, ({ goods }) => goods) };
    const prices = [say("supply.at", cheapest), more && say(dearer.length > 1 ? "supply.from" : "supply.at", more)];
    return spaced([iconOf(good), joined(prices, ", ")]);
  });
  return small(dotted(colours));
}
