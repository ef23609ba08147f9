import { isHex } from "../../../engine/hex.ts";
import type { Placement } from "../../../engine/move.ts";
import type { Refusal } from "../../../engine/outcome.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import type { PlayerView } from "../../../games/index.ts";
import { choicesFor } from "../../../planning/deliveries.ts";
import { type FulfilDraft, fulfilling, isSameDelivery, planOf } from "../../../planning/drafts/delivery.ts";
import type { Decision, FactoryDraft } from "../../../planning/drafts/draft.ts";
import { type RouteDraft, routedTo, USUAL_PREFERENCE } from "../../../planning/drafts/routes.ts";
import {
  byHand,
  checkSteps,
  gripping,
  openEndOf,
  startsOf,
  type TrackDraft,
  targetsOf,
  type Wish,
} from "../../../planning/drafts/track.ts";
import { PREFERENCES, type Preference } from "../../../planning/routes.ts";
import { Denial } from "../../../text/denial.ts";
import { castOf } from "../../../text/games.ts";
import { hexName } from "../../../text/names.ts";
import { say } from "../../../text/phrase.ts";
import { wordRefusal } from "../../../text/refusals.ts";
import { type Control, control, type MoveIntent, numberIn } from "../../controls.ts";
import { moveControl } from "../turn.ts";

// A draft travels inside its controls. These functions write it there and read it back, in forms that must not change.

type Args = Control["args"];

/** `A1-B1-C1+C1-D2`: three hexes are a lay from, on and to; two are a swap on and to; one is a lift. */
export function writeSteps(steps: readonly Placement[]): string {
  const hexesOf = (step: Placement): string[] => {
    if ("lay" in step) return [step.from, step.lay, step.to];
    return "swap" in step ? [step.swap, step.to] : [step.lift];
  };
  return steps.map((step) => hexesOf(step).join("-")).join("+");
}

export function readSteps(written = ""): Placement[] {
  if (written === "") return [];
  return written.split("+").map((step) => {
    const hexes = step.split("-");
    const [first, second, third] = hexes;
    if (!first || hexes.length > 3 || !hexes.every(isHex)) throw new Denial(say("reply.unknown"));
    if (!second) return { lift: first };
    return third ? { lay: second, from: first, to: third } : { swap: first, to: second };
  });
}

export function routeControl({ game }: PlayerView, route: Wish & { readonly after: TrackDraft }, page = 0): Control {
  return control("route", game, route.to, route.preference, route.from, writeSteps(route.after.steps), page);
}

export function routeIn(player: PlayerView, [city, preference, from, steps]: Args): RouteDraft {
  const to = cityIn(player, city);
  if (!to) throw new Denial(say("reply.unknown"));
  const wish = { to, preference: preferenceIn(preference), from: cityIn(player, from) };
  const draft = routedTo(player.view, stepsIn(player, steps), wish);
  if (!draft) throw new Denial(say("track.no-route", { city: hexName(player.view.map, to) }));
  return draft;
}

export function padControl({ game }: PlayerView, { steps, grip }: TrackDraft, page?: number): Control {
  const start = typeof grip === "object" ? grip : undefined;
  return control("pad", game, writeSteps(steps), start?.city, start?.first, grip === "swap" ? grip : "", page);
}

/** As much of the grip is taken as could have been pointed at. */
export function padIn(player: PlayerView, [steps, city, first, mode]: Args): TrackDraft {
  const { view } = player;
  const draft = stepsIn(player, steps);
  if (mode === "swap" && openEndOf(view, draft)) return gripping(draft, "swap");
  if (!city || !startsOf(view, draft).includes(city)) return draft;
  const begun = gripping(draft, { city });
  return (first && targetsOf(view, begun).find(({ hex }) => hex === first)?.draft) || begun;
}

export function siteIn(player: PlayerView, [city, extra]: Args): FactoryDraft & { readonly city: Hex } {
  return { kind: "factory", city: cityIn(player, city) ?? "?", extra: numberIn(extra) || undefined };
}

export function dealControl({ game, view }: PlayerView, draft: FulfilDraft, page?: number): Control {
  return control("deal", game, draft.contract.id, writePicks(view, draft), page);
}

export function dealIn({ view }: PlayerView, [id, picks = ""]: Args): FulfilDraft {
  const contract = view.hand.find((card) => card.id === numberIn(id));
  if (!contract) throw new Denial(say("refusal.not-in-hand"));
  const chosen = picks
    .split(",")
    .map((pick, slot) => (/^\d+$/.test(pick) ? choicesFor(view, contract, slot)[numberIn(pick)] : undefined));
  return fulfilling(contract, chosen);
}

/**
 * `_,2,_` takes the third of `choicesFor` for the second good, and leaves the others to the planner. Numbers keep a
 * control short, and its version keeps them true.
 */
function writePicks(view: SeatView, { contract, chosen }: FulfilDraft): string {
  const picks = chosen.map((delivery, slot) =>
    delivery ? choicesFor(view, contract, slot).findIndex((choice) => isSameDelivery(choice, delivery)) : -1,
  );
  return picks.map((pick) => (pick < 0 ? "_" : pick)).join();
}

export function layControl(player: PlayerView, decision: Decision | undefined): Control {
  const steps = decision?.order.do === "track" ? decision.order.steps : [];
  return moveControl(player, "lay", writeSteps(steps), decision?.heading?.to, decision?.heading?.preference);
}

export function buildControl(player: PlayerView, { city, extra }: FactoryDraft): Control {
  return moveControl(player, "build", city, extra);
}

export function deliverControl(player: PlayerView, draft: FulfilDraft): Control {
  return moveControl(player, "deliver", draft.contract.id, writePicks(player.view, draft));
}

/** The move that a confirming control stands for. The service decides whether it is legal. */
export function decisionIn(player: PlayerView, intent: MoveIntent, args: Args): Decision {
  const { view } = player;
  const { seat } = view;
  switch (intent) {
    case "lay": {
      const [steps, city, preference] = args;
      const to = cityIn(player, city);
      const heading = to === undefined ? undefined : { to, preference: preferenceIn(preference) };
      return { order: { seat, do: "track", steps: readSteps(steps) }, heading };
    }
    case "build": {
      const { city, extra } = siteIn(player, args);
      return { order: { seat, do: "factory", city, extra } };
    }
    case "deliver": {
      const draft = dealIn(player, args);
      return { order: { seat, do: "fulfil", contract: draft.contract.id, goods: planOf(view, draft).deliveries } };
    }
    default:
      return { order: { seat, do: intent } };
  }
}

export function cityIn({ view }: PlayerView, arg: string | undefined): Hex | undefined {
  return arg && isHex(arg) && view.tiles[arg] ? arg : undefined;
}

export function denialOf({ game }: PlayerView, refusal: Refusal): Denial {
  return new Denial(wordRefusal(refusal, castOf(game)));
}

function stepsIn(player: PlayerView, written: string | undefined): TrackDraft {
  const steps = readSteps(written);
  const refusal = checkSteps(player.view, steps);
  if (refusal) throw denialOf(player, refusal);
  return byHand(steps);
}

function preferenceIn(arg: string | undefined): Preference {
  return PREFERENCES.find((preference) => preference === arg) ?? USUAL_PREFERENCE;
}
