import { hexAt } from "../engine/hex.ts";
import { range } from "../engine/lists.ts";
import type { GameMap, Hex } from "../engine/vocabulary.ts";
import { LONGEST_CITY_NAME } from "../formats/map-checks.ts";
import { tilesFor } from "../formats/map-warnings.ts";
import { shorten } from "../util/strings.ts";
import type { Town } from "./geodata.ts";
import type { Spot } from "./lattice.ts";
import { nameIn, otherNamesOf, type PlaceLanguage } from "./places.ts";
import { reliefOf } from "./relief.ts";
import { riversOn } from "./rivers.ts";
import { isWet, sizeOf, type Territory } from "./territory.ts";

export type Layout = Pick<GameMap, "terrain" | "cities" | "aliases" | "rivers" | "tiles">;

/** A territory and its cities, as a map's file has them. */
export function layOut(
  territory: Territory,
  cities: ReadonlyMap<Spot, Town>,
  harshness: number,
  language: PlaceLanguage,
): Layout {
  const { lattice, land } = territory;
  const { left, top, columns, rows } = sizeOf(land);
  // The first row must be one that is not shifted.
  const origin = { column: left - 1, row: (top - 1) & ~1 };
  const hexOf = ({ column, row }: Spot): Hex => hexAt({ column: column - origin.column, row: row - origin.row });
  const countryside = [...land].filter((spot) => !cities.has(spot));
  const relief = reliefOf(territory, countryside, harshness);
  const markOf = (spot: Spot): string =>
    land.has(spot) ? (relief.get(spot) ?? ".") : isWet(lattice, spot) ? "~" : "#";

  const listed = [...cities].toSorted(([a], [b]) => a.row - b.row || a.column - b.column);
  const aliases = listed.filter(([, town]) => otherNamesOf(town).length > 0);
  const rivers = riversOn(territory).map((course) => ({ course: course.map(hexOf) }));
  const tiles = tilesFor(cities.size);
  return {
    terrain: range(top + rows + 1 - origin.row).map((row) =>
      range(columns + 2)
        .map((column) => markOf(lattice.spot({ column: column + origin.column, row: row + origin.row })))
        .join(""),
    ),
    cities: Object.fromEntries(
      listed.map(([spot, town]) => [hexOf(spot), shorten(nameIn(town, language), LONGEST_CITY_NAME)]),
    ),
    ...(aliases.length > 0 && {
      aliases: Object.fromEntries(
        aliases.map(([spot, town]) => [
          hexOf(spot),
          [town.name, ...otherNamesOf(town)].filter((it) => it !== nameIn(town, language)),
        ]),
      ),
    }),
    ...(rivers.length > 0 && { rivers }),
    ...(tiles && { tiles }),
  };
}
