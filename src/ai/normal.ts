import { placeAll } from "../engine/actions/track.ts";
import { must } from "../engine/lists.ts";
import type { Placement } from "../engine/move.ts";
import type { SeatView } from "../engine/view.ts";
import { cheapestDeliveries } from "../planning/deliveries.ts";
import { cardsToDraw } from "../planning/options.ts";
import { nextPlacements, type Route } from "../planning/routes.ts";
import type { Choice } from "./levels.ts";
import { type Ballot, Judgement, type Plan } from "./normal/judgement.ts";
import { sketchOf } from "./normal/sketch.ts";
import { WEIGHTS, type Weights } from "./normal/weights.ts";

/** Takes the option that its judgement values most. */
export function normalChoice(view: SeatView, weights: Weights = WEIGHTS): Choice {
  const judgement = new Judgement(sketchOf(view), weights);
  const plan = favourite((ballot) => judgement.vote(ballot, cardsToDraw(view) > 0));
  return realise(view, must(plan), weights);
}

/** The first of the options with the highest value. */
function favourite(vote: (ballot: Ballot) => void): Plan | undefined {
  let best: Plan | undefined;
  let highest = -Infinity;
  vote((value, plan) => {
    if (best && value <= highest) return;
    best = plan;
    highest = value;
  });
  return best;
}

/** Turns a plan into a move on the real board. */
function realise(view: SeatView, plan: Plan, weights: Weights): Choice {
  const { seat } = view;
  switch (plan.do) {
    case "track": {
      const { route } = plan.road;
      return { order: { seat, do: "track", steps: placementsFor(view, route, weights) }, heading: route.to };
    }
    case "factory":
      return { order: { seat, do: "factory", city: plan.city, ...(plan.extra !== 0 && { extra: plan.extra }) } };
    case "fulfil": {
      const { contract } = plan.card;
      const goods = cheapestDeliveries(view, seat, contract).deliveries;
      return { order: { seat, do: "fulfil", contract: contract.id, goods } };
    }
    default:
      return { order: { seat, do: plan.do } };
  }
}

/** Placements left over start the next link, if there is one worth having. */
function placementsFor(view: SeatView, route: Route, weights: Weights): readonly Placement[] {
  const steps = nextPlacements(view, view.seat, route);
  const placed = placeAll(view, view.seat, steps);
  const left = view.rules.placementsPerAction - steps.length;
  if (left === 0 || !placed.ok) return steps;
  const judgement = new Judgement(sketchOf(placed.position), weights);
  const next = favourite((ballot) =>
    judgement.voteOnRoads((value, plan) => value > -weights.placement && ballot(value, plan)),
  );
  return next?.do === "track" ? [...steps, ...next.road.route.steps.slice(0, left)] : steps;
}
