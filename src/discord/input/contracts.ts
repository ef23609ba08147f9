import { must } from "../../engine/lists.ts";
import { BANK, type Delivery } from "../../engine/move.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import { choicesFor } from "../../planning/deliveries.ts";
import { Denial } from "../../text/denial.ts";
import { CATALOGUES } from "../../text/languages.ts";
import { withoutDetails } from "../../text/matching.ts";
import { colourName, hexName } from "../../text/names.ts";
import { allOf, say } from "../../text/phrase.ts";
import { fold } from "../../util/strings.ts";
import { findCity } from "./cities.ts";

/** A contract by its number (`12`, `#12` or its whole label), or by its colours in any order and language. */
export function findContract({ hand }: SeatView, typed: string): Contract {
  const id = /^#?\s*(\d+)/.exec(typed.normalize("NFKC"))?.[1];
  const fits = id ? hand.filter((card) => card.id === Number(id)) : hand.filter((card) => hasColours(card, typed));
  const [contract] = fits;
  if (contract && fits.length === 1) return contract;
  if (hand.length === 0) throw new Denial(say("hand.empty"));
  throw new Denial(
    say("typed.which-contract", { numbers: allOf((fits.length > 0 ? fits : hand).map((card) => `#${card.id}`)) }),
  );
}

/** What a way to bring a good is called: its city, and a number for each further route from there. */
export function sourceName({ map }: SeatView, choices: readonly Delivery[], pick: number): string {
  const { from } = must(choices[pick]);
  if (from === BANK) return BANK;
  const route = choices.slice(0, pick + 1).filter((choice) => choice.from === from).length;
  return route === 1 ? hexName(map, from) : `${hexName(map, from)} (${route})`;
}

export function findSource(view: SeatView, contract: Contract, slot: number, typed: string): Delivery {
  const good = contract.goods[slot];
  if (!good) throw new Denial(say("refusal.delivery-count", { needed: contract.goods.length }));
  const name = withoutDetails(typed);
  if (fold(name) === BANK) return { from: BANK };
  const [, place = name, route = "1"] = /^(.*?)\s*\((\d+)\)$/.exec(name) ?? [];
  const city = findCity(view.map, place);
  const delivery = choicesFor(view, contract, slot).filter(({ from }) => from === city)[Number(route) - 1];
  if (!delivery) throw new Denial(say("typed.no-source", { city: name, good: colourName(good) }));
  return delivery;
}

function hasColours({ goods }: Contract, typed: string): boolean {
  const asSet = (words: readonly string[]): string => words.map(fold).toSorted().join();
  const wanted = asSet(typed.split(/[^\p{L}]+/u).filter(Boolean));
  return Object.values(CATALOGUES).some((words) => asSet(goods.map((good) => words[`colour.${good}`])) === wanted);
}
