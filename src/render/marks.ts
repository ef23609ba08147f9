import type { Position, Tile } from "../engine/game.ts";
import type { Delivery, Placement } from "../engine/move.ts";
import type { Hex, Seat } from "../engine/vocabulary.ts";

/** What a board points out, beyond the position itself. */
export interface Marks {
  /** Hexes to highlight, such as those of the last turn. */
  readonly changed?: readonly Hex[];
  /** Track still to be laid, drawn as a dotted line. */
  readonly plan?: { readonly seat: Seat; readonly steps: readonly Placement[] };
  readonly deliveries?: readonly Delivery[];
}

export function plannedTiles({ plan }: Marks): Tile[] {
  return (plan?.steps ?? []).flatMap((step) =>
    "lay" in step ? [{ hex: step.lay, from: step.from, to: step.to }] : [],
  );
}

/** The tiles of each link that goods will travel. */
export function shippedLinks({ links }: Position, { deliveries = [] }: Marks): (readonly Tile[])[] {
  return [...new Set(deliveries.flatMap(({ via = [] }) => via))].map((link) => links[link]?.tiles ?? []);
}

export function laidTiles({ links, companies }: Position): Tile[] {
  return [...links.flatMap(({ tiles }) => tiles), ...companies.flatMap(({ unfinished }) => unfinished)];
}
