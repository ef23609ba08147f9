import { isSolo } from "../engine/rules.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { pressingOn } from "./expert/impatience.ts";
import { LEARNED } from "./expert/learned.ts";
import { Network } from "./expert/network.ts";
import type { Choice, Question } from "./levels.ts";
import { NOBODY, PURPLE } from "./model/layout.ts";
import { firstAllowed } from "./model/orders.ts";
import type { Valuer } from "./model/outcome.ts";
import { Policy } from "./model/policy.ts";
import { modelOf } from "./model/read.ts";
import type { State } from "./model/state.ts";
import { planTurn } from "./model/turns.ts";
import { normalChoice } from "./normal.ts";

/** The plan, in points: for each contract fulfilled, each place in the network, and each site linked but left open. */
const HASTE = 4;
const SPRAWL = -0.5;
const OPEN_SITE = -1;
const BEAM = 10;

/**
 * One plain plan: a small network, link and factory in the same turn, fulfil at once, and end the game.
 * It plans whole turns, and leaves to the expert's network what the plan does not settle, such as where to build.
 */
export function rusherChoice({ view, contracts }: Question): Choice {
  if (isSolo(view)) return normalChoice(view);
  const { state } = modelOf(view, contracts);
  const policy = new Policy(rushing(pressingOn(new Network(LEARNED), state)), state);
  return firstAllowed(view, state, planTurn(state, policy, BEAM)) ?? normalChoice(view);
}

function rushing(valuer: Valuer): Valuer {
  return {
    value(state, seat) {
      const fulfilled = Math.min(state.fulfilled[seat] ?? 0, state.layout.rules.contractsToEnd);
      const plan = HASTE * fulfilled + SPRAWL * (state.networkSize[seat] ?? 0) + OPEN_SITE * openSites(state, seat);
      return valuer.value(state, seat) + plan;
    },
  };
}

/** Sites are only left open once the turn has passed. */
function openSites({ layout, owner, holders, seat: mover }: State, seat: Seat): number {
  let open = 0;
  for (let town = 0; town < (layout.firstTown[PURPLE] ?? 0); town++) {
    if (owner[town] === NOBODY && holders[layout.placeOf[town] ?? 0] === 1 << seat) open++;
  }
  return mover === seat ? 0 : open;
}
