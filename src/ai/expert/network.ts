import type { Seat } from "../../engine/vocabulary.ts";
import { PURPLE } from "../model/layout.ts";
import { leadOf, resultOf, type Valuer } from "../model/outcome.ts";
import type { State } from "../model/state.ts";
import { Features } from "./features.ts";
import { COLOUR_INPUTS, TABLE_INPUTS } from "./inputs.ts";

// A small neural network that predicts how a seat's lead will change by the end of the game.
// One layer reads each colour of goods, with the same weights for all four. Its sums join the table's inputs in a
// second layer, and the answer is a weighted sum of both. Units are rectified linear.

export const COLOUR_UNITS = 24;
export const TABLE_UNITS = 48;
export const JOINED_INPUTS = TABLE_INPUTS + COLOUR_UNITS;
/** The answer is in tens of points. */
export const POINTS_PER_UNIT = 10;

/** Where each part begins in the list of weights. A layer has a row for each input, then one of biases. */
export const COLOUR_LAYER = 0;
export const TABLE_LAYER = COLOUR_LAYER + (COLOUR_INPUTS + 1) * COLOUR_UNITS;
export const OUTPUT = TABLE_LAYER + (JOINED_INPUTS + 1) * TABLE_UNITS;
export const WEIGHT_COUNT = OUTPUT + TABLE_UNITS + COLOUR_UNITS + 1;

/** Positions in a search differ little from one to the next, so a layer adds in only the inputs that changed. */
class Layer {
  readonly sums: Float64Array;
  private readonly last: Float64Array;
  private readonly rows: Int32Array;
  private readonly changes: Float64Array;

  constructor(
    private readonly weights: Float64Array,
    private readonly start: number,
    size: number,
    units: number,
  ) {
    this.sums = weights.slice(start + size * units, start + (size + 1) * units);
    this.last = new Float64Array(size);
    this.rows = new Int32Array(size + 3);
    this.changes = new Float64Array(size + 3);
  }

  feed(inputs: Float64Array, offset: number): void {
    const { sums, last, rows, changes, weights } = this;
    const units = sums.length;
    let count = 0;
    for (let n = 0; n < last.length; n++) {
      const input = inputs[offset + n] ?? 0;
      const change = input - (last[n] ?? 0);
      if (change === 0) continue;
      last[n] = input;
      rows[count] = this.start + n * units;
      changes[count++] = change;
    }
    changes[count] = changes[count + 1] = changes[count + 2] = 0;
    // Four rows at a time is about twice as fast as one.
    for (let n = 0; n < count; n += 4) {
      const a = rows[n] ?? 0;
      const b = rows[n + 1] ?? 0;
      const c = rows[n + 2] ?? 0;
      const d = rows[n + 3] ?? 0;
      const byA = changes[n] ?? 0;
      const byB = changes[n + 1] ?? 0;
      const byC = changes[n + 2] ?? 0;
      const byD = changes[n + 3] ?? 0;
      for (let unit = 0; unit < units; unit++) {
        sums[unit] =
          (sums[unit] ?? 0) +
          byA * (weights[a + unit] ?? 0) +
          byB * (weights[b + unit] ?? 0) +
          byC * (weights[c + unit] ?? 0) +
          byD * (weights[d + unit] ?? 0);
      }
    }
  }
}

/** Rounding depends on the positions seen before, so a search that must be repeatable makes a network of its own. */
export class Network implements Valuer {
  readonly colours: readonly Layer[];
  readonly table: Layer;
  /** The second layer's inputs. */
  readonly joined = new Float64Array(JOINED_INPUTS);
  readonly features = new Features();

  constructor(private readonly weights: Float64Array) {
    this.colours = Array.from({ length: PURPLE }, () => new Layer(weights, COLOUR_LAYER, COLOUR_INPUTS, COLOUR_UNITS));
    this.table = new Layer(weights, TABLE_LAYER, JOINED_INPUTS, TABLE_UNITS);
  }

  value(state: State, seat: Seat): number {
    if (state.over) return resultOf(state, seat);
    return leadOf(state, seat) + POINTS_PER_UNIT * this.predict(this.features.describe(state, seat));
  }

  predict(inputs: Float64Array): number {
    const { joined, weights } = this;
    for (let n = 0; n < TABLE_INPUTS; n++) joined[n] = inputs[n] ?? 0;
    for (let n = TABLE_INPUTS; n < JOINED_INPUTS; n++) joined[n] = 0;
    let offset = TABLE_INPUTS;
    for (const layer of this.colours) {
      layer.feed(inputs, offset);
      offset += COLOUR_INPUTS;
      const { sums } = layer;
      for (let unit = 0; unit < COLOUR_UNITS; unit++) {
        const sum = sums[unit] ?? 0;
        joined[TABLE_INPUTS + unit] = (joined[TABLE_INPUTS + unit] ?? 0) + rectified(sum) / 2;
      }
    }
    this.table.feed(joined, 0);
    const { sums } = this.table;
    let answer = weights[WEIGHT_COUNT - 1] ?? 0;
    for (let unit = 0; unit < TABLE_UNITS; unit++) answer += rectified(sums[unit] ?? 0) * (weights[OUTPUT + unit] ?? 0);
    for (let unit = 0; unit < COLOUR_UNITS; unit++) {
      answer += (joined[TABLE_INPUTS + unit] ?? 0) * (weights[OUTPUT + TABLE_UNITS + unit] ?? 0);
    }
    return answer;
  }
}

/** The same as `Math.max(0, sum)`, without a branch. */
function rectified(sum: number): number {
  return (sum + Math.abs(sum)) / 2;
}
