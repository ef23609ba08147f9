import type { Colour, Contract, GameMap, Hex, Seat } from "../engine/vocabulary.ts";
import { SEAT_COLOURS } from "../engine/vocabulary.ts";
import type { MapLabel } from "../games/index.ts";
import { regions } from "./en/regions.ts";
import { iconOf, seatIcon } from "./icons.ts";
import { dotted, joined, type Phrase, say, spaced, type Text } from "./phrase.ts";

// The pictures draw the same symbols, so nobody has to tell two colours apart.

/** What it takes to put names to a game's seats and hexes. */
export interface Cast {
  readonly map: GameMap;
  readonly names: readonly Text[];
}

export function seatColour(seat: Seat): Phrase {
  return say(`seat.${SEAT_COLOURS[seat] ?? "red"}`);
}

export function seatName({ names }: Cast, seat: Seat): Phrase {
  return spaced([seatIcon(seat), names[seat] ?? seatColour(seat)]);
}

/** A city's name, or the coordinate of any other hex. */
export function hexName(map: GameMap, hex: Hex): string {
  return Object.hasOwn(map.cities, hex) ? (map.cities[hex] ?? hex) : hex;
}

export function colourName(colour: Colour): Phrase {
  return say(`colour.${colour}`);
}

export function goodsOf({ goods }: Pick<Contract, "goods">): Phrase {
  return joined(goods.map(iconOf), "");
}

/** The number keeps two like cards apart, and is how a command names one. */
export function contractName(contract: Contract): Phrase {
  return say("contract.name", { id: contract.id, goods: goodsOf(contract) });
}

export function goodsInWords(contract: Contract): Phrase {
  return joined(contract.goods.map(colourName), ", ");
}

export function rewardOf({ money, points, bonus }: Contract): Phrase {
  return dotted([say("points", { points }), money > 0 && say("gain", { money }), bonus && say(`bonus.${bonus}`)]);
}

export function linkName(map: GameMap, { from, to }: { from: Hex; to: Hex }): Phrase {
  return joined([hexName(map, from), hexName(map, to)], "–");
}

/** The maps that come with the bot are named in every language. Any other keeps the name it was given. */
export function mapName({ id, name }: MapLabel): Text {
  const key = `region.${id}`;
  return isRegion(key) && regions[key] === name ? say(key) : name;
}

function isRegion(key: string): key is keyof typeof regions {
  return Object.hasOwn(regions, key);
}
