import { boardOf } from "./board.ts";
import { type Dice, shuffle } from "./dice.ts";
import type { Game } from "./game.ts";
import { must, range } from "./lists.ts";
import { TILE_MIX } from "./numbers.ts";
import type { Rules } from "./rules.ts";
import { isSolo } from "./rules.ts";
import { FULL_BAG } from "./turn.ts";
import { COLOURS, type Colour, type Contract, type GameMap, type Hex } from "./vocabulary.ts";

export interface SeatSetup {
  readonly name: string;
  readonly automa?: { readonly difficulty: number };
}

export interface CityTiles {
  readonly tiles: Readonly<Record<Hex, Colour>>;
  readonly spare: readonly Colour[];
}

/** A game before its first move, with all chance already rolled. */
export interface Setup extends CityTiles {
  readonly rules: Rules;
  readonly map: GameMap;
  readonly seats: readonly SeatSetup[];
  /** Every contract, top first, before the deal. */
  readonly deck: readonly Contract[];
  readonly endedEarly?: { readonly round: number };
}

export function rollCityTiles(map: GameMap, dice: Dice): CityTiles {
  const mix = map.tiles ?? TILE_MIX;
  const box = COLOURS.flatMap((colour) => range(mix[colour]).map(() => colour));
  const drawn = shuffle(box, dice);
  const { cities } = boardOf(map);
  return {
    tiles: Object.fromEntries(cities.map(({ hex }, n) => [hex, must(drawn[n], "city tile")])),
    spare: drawn.slice(cities.length),
  };
}

export function startGame({ rules, map, seats, tiles, spare, deck, endedEarly }: Setup): Game {
  const undealt = [...deck];
  const hands = seats.map(({ automa }) => (automa ? [] : undealt.splice(0, rules.startingHand)));
  const automaSeat = seats.findIndex(({ automa }) => automa);
  const automa = seats[automaSeat]?.automa;
  const solo = isSolo({ rules });
  return {
    rules,
    map,
    tiles,
    spare,
    companies: seats.map(() => ({ money: rules.startingMoney, fulfilled: [], unfinished: [] })),
    links: [],
    factories: [],
    turn: { number: 0, round: 1, seat: solo ? null : 0, actionsLeft: solo ? 0 : rules.actionsPerTurn, bonus: null },
    over: false,
    cutOff: endedEarly?.round ?? null,
    bag: solo ? FULL_BAG : [],
    automa: automa ? { seat: automaSeat, difficulty: automa.difficulty, coin: 0, card: null } : null,
    hands,
    deck: undealt,
    setAside: [],
  };
}
