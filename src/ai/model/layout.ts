import { boardOf } from "../../engine/board.ts";
import { count, must, range } from "../../engine/lists.ts";
import type { Rules } from "../../engine/rules.ts";
import { worthOf } from "../../engine/score.ts";
import type { PublicView } from "../../engine/view.ts";
import { COLOURS, type Contract, GOODS, type Hex, type Seat } from "../../engine/vocabulary.ts";
import { roadsAhead } from "../roads.ts";
import { atlasOf, type Path, pathOf } from "./paths.ts";

// The model is the game as a few hundred small numbers in one array, which is copied in one go and changed in place.
// It keeps the hexes, so it knows what a crossing costs and its track can be laid as it stands.
// A `Layout` is the part that stays the same during a search, and a `State` the part that changes.

export const NOBODY = -1;
export const PURPLE = COLOURS.indexOf("purple");
/** A bonus is 0 for none, or one of these. */
export const BONUS = { track: 1, factory: 2, draw: 3 } as const;

export interface Layout {
  readonly rules: Rules;
  readonly seats: number;
  readonly places: number;
  readonly cells: number;
  readonly cutOff: number;
  readonly automa: Seat;
  /** Towns are the cities, sorted by colour. Those of a colour begin at `firstTown[colour]`. */
  readonly hexes: readonly Hex[];
  readonly firstTown: Int32Array;
  readonly placeOf: Int32Array;
  readonly colourOf: Int32Array;
  /** By colour. */
  readonly worth: Int32Array;
  /** Cards are indices into this. `needs` has one entry for each colour of goods. */
  readonly contracts: readonly Contract[];
  readonly needs: Int32Array;
  readonly cardPoints: Int32Array;
  readonly cardMoney: Int32Array;
  readonly cardBonus: Int32Array;
  readonly mostCards: number;
  readonly paths: readonly Path[];
  /** Indices into `paths`: for each place those that leave it, and for each seat the ways on from its open end. */
  readonly leaving: readonly (readonly number[])[];
  readonly onward: readonly (readonly number[])[];
  readonly distances: Int32Array;
}

/** How far a hand may grow in the model. */
const ROOM_TO_DRAW = 12;
const NO_CUT_OFF = 9999;

/** For `planner`, it adds the real planner's routes, which find a way where the map's usual paths are all taken. */
export function layoutOf(view: PublicView, contracts: readonly Contract[], planner?: Seat): Layout {
  const board = boardOf(view.map);
  const atlas = atlasOf(view);
  const seats = view.companies.length;
  const colourAt = (hex: Hex): number => COLOURS.indexOf(must(view.tiles[hex]));
  const towns = board.cities.toSorted((a, b) => colourAt(a.hex) - colourAt(b.hex));
  const colourOf = towns.map(({ hex }) => colourAt(hex));

  const paths: Path[] = [];
  const enter = (path: Path): number => paths.push(path) - 1;
  const planned = (seat: Seat): Path[] =>
    roadsAhead(view, seat).map((it) => pathOf(view.rules, board, it, it.route.steps));
  const leaving = atlas.leaving.map((usual) => usual.map(enter));
  const onward = view.companies.map(({ unfinished }, seat) => {
    // These paths may use edges that the link's own tiles hold now.
    if (unfinished.length > 0) return planned(seat).map((path) => enter({ ...path, edges: path.edges.map(() => 0) }));
    if (seat === planner && view.links.some((link) => link.seat === seat)) {
      for (const path of planned(seat)) must(leaving[path.from]).push(enter(path));
    }
    return [];
  });

  return {
    rules: view.rules,
    seats,
    places: board.places.length,
    cells: board.cells.length,
    cutOff: view.cutOff ?? NO_CUT_OFF,
    automa: view.automa?.seat ?? NOBODY,
    hexes: towns.map(({ hex }) => hex),
    firstTown: Int32Array.from(range(COLOURS.length + 1), (colour) => count(colourOf, (it) => it < colour)),
    placeOf: Int32Array.from(towns, ({ place }) => must(place).index),
    colourOf: Int32Array.from(colourOf),
    worth: Int32Array.from(COLOURS, (colour) => worthOf(view, colour)),
    contracts,
    needs: Int32Array.from(contracts.flatMap(({ goods }) => GOODS.map((good) => count(goods, (it) => it === good)))),
    cardPoints: Int32Array.from(contracts, ({ points }) => points),
    cardMoney: Int32Array.from(contracts, ({ money }) => money),
    cardBonus: Int32Array.from(contracts, ({ bonus }) => (bonus ? BONUS[bonus] : 0)),
    mostCards: Math.max(...view.handSizes) + ROOM_TO_DRAW,
    paths,
    leaving,
    onward,
    distances: atlas.distances,
  };
}
