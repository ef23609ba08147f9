import { must } from "../../engine/lists.ts";
import { BANK, type Delivery } from "../../engine/move.ts";
import type { SeatView } from "../../engine/view.ts";
import { type Contract, GOODS, type Good } from "../../engine/vocabulary.ts";
import { choicesFor } from "../../planning/deliveries.ts";
import { Denial } from "../../text/denial.ts";
import { UNICODE_ICONS } from "../../text/icons.ts";
import { CATALOGUES } from "../../text/languages.ts";
import { nearMisses, withoutDetails } from "../../text/matching.ts";
import { colourName, hexName } from "../../text/names.ts";
import { allOf, say } from "../../text/phrase.ts";
import { fold, plainText } from "../../util/strings.ts";
import { readCity } from "./cities.ts";

/** Beside the catalogues' words. The long ones are Discord's names for the goods' emoji. */
const OTHER_NAMES: Readonly<Record<Good, readonly string[]>> = {
  black: ["white_square_button"],
  grey: ["gray", "gear"],
  white: ["cloud"],
  orange: ["large_orange_diamond"],
};
const GOODS_BY_NAME = new Map(
  GOODS.flatMap((good) =>
    [UNICODE_ICONS[good], ...OTHER_NAMES[good], ...Object.values(CATALOGUES).map((it) => it[`colour.${good}`])].map(
      (name) => [plain(name), good] as const,
    ),
  ),
);
const JOINING_WORDS = new Set(["and", "und"]);
const WORD_OR_EMOJI = /<a?:(\w+):\d+>|:(\w+):|[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu;
const NUMBER_AND_REST = /^(?:(?:(?:contract|card|auftrag|karte|number|nummer|no|nr)\.?\s*)*#?\s*(\d+))?(.*)/is;
const ANOTHER_OPTION = /\b(?:good|ware) ?\d\s*[:=].*/i;

export interface TypedContract {
  readonly contract: Contract;
  /** False if it was found by a misspelt good. */
  readonly sure: boolean;
}

export interface TypedSource {
  readonly delivery: Delivery;
  /** False if the city is a guess. */
  readonly sure: boolean;
}

/** A contract by its number (`12`, `#12` or its whole label), or by its goods as words or emoji, in any order. */
export function readContract({ hand }: SeatView, typed: string): TypedContract {
  refuseOtherOptions(typed);
  const [, id, rest = ""] = NUMBER_AND_REST.exec(plainText(withoutDetails(typed))) ?? [];
  const words = wordsIn(rest);
  const goods = readGoods(words);
  if (id && !goods) throw new Denial(say("typed.left-over", { rest: rest.trim() }));
  const fits = hand.filter((card) =>
    id
      ? card.id === Number(id) && goods?.every((good) => card.goods.includes(good))
      : card.goods.toSorted().join() === goods?.toSorted().join(),
  );
  const [contract] = fits;
  if (contract && fits.length === 1)
    return { contract, sure: id !== undefined || words.every((word) => GOODS_BY_NAME.has(word)) };
  if (hand.length === 0) throw new Denial(say("hand.empty"));
  throw new Denial(
    say("typed.which-contract", { numbers: allOf((fits.length > 0 ? fits : hand).map((card) => `#${card.id}`)) }),
  );
}

export function findContract(view: SeatView, typed: string): Contract {
  return readContract(view, typed).contract;
}

/** What a way to bring a good is called: its city, and a number for each further route from there. */
export function sourceName({ map }: SeatView, choices: readonly Delivery[], pick: number): string {
  const { from } = must(choices[pick]);
  if (from === BANK) return BANK;
  const route = choices.slice(0, pick + 1).filter((choice) => choice.from === from).length;
  return route === 1 ? hexName(map, from) : `${hexName(map, from)} (${route})`;
}

export function findSource(view: SeatView, contract: Contract, slot: number, typed: string): TypedSource {
  refuseOtherOptions(typed);
  const good = contract.goods[slot];
  if (!good) throw new Denial(say("refusal.delivery-count", { needed: contract.goods.length }));
  const name = withoutDetails(typed);
  if (fold(name) === BANK) return { delivery: { from: BANK }, sure: true };
  const [, place = name, route = "1"] = /^(.*?)\s*\((\d+)\)$/.exec(name) ?? [];
  const { hex: city, sure } = readCity(view.map, place);
  const delivery = choicesFor(view, contract, slot).filter(({ from }) => from === city)[Number(route) - 1];
  if (!delivery) throw new Denial(say("typed.no-source", { city: name, good: colourName(good) }));
  return { delivery, sure };
}

/** On a phone it is easy to type on in one option, and what follows must not be dropped. */
function refuseOtherOptions(typed: string): void {
  const [rest] = ANOTHER_OPTION.exec(typed) ?? [];
  if (rest) throw new Denial(say("typed.left-over", { rest }));
}

function wordsIn(text: string): string[] {
  return (
    [...text.matchAll(WORD_OR_EMOJI)]
      // A custom emoji's name may have a suffix: `black_1`.
      .map(
        ([word, custom, short]) =>
          (custom ?? short)?.replace(/^(black|grey|white|orange)_(?!square_button$)\w*/, "$1") ?? word,
      )
      .map(plain)
      .filter((word) => !JOINING_WORDS.has(word))
  );
}

/** The goods that words name, unless they also say something else. */
function readGoods(words: readonly string[]): Good[] | undefined {
  const goods = words.map(goodNamed);
  return goods.every((good) => good !== undefined) ? goods : undefined;
}

function goodNamed(word: string): Good | undefined {
  const [name = word, ...others] = GOODS_BY_NAME.has(word)
    ? []
    : nearMisses(word, [...GOODS_BY_NAME.keys()], (it) => [it]);
  const good = GOODS_BY_NAME.get(name);
  return others.every((other) => GOODS_BY_NAME.get(other) === good) ? good : undefined;
}

function plain(name: string): string {
  return fold(name.replaceAll("\uFE0F", ""));
}
