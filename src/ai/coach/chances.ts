import { seededDice } from "../../engine/dice.ts";
import { must, range, sum } from "../../engine/lists.ts";
import type { PublicView } from "../../engine/view.ts";
import type { Contract, Seat } from "../../engine/vocabulary.ts";
import { LEARNED } from "../expert/learned.ts";
import { dealFor, playThrough } from "../expert/lookahead.ts";
import { Network } from "../expert/network.ts";
import { layoutOf, NOBODY } from "../model/layout.ts";
import { toGoIn, type Valuer, winShareOf } from "../model/outcome.ts";
import { Policy } from "../model/policy.ts";
import { modelWith } from "../model/read.ts";
import type { State } from "../model/state.ts";

/** How a value becomes a chance. `npm run bench -- review fit` finds these on games of mixed levels. */
export const CALIBRATION = {
  /** The value that multiplies the odds by e: at the end, and more for each contract still to come. */
  spread: 2.5,
  spreadPerContract: 0.7,
  /** How much of the spread is lost with each seat beyond two, as games get shorter. */
  narrowing: 0.1,
};

export type Calibration = typeof CALIBRATION;

/** How a seat stands in one line of play: its share of the win if the game ended, else the network's value. */
export type Outlook = { readonly won: number } | { readonly value: number; readonly toGo: number };

const DEALS = 8;
/** With this few contracts to go, it looks as many rounds further, which mostly reaches the end. */
const ENDGAME = 2;

/** Every seat's chance of winning as a turn begins. */
export function chancesOf(outlooks: readonly (readonly Outlook[])[], calibration: Calibration = CALIBRATION): number[] {
  const rows = outlooks.map((line) => {
    const chances = line.map((outlook) => chanceOf(outlook, line.length, calibration));
    const total = sum(chances, Number);
    return chances.map((chance) => chance / total);
  });
  return must(rows[0]).map((_, seat) => sum(rows, (row) => must(row[seat])) / rows.length);
}

/** Plays a round from a table whose hands are known, on several orders of the deck. Each gives every seat's outlook. */
export function outlooksOf(
  table: PublicView,
  hands: readonly (readonly Contract[])[],
  contracts: readonly Contract[],
): Outlook[][] {
  const model = modelWith(layoutOf(table, contracts), table, hands);
  const start = model.state;
  const { seats } = start.layout;
  const dice = seededDice(table.turn.number);
  const policy = new Policy(new Network(LEARNED), start);
  const round = start.round + (toGoIn(start) <= ENDGAME ? ENDGAME : 0);
  const state = start.copy();
  return range(DEALS).map(() => {
    const deal = dealFor(model, NOBODY, dice);
    const outlooks: Outlook[] = [];
    state.copyFrom(start);
    // The network knows positions from the seat that has just moved.
    for (let n = start.seat; n < start.seat + seats; n++) {
      playThrough(state, policy, deal, n % seats, n < seats ? round : round + 1);
      outlooks[n % seats] = outlookOf(state, policy.valuer, n % seats);
    }
    return state.over ? range(seats).map((seat) => outlookOf(state, policy.valuer, seat)) : outlooks;
  });
}

export function outlookOf(state: State, valuer: Valuer, seat: Seat): Outlook {
  return state.over ? { won: winShareOf(state, seat) } : { value: valuer.value(state, seat), toGo: toGoIn(state) };
}

/** Keeps the odds finite, however lopsided a custom deck makes the score. */
const LONGEST_ODDS = 30;

export function chanceOf(outlook: Outlook, seats: number, calibration: Calibration = CALIBRATION): number {
  if ("won" in outlook) return outlook.won;
  const { spread, spreadPerContract, narrowing } = calibration;
  const scale = (spread + spreadPerContract * outlook.toGo) / (1 + narrowing * (seats - 2));
  return 1 / (1 + Math.exp(Math.min(LONGEST_ODDS, -outlook.value / scale)));
}
