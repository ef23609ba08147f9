// Gradient descent (Adam) on the expert's network.
import { COLOUR_INPUTS, INPUTS, TABLE_INPUTS } from "../../src/ai/expert/inputs.ts";
import {
  COLOUR_LAYER,
  COLOUR_UNITS,
  JOINED_INPUTS,
  Network,
  OUTPUT,
  TABLE_LAYER,
  TABLE_UNITS,
  WEIGHT_COUNT,
} from "../../src/ai/expert/network.ts";
import type { Dice } from "../../src/engine/dice.ts";
import type { Lesson } from "./self-play.ts";

const MOMENTUM = 0.9;
const MEMORY = 0.999;

/** The units of a layer that are on, and how the error changes with each. */
class Slopes {
  count = 0;
  readonly units = new Int32Array(TABLE_UNITS);
  readonly slopes = new Float64Array(TABLE_UNITS);

  add(unit: number, slope: number): void {
    this.units[this.count] = unit;
    this.slopes[this.count++] = slope;
  }

  /** Adds their share to the gradient of one input's row. */
  spread(gradient: Float64Array, row: number, input: number): void {
    if (input === 0) return;
    const { units, slopes, count } = this;
    for (let n = 0; n < count; n++) {
      const at = row + (units[n] ?? 0);
      gradient[at] = (gradient[at] ?? 0) + input * (slopes[n] ?? 0);
    }
  }
}

export class Learner {
  readonly weights = new Float64Array(WEIGHT_COUNT);
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly means = new Float64Array(WEIGHT_COUNT);
  private readonly squares = new Float64Array(WEIGHT_COUNT);
  private readonly inputs = new Float64Array(INPUTS);
  private readonly pooled = new Float64Array(COLOUR_UNITS);
  private readonly on = new Slopes();
  private steps = 0;

  constructor(dice: Dice) {
    for (let n = 0; n < WEIGHT_COUNT; n++) {
      this.weights[n] = (dice(2001) / 1000 - 1) * (n < TABLE_LAYER ? 0.3 : n < OUTPUT ? 0.18 : 0.03);
    }
  }

  /** Takes one step, and returns the mean squared error before it. */
  learn(batch: readonly Lesson[], rate: number): number {
    const { weights, gradient, means, squares } = this;
    const network = new Network(weights);
    let loss = 0;
    gradient.fill(0);
    for (const { inputs, target } of batch) {
      this.inputs.set(inputs);
      const error = network.predict(this.inputs) - target;
      loss += error * error;
      this.propagate(network, error / batch.length);
    }
    this.steps++;
    const step = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (let n = 0; n < WEIGHT_COUNT; n++) {
      const slope = gradient[n] ?? 0;
      const mean = MOMENTUM * (means[n] ?? 0) + (1 - MOMENTUM) * slope + 1e-20;
      const square = MEMORY * (squares[n] ?? 0) + (1 - MEMORY) * slope * slope + 1e-20;
      means[n] = mean;
      squares[n] = square;
      weights[n] = (weights[n] ?? 0) - (step * mean) / (Math.sqrt(square) + 1e-6);
    }
    return loss / batch.length;
  }

  private propagate({ colours, table, joined }: Network, error: number): void {
    const { weights, gradient, on, inputs, pooled } = this;
    const nudge = (at: number, by: number): void => {
      gradient[at] = (gradient[at] ?? 0) + error * by;
    };
    nudge(WEIGHT_COUNT - 1, 1);
    on.count = 0;
    for (let unit = 0; unit < TABLE_UNITS; unit++) {
      const sum = table.sums[unit] ?? 0;
      if (sum <= 0) continue;
      nudge(OUTPUT + unit, sum);
      on.add(unit, error * (weights[OUTPUT + unit] ?? 0));
    }
    for (let n = 0; n <= JOINED_INPUTS; n++) {
      on.spread(gradient, TABLE_LAYER + n * TABLE_UNITS, n < JOINED_INPUTS ? (joined[n] ?? 0) : 1);
    }
    for (let unit = 0; unit < COLOUR_UNITS; unit++) {
      const row = TABLE_LAYER + (TABLE_INPUTS + unit) * TABLE_UNITS;
      let slope = error * (weights[OUTPUT + TABLE_UNITS + unit] ?? 0);
      for (let n = 0; n < on.count; n++) slope += (on.slopes[n] ?? 0) * (weights[row + (on.units[n] ?? 0)] ?? 0);
      pooled[unit] = slope / 2;
      nudge(OUTPUT + TABLE_UNITS + unit, joined[TABLE_INPUTS + unit] ?? 0);
    }
    for (const [colour, { sums }] of colours.entries()) {
      on.count = 0;
      for (let unit = 0; unit < COLOUR_UNITS; unit++) if ((sums[unit] ?? 0) > 0) on.add(unit, pooled[unit] ?? 0);
      const offset = TABLE_INPUTS + colour * COLOUR_INPUTS;
      for (let n = 0; n <= COLOUR_INPUTS; n++) {
        on.spread(gradient, COLOUR_LAYER + n * COLOUR_UNITS, n < COLOUR_INPUTS ? (inputs[offset + n] ?? 0) : 1);
      }
    }
  }
}
