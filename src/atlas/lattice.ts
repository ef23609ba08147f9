import { type GeoProjection, geoAzimuthalEqualArea } from "d3-geo";
import { type Coordinates, neighboursOf } from "../engine/hex.ts";
import { maxBy, must, range } from "../engine/lists.ts";
import type { Location } from "./geodata.ts";
import { EARTH_RADIUS } from "./places.ts";

const ROW_HEIGHT = Math.sqrt(3) / 2;
/** Spread evenly over a hex, in hexes from its centre. */
const SAMPLES = [
  { x: 0, y: 0 },
  ...range(6).map((n) => ({ x: 0.22 * Math.cos((n * Math.PI) / 3), y: 0.22 * Math.sin((n * Math.PI) / 3) })),
  ...range(12).map((n) => ({ x: 0.43 * Math.cos((n * Math.PI) / 6), y: 0.43 * Math.sin((n * Math.PI) / 6) })),
];

export interface Scale {
  /** Kilometres from one hex to the next, across and down. They differ where a thin country is widened. */
  readonly across: number;
  readonly down: number;
}

/** A hex of a lattice. There is one object for each, so they can be compared and kept in sets. */
export type Spot = Coordinates;

/** Hexes without end, laid over the earth about a centre with north up, and keeping areas true. */
export class Lattice {
  private readonly projection: GeoProjection;
  private readonly spots = new Map<number, Spot>();

  constructor(
    [east, north]: Location,
    readonly scale: Scale,
  ) {
    this.projection = geoAzimuthalEqualArea().rotate([-east, -north]).scale(EARTH_RADIUS).translate([0, 0]);
  }

  spot({ column, row }: Coordinates): Spot {
    const key = row * 100_000 + column;
    const spot = this.spots.get(key) ?? { column, row };
    this.spots.set(key, spot);
    return spot;
  }

  around(spot: Spot): Spot[] {
    return neighboursOf(spot).map((it) => this.spot(it));
  }

  /** In hexes from the lattice's centre. */
  pointOf(location: Location): Point {
    const [x, y] = must(this.projection(location));
    return { x: x / this.scale.across, y: y / this.scale.down };
  }

  spotAt(point: Point): Spot {
    const row = Math.round(point.y / ROW_HEIGHT);
    const guess = this.spot({ row, column: Math.round(point.x - (row & 1) / 2) });
    return must(maxBy([guess, ...this.around(guess)], (spot) => -offset(spot, point)));
  }

  /** Places all over a hex, or with a `reach` above 1 a little beyond it. */
  samplesOf(spot: Spot, reach = 1): Location[] {
    const { x, y } = middleOf(spot);
    const { across, down } = this.scale;
    return SAMPLES.map((it) =>
      must(this.projection.invert?.([(x + it.x * reach) * across, (y + it.y * reach) * down])),
    );
  }
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function middleOf({ column, row }: Spot): Point {
  return { x: column + (row & 1) / 2, y: row * ROW_HEIGHT };
}

/** In hexes, from a hex's centre to a point. */
export function offset(spot: Spot, { x, y }: Point): number {
  const middle = middleOf(spot);
  return Math.hypot(middle.x - x, middle.y - y);
}
