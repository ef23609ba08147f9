import { seededDice } from "../../engine/dice.ts";
import { must, range, sum } from "../../engine/lists.ts";
import type { PublicView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import { LEARNED } from "../expert/learned.ts";
import { dealFor, playThrough, scaledTo } from "../expert/lookahead.ts";
import { Network } from "../expert/network.ts";
import { layoutOf, NOBODY } from "../model/layout.ts";
import { resultOf, toGoIn } from "../model/outcome.ts";
import { Policy } from "../model/policy.ts";
import { modelWith } from "../model/read.ts";

/** How a value becomes a chance. `npm run bench -- review fit` finds these on games of mixed levels. */
export const CALIBRATION = {
  /** The value that multiplies the odds by e: at the end, and more for each contract still to come. */
  spread: 3.1,
  spreadPerContract: 0.29,
  /** How much of the spread is lost with each seat beyond two, as games get shorter. */
  narrowing: 0.17,
};

export type Calibration = typeof CALIBRATION;

/** How a table may stand a round later: each seat's value on each of several deals. */
export interface Outlook {
  readonly toGo: number;
  readonly values: readonly (readonly number[])[];
}

const DEALS = 8;
/** With this few contracts to go, it looks as many rounds further, which mostly reaches the end. */
const ENDGAME = 2;
/** Keeps the odds finite, however lopsided a custom deck makes the score. */
const LONGEST_ODDS = 30;

/** Every seat's chance of winning. It is never quite certain, as people do not play as the look-ahead does. */
export function chancesOf({ toGo, values }: Outlook, calibration: Calibration = CALIBRATION): number[] {
  const rows = values.map((row) => {
    const chances = row.map((value) => chanceOf(value, toGo, row.length, calibration));
    const total = sum(chances, Number);
    return chances.map((chance) => chance / total);
  });
  return must(rows[0]).map((_, seat) => sum(rows, (row) => must(row[seat])) / rows.length);
}

function chanceOf(value: number, toGo: number, seats: number, calibration: Calibration): number {
  return 1 / (1 + Math.exp(Math.min(LONGEST_ODDS, -oddsOf(value, toGo, seats, calibration))));
}

/** What a value in points adds to the logarithm of the odds of winning. */
export function oddsOf(value: number, toGo: number, seats: number, calibration: Calibration = CALIBRATION): number {
  const { spread, spreadPerContract, narrowing } = calibration;
  const scale = (spread + spreadPerContract * toGo) / (1 + narrowing * (seats - 2));
  return value / scale;
}

/** Plays on from the start of a turn, knowing every hand but not the order of the deck. */
export function outlookOf(
  table: PublicView,
  hands: readonly (readonly Contract[])[],
  contracts: readonly Contract[],
): Outlook {
  const model = modelWith(layoutOf(table, contracts), table, hands);
  const start = model.state;
  const { seats } = start.layout;
  const dice = seededDice(table.turn.number);
  const network = new Network(LEARNED);
  const policy = new Policy(network, start);
  const toGo = toGoIn(start);
  const round = start.round + (toGo <= ENDGAME ? ENDGAME : 0);
  const state = start.copy();
  const values = range(scaledTo(start.layout, DEALS)).map(() => {
    const deal = dealFor(model, NOBODY, dice);
    const row: number[] = [];
    state.copyFrom(start);
    // The network knows positions from the seat that has just moved.
    for (let n = start.seat; n < start.seat + seats; n++) {
      playThrough(state, policy, deal, n % seats, n < seats ? round : round + 1);
      row[n % seats] = network.value(state, n % seats);
    }
    return state.over ? range(seats).map((seat) => resultOf(state, seat)) : row;
  });
  return { toGo, values };
}
