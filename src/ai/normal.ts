import { placeAll } from "../engine/actions/track.ts";
import { must } from "../engine/lists.ts";
import type { Placement } from "../engine/move.ts";
import type { SeatView } from "../engine/view.ts";
import { cheapestDeliveries } from "../planning/deliveries.ts";
import { cardsToDraw } from "../planning/options.ts";
import { nextPlacements, type Route } from "../planning/routes.ts";
import { Judgement, type Plan } from "./judgement.ts";
import type { Choice } from "./levels.ts";
import { favourite } from "./playout.ts";
import { type Sketch, sketchOf } from "./sketch.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** Takes the option that its judgement values most. */
export function normalChoice(view: SeatView, weights: Weights = WEIGHTS): Choice {
  const sketch = sketchOf(view);
  const plan = favourite((ballot) => new Judgement(sketch, weights).vote(ballot, cardsToDraw(view) > 0));
  return realise(view, sketch, must(plan), weights);
}

/** Turns a plan made in a sketch into a move on the real board. */
export function realise(view: SeatView, sketch: Sketch, plan: Plan, weights: Weights): Choice {
  const { seat } = view;
  switch (plan.do) {
    case "track": {
      const route = must(plan.road.route);
      return { order: { seat, do: "track", steps: placementsFor(view, route, weights) }, heading: route.to };
    }
    case "factory": {
      const city = must(sketch.towns[plan.town]).hex;
      return { order: { seat, do: "factory", city, ...(plan.extra !== 0 && { extra: plan.extra }) } };
    }
    case "fulfil": {
      const { contract } = plan.card;
      const goods = cheapestDeliveries(view, seat, contract).deliveries;
      return { order: { seat, do: "fulfil", contract: contract.id, goods } };
    }
    default:
      return { order: { seat, do: plan.do } };
  }
}

/** A placement left over starts the next link, if there is one worth having. */
function placementsFor(view: SeatView, route: Route, weights: Weights): readonly Placement[] {
  const steps = nextPlacements(view, view.seat, route);
  const placed = placeAll(view, view.seat, steps);
  if (steps.length === view.rules.placementsPerAction || !placed.ok) return steps;
  const judgement = new Judgement(sketchOf(placed.position), weights);
  const next = favourite((ballot) =>
    judgement.voteOnRoads((value, plan) => value > -weights.placement && ballot(value, plan)),
  );
  return next?.do === "track" ? [...steps, ...must(next.road.route).steps.slice(0, 1)] : steps;
}
