import { crc32 } from "node:zlib";
import type { Game } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import { isSolo } from "../../engine/rules.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { SeatView } from "../../engine/view.ts";
import { seatView } from "../../engine/view.ts";
import { costOf, rehearse } from "../../planning/rehearsal.ts";
import type { Match } from "../match/types.ts";
import { isAiTurn, mover, playerAt } from "../seats/players.ts";
import type { World } from "../world.ts";
import type { Plan, PlanFault, PlannedStep } from "./types.ts";

export interface PlanView {
  /** To be sent back with a change. It differs once the plan or the board does. */
  readonly stamp: number;
  readonly steps: readonly PlannedStep[];
  /** Why it would not be played if the turn came now. */
  readonly fault: PlanFault | null;
}

/** The plan of someone who has a turn to wait for, which may be empty. Anyone else can have none. */
export function planViewOf({ store }: World, match: Match, view: SeatView): PlanView | null {
  const { progress } = match;
  const { seat } = view;
  const waits = seat > progress.seat || (seat < progress.seat && !isLastRound(view));
  if (!waits || match.purpose || isSolo(match)) return null;
  const stored = store.plans.plan(match.id, playerAt(match, seat).userId);
  const plan = stored?.outcome === null ? stored : undefined;
  const steps = plan?.steps ?? [];
  return { stamp: crc32(JSON.stringify([progress.turnBegan, steps])), steps, fault: plan ? faultOf(plan, view) : null };
}

/** The turn has come to the mover: their plan is spent. It gives the steps to play, which are all or none. */
export function takePlan({ store }: World, match: Match, game: Game): PlannedStep[] {
  const plan = store.plans.plan(match.id, mover(match).userId);
  if (!plan) return [];
  if (plan.outcome || isAiTurn(match)) {
    store.plans.dropPlan(match.id, plan.userId);
    return [];
  }
  const view = seatView(game, match.progress.seat);
  const fault = faultOf(plan, view);
  store.plans.savePlan({ ...plan, outcome: fault ?? { code: "plan.played" } });
  return fault ? [] : rehearse(view, ordersOf(plan)).steps.map(({ index }) => must(plan.steps[index]));
}

function faultOf(plan: Plan, view: SeatView): PlanFault | null {
  if (isLastRound(view) && !plan.lastRound) return { code: "plan.last-round" };
  const { steps, used, refusal } = rehearse(view, ordersOf(plan));
  for (const { index: step, event } of steps) {
    const planned = must(plan.steps[step]).price;
    if (costOf(event) > planned) return { code: "plan.dearer", step, price: costOf(event), planned };
  }
  // A bonus that has become unusable can end the turn before the step that was to use it.
  return used < plan.steps.length ? { code: "plan.illegal", step: used, reason: refusal ?? null } : null;
}

function ordersOf({ steps }: Plan): Order[] {
  return steps.map(({ order }) => order);
}
