// What lies around a map's land: where the sea and foreign land go on, and where there is room for ornament.
import { boardOf, type Cell, isLand } from "../engine/board.ts";
import type { Coordinates } from "../engine/hex.ts";
import { count, maxBy } from "../engine/lists.ts";
import type { GameMap, Terrain } from "../engine/vocabulary.ts";
import { spotsIn } from "./contours.ts";
import { centreOf, clamp, grown, landOf } from "./geometry.ts";
import { distance, type Point } from "./pen.ts";

export interface Surroundings {
  /** Beyond the map its rim is continued outwards, so that a picture has no ragged edge. */
  readonly terrainAt: (spot: Coordinates) => Terrain;
  readonly compass: Point | undefined;
  readonly steamer: Point | undefined;
}

/** The least distance from an ornament to the centre of a hex of land, or to another ornament. */
const CLEARANCE = 290;
/** More room than this is no better. */
const AMPLE = 620;

const known = new WeakMap<GameMap, Surroundings>();

export function surroundingsOf(map: GameMap): Surroundings {
  let surroundings = known.get(map);
  if (!surroundings) {
    const terrainAt = continued(map);
    surroundings = { terrainAt, ...placeOrnaments(map, terrainAt) };
    known.set(map, surroundings);
  }
  return surroundings;
}

function continued(map: GameMap): Surroundings["terrainAt"] {
  const { cells, columns, rows } = boardOf(map);
  const grid = new Map(cells.map((cell) => [cell.row * columns + cell.column, cell]));
  const rim = cells.filter(({ neighbours }) => neighbours.includes(undefined));
  const shore = rim.filter(({ terrain }) => terrain === "water");
  const island = shore.length > rim.length / 2;
  const isCape = ({ neighbours }: Cell): boolean => count(shore, (other) => neighbours.includes(other)) >= 2;
  const ends = new Set(
    rim.filter((cell) => cell.terrain === "water" || (cell.terrain !== "off" && island) || isCape(cell)),
  );
  return ({ column, row }) => {
    const cell = grid.get(clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1));
    if (cell?.column === column && cell.row === row) return cell.terrain;
    return (cell ? ends.has(cell) : island) ? "water" : "off";
  };
}

function placeOrnaments(map: GameMap, terrainAt: Surroundings["terrainAt"]): Omit<Surroundings, "terrainAt"> {
  const land = boardOf(map).cells.filter(isLand).map(centreOf);
  const around = spotsIn(landOf(map, 200));
  const dry = around.filter((spot) => terrainAt(spot) !== "water").map(centreOf);
  const sites = spotsIn(grown(landOf(map, 0), -130)).map(centreOf);
  const roomiest = (taken: readonly Point[]): Point | undefined => {
    const room = (site: Point): number => taken.reduce((least, it) => Math.min(least, distance(it, site)), AMPLE);
    const best = maxBy(sites, room);
    return best && room(best) >= CLEARANCE ? best : undefined;
  };
  const steamer = roomiest(dry);
  const afloat = steamer ? sites.filter((site) => distance(site, steamer) < CLEARANCE) : [];
  const wet = around.filter((spot) => terrainAt(spot) === "water").map(centreOf);
  return { steamer, compass: roomiest([...dry, ...afloat]) ?? roomiest([...land, ...wet]) };
}
