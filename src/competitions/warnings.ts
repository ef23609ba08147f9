import type { GameMap } from "../engine/vocabulary.ts";
import { isMadeFor } from "../formats/box.ts";
import type { MapLabel } from "../games/index.ts";

/** Something that a competition's terms allow, but its organiser is unlikely to want. */
export type Warning =
  | { readonly code: "clock"; readonly clock: number; readonly time: number }
  | {
      readonly code: "map";
      readonly map: MapLabel;
      readonly players: readonly [number, number];
      readonly size: number;
    };

/** `time` is the length of a round or a season. */
export function warningsFor(
  { clock, tableSize: size }: { clock: number | null; tableSize: number },
  time: number,
  maps: readonly GameMap[],
): Warning[] {
  const warnings: Warning[] = clock !== null && clock >= time ? [{ code: "clock", clock, time }] : [];
  for (const map of maps) {
    const { id, name, players } = map;
    if (players && !isMadeFor(map, size)) warnings.push({ code: "map", map: { id, name }, players, size });
  }
  return warnings;
}
