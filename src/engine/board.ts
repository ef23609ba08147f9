import { type Coordinates, hexAt, neighboursOf } from "./hex.ts";
import { must } from "./lists.ts";
import { type GameMap, type Hex, TERRAINS, type Terrain } from "./vocabulary.ts";

/** A lone city, or a whole group of cities on neighbouring hexes. */
export interface Place {
  readonly index: number;
  readonly cities: readonly Cell[];
}

export interface Cell extends Coordinates {
  readonly hex: Hex;
  readonly index: number;
  readonly terrain: Terrain;
  /** In the order of `DIRECTIONS`; undefined beyond the map's rows and columns. */
  readonly neighbours: readonly (Cell | undefined)[];
  /** Set on city hexes only. */
  readonly place: Place | undefined;
}

/** A map's geometry, worked out once. Cells and cities are listed by row, then by column. */
export interface Board {
  readonly columns: number;
  readonly rows: number;
  readonly cells: readonly Cell[];
  readonly at: ReadonlyMap<Hex, Cell>;
  readonly cities: readonly Cell[];
  readonly places: readonly Place[];
}

interface DraftCell extends Cell {
  neighbours: (DraftCell | undefined)[];
  place: Place | undefined;
}

const boards = new WeakMap<GameMap, Board>();
const terrainByMark: ReadonlyMap<string, Terrain> = new Map(Object.entries(TERRAINS));

export function boardOf(map: GameMap): Board {
  let board = boards.get(map);
  if (!board) {
    board = survey(map);
    boards.set(map, board);
  }
  return board;
}

export function cellAt(board: Board, hex: Hex): Cell {
  return must(board.at.get(hex), "hex");
}

export function placeOf(board: Board, city: Hex): Place {
  return must(board.at.get(city)?.place, "city");
}

export function isLand(cell: Cell): boolean {
  return cell.terrain !== "water" && cell.terrain !== "off";
}

/** The index in `DIRECTIONS` of the edge that faces `hex`, or -1 if they do not touch. */
export function edgeTowards(cell: Cell, hex: Hex): number {
  return cell.neighbours.findIndex((neighbour) => neighbour?.hex === hex);
}

function survey(map: GameMap): Board {
  const cells: DraftCell[] = [];
  for (const [row, marks] of map.terrain.entries()) {
    for (const [column, mark] of marks.split("").entries()) {
      const hex = hexAt({ column, row });
      const terrain = terrainByMark.get(mark) ?? "off";
      cells.push({ hex, index: cells.length, column, row, terrain, neighbours: [], place: undefined });
    }
  }
  const at = new Map(cells.map((cell) => [cell.hex, cell]));
  for (const cell of cells) cell.neighbours = neighboursOf(cell).map((spot) => at.get(hexAt(spot)));
  const cities = cells.filter((cell) => Object.hasOwn(map.cities, cell.hex));
  const columns = Math.max(...map.terrain.map((marks) => marks.length));
  return { columns, rows: map.terrain.length, cells, at, cities, places: groupIntoPlaces(cities) };
}

function groupIntoPlaces(cities: readonly DraftCell[]): Place[] {
  const places: Place[] = [];
  for (const first of cities) {
    if (first.place) continue;
    const group = [first];
    const place = { index: places.length, cities: group };
    first.place = place;
    for (const city of group) {
      for (const neighbour of city.neighbours) {
        if (!neighbour || neighbour.place || !cities.includes(neighbour)) continue;
        neighbour.place = place;
        group.push(neighbour);
      }
    }
    places.push(place);
  }
  return places;
}
