import { checkFactorySite } from "../../../../engine/actions/factory.ts";
import { companyOf } from "../../../../engine/game.ts";
import { count } from "../../../../engine/lists.ts";
import type { Placement } from "../../../../engine/move.ts";
import { hasLink } from "../../../../engine/network.ts";
import type { SeatView } from "../../../../engine/view.ts";
import { routeEffects } from "../../../../planning/effects.ts";
import { destinations } from "../../../../planning/rankings.ts";
import { hexName, linkName } from "../../../../text/names.ts";
import { allOf, dotted, joined, type Phrase, say } from "../../../../text/phrase.ts";
import type { Preview } from "../../state/preview.ts";
import {
  gripping,
  hasRoom,
  likeliestRoute,
  NO_TRACK,
  openEndOf,
  otherRoute,
  priceOf,
  startsOf,
  stepBack,
  stepsNow,
  type TrackDraft,
  targetsOf,
  tipOf,
  withLift,
} from "../../state/track.ts";
import { hexLabel, wordEffects } from "./city.ts";
import type { Choice, Content } from "./content.ts";

const MOST_DESTINATIONS = 8;

export function trackContent(view: SeatView, draft: TrackDraft, preview: Preview | undefined): Content {
  const { steps, route, grip } = draft;
  const event = preview?.ok && preview.event.did === "track" ? preview.event : undefined;
  const later = Math.ceil((steps.length - stepsNow(view, draft).length) / view.rules.placementsPerAction);
  const lifts = steps.flatMap((step) => ("lift" in step ? [step.lift] : []));
  const from = typeof grip === "object" && steps.length === 0 ? grip.city : undefined;
  const begun = from ? say("board.track.from", { city: hexLabel(view, from) }) : say("board.track.title");
  const links = event?.finished.map((link) => linkName(view.map, link)) ?? [];
  return {
    title: route ? say("board.track.to", { city: hexLabel(view, route.to) }) : begun,
    gist: steps.length > lifts.length ? gistOf(view, draft) : undefined,
    facts: event && [
      say("board.track.now", {
        placements: joined(event.steps.map(wordStep), ", "),
        price: say("price", { money: event.price }),
      }),
      links.length > 0 && say("board.track.links", { links: allOf(links) }),
      later > 0 && say("board.track.later", { actions: later }),
      ...wordEffects(routeEffects(view, steps)),
    ],
    warnings: [
      lifts.length > 0 && say("board.track.takes-back", { hexes: allOf(lifts) }),
      event && priceOf(view, draft) > companyOf(view, view.seat).money && say("board.track.short"),
    ],
    hint: hintFor(view, draft),
    choices: route ? routeChoices(view, draft) : handChoices(view, draft),
  };
}

function gistOf(view: SeatView, draft: TrackDraft): Phrase {
  return say("board.track.gist", {
    tiles: count(draft.steps, (step) => !("lift" in step)),
    money: priceOf(view, draft),
  });
}

function wordStep(step: Placement): Phrase {
  if ("lay" in step) return say("board.track.lays", { hex: step.lay });
  return "swap" in step ? say("board.track.swaps", { hex: step.swap }) : say("board.track.lifts", { hex: step.lift });
}

function hintFor(view: SeatView, draft: TrackDraft): Phrase | false {
  const hex = tipOf(view, draft);
  if (hex && draft.grip === "swap") return say("board.track.swap-where", { hex });
  if (!hasRoom(view, draft)) return false;
  if (draft.steps.length > 0 && !draft.grip) return say("board.track.spare");
  if (hex && !view.tiles[hex]) return say("board.track.exit", { hex });
  return say(hex || hasLink(view, view.seat) ? "board.track.where" : "board.prompt.first");
}

function routeChoices(view: SeatView, draft: TrackDraft): Content["choices"] {
  if (!draft.route) return [];
  const { to, after } = draft.route;
  const other = otherRoute(view, draft);
  const alone = after.steps.length > 0 ? likeliestRoute(view, NO_TRACK, to) : undefined;
  return [
    other?.route && {
      label: say("board.track.other", { preference: other.route.preference, gist: gistOf(view, other) }),
      draft: other,
    },
    alone && { label: say("board.track.only", { city: hexName(view.map, to) }), draft: alone },
    factoryInstead(view, to),
  ];
}

function handChoices(view: SeatView, draft: TrackDraft): Content["choices"] {
  const { steps, grip } = draft;
  const end = hasRoom(view, draft) && grip !== "swap" ? openEndOf(view, draft) : undefined;
  const untouched = steps.length === 0 && !grip;
  const from = steps.length === 0 && typeof grip === "object" && !grip.first ? grip.city : undefined;
  const exits = hasRoom(view, draft) && !from ? targetsOf(view, draft) : [];
  return [
    end && { label: say("board.track.swap", { hex: end.hex }), draft: gripping(draft, "swap") },
    end && { label: say("board.track.lift", { hex: end.hex }), draft: withLift(view, draft) },
    from ? factoryInstead(view, from) : !untouched && { label: say("board.track.back"), draft: stepBack(draft) },
    ...(untouched || from ? suggestions(view, draft, from) : []),
    ...(untouched ? [] : exits.map((exit) => ({ label: joined(["→ ", hexLabel(view, exit.hex)], ""), ...exit }))),
  ];
}

/** The likeliest cities, for whoever would rather read a list than the map. */
function suggestions(view: SeatView, draft: TrackDraft, from: string | undefined): Choice[] {
  const hasTrack = hasLink(view, view.seat) || openEndOf(view, draft);
  if (!hasTrack && !from) {
    const starts = startsOf(view, draft).toSorted((a, b) => hexName(view.map, a).localeCompare(hexName(view.map, b)));
    return starts.map((city) => ({ label: hexLabel(view, city), draft: gripping(draft, { city }) }));
  }
  return destinations(view, from)
    .slice(0, MOST_DESTINATIONS)
    .map(({ to, steps, price }) => ({
      label: dotted([hexLabel(view, to), say("board.track.gist", { tiles: steps.length, money: price })]),
      draft: { kind: "track", steps, route: { to, preference: "cheapest", after: draft } },
    }));
}

export function factoryInstead(view: SeatView, city: string): Choice | false {
  const allowed = view.turn.bonus !== "track" && !checkFactorySite(view, view.seat, city);
  return allowed && { label: say("board.factory.here"), draft: { kind: "factory", city } };
}
