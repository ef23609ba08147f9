import { checkFactorySite } from "../../../../engine/actions/factory.ts";
import type { Placement } from "../../../../engine/move.ts";
import { hasLink } from "../../../../engine/network.ts";
import type { SeatView } from "../../../../engine/view.ts";
import type { Hex } from "../../../../engine/vocabulary.ts";
import type { TrackPreview } from "../../../../planning/drafts/preview.ts";
import { isUnbegun, otherRoute, routedTo, routeOffers } from "../../../../planning/drafts/routes.ts";
import {
  type Extent,
  extentOf,
  grippedCity,
  gripping,
  hasRoom,
  NO_TRACK,
  openEndOf,
  priceOf,
  startsOf,
  stepBack,
  type TrackDraft,
  targetsOf,
  tipOf,
  withLift,
} from "../../../../planning/drafts/track.ts";
import { hexName, linkName } from "../../../../text/names.ts";
import { allOf, dotted, joined, type Phrase, say } from "../../../../text/phrase.ts";
import { hexLabel, wordEffects } from "./city.ts";
import type { Choice, Content } from "./content.ts";

const MOST_DESTINATIONS = 8;

export function trackContent(view: SeatView, preview: TrackPreview): Content {
  const { draft, decision, now, price, finished, laterActions, extent, lifted } = preview;
  const { steps, route } = draft;
  const from = steps.length === 0 ? grippedCity(draft) : undefined;
  const begun = from ? say("board.track.from", { city: hexLabel(view, from) }) : say("board.track.title");
  const links = finished.map((link) => linkName(view.map, link));
  return {
    title: route ? say("board.track.to", { city: hexLabel(view, route.to) }) : begun,
    gist: extent.tiles > 0 ? say("board.track.gist", { tiles: extent.tiles, money: extent.price }) : undefined,
    facts: decision && [
      say("board.track.now", { placements: joined(now.map(wordStep), ", "), price: say("price", { money: price }) }),
      links.length > 0 && say("board.track.links", { links: allOf(links) }),
      laterActions > 0 && say("board.track.later", { actions: laterActions }),
      ...wordEffects(preview.effects),
    ],
    warnings: [
      lifted.length > 0 && say("board.track.takes-back", { hexes: allOf(lifted) }),
      preview.unused && !preview.mayAdd && say("draft.one-tile"),
      preview.short && say("board.track.short"),
    ],
    hint: hintFor(view, preview),
    choices: route ? routeChoices(view, preview) : handChoices(view, draft),
  };
}

function wordExtent({ tiles, lifts, price }: Extent): Phrase {
  return dotted([say("board.track.gist", { tiles, money: price }), lifts > 0 && say("route.lifts", { tiles: lifts })]);
}

function wordStep(step: Placement): Phrase {
  if ("lay" in step) return say("board.track.lays", { hex: step.lay });
  return "swap" in step ? say("board.track.swaps", { hex: step.swap }) : say("board.track.lifts", { hex: step.lift });
}

function hintFor(view: SeatView, { draft, mayAdd }: TrackPreview): Phrase | false {
  const hex = tipOf(view, draft);
  if (hex && draft.grip === "swap") return say("board.track.swap-where", { hex });
  if (!hasRoom(view, draft)) return false;
  if (draft.steps.length > 0 && !draft.grip) return mayAdd && say("board.track.second");
  if (hex && !view.tiles[hex]) {
    return targetsOf(view, draft).length > 0 ? say("board.track.exit", { hex }) : say("pad.stuck", { hex });
  }
  return say(hex || hasLink(view, view.seat) ? "board.track.where" : "board.prompt.first");
}

function routeChoices(view: SeatView, { draft, extent }: TrackPreview): Content["choices"] {
  if (!draft.route) return [];
  const { to, after } = draft.route;
  const other = otherRoute(view, draft);
  const otherExtent = other && extentOf(view, other.steps, priceOf(view, other));
  const alone = after.steps.length > 0 ? routedTo(view, NO_TRACK, { to }) : undefined;
  return [
    other &&
      otherExtent && {
        label: dotted([
          say("board.track.other", { preference: other.route.preference, gist: wordExtent(otherExtent) }),
          otherExtent.actions < extent.actions &&
            say("board.track.saves", { actions: extent.actions - otherExtent.actions }),
        ]),
        draft: other,
      },
    alone && { label: say("board.track.only", { city: hexName(view.map, to) }), draft: alone },
    factoryInstead(view, to),
  ];
}

function handChoices(view: SeatView, draft: TrackDraft): Content["choices"] {
  const { steps, grip } = draft;
  const room = hasRoom(view, draft);
  const end = room && grip !== "swap" ? openEndOf(view, draft) : undefined;
  const untouched = steps.length === 0 && !grip;
  const from = steps.length === 0 && typeof grip === "object" && !grip.first ? grip.city : undefined;
  const exits = room && !from && !untouched ? targetsOf(view, draft) : [];
  return [
    end && { label: say("board.track.swap", { hex: end.hex }), draft: gripping(draft, "swap") },
    end && { label: say("board.track.lift", { hex: end.hex }), draft: withLift(view, draft) },
    from ? factoryInstead(view, from) : !untouched && { label: say("board.track.back"), draft: stepBack(draft) },
    ...(untouched || from ? suggestions(view, draft) : []),
    ...exits.map((exit) => ({ label: joined(["→ ", hexLabel(view, exit.hex)], ""), draft: exit.draft })),
  ];
}

/** The likeliest cities, for whoever would rather read a list than the map. */
function suggestions(view: SeatView, draft: TrackDraft): Choice[] {
  if (isUnbegun(view) && !draft.grip) {
    const starts = startsOf(view, draft).toSorted((a, b) => hexName(view.map, a).localeCompare(hexName(view.map, b)));
    return starts.map((city) => ({ label: hexLabel(view, city), draft: gripping(draft, { city }) }));
  }
  return routeOffers(view, draft)
    .slice(0, MOST_DESTINATIONS)
    .map((offer) => ({ label: dotted([hexLabel(view, offer.to), wordExtent(offer.extent)]), draft: offer.draft }));
}

export function factoryInstead(view: SeatView, city: Hex): Choice | false {
  const allowed = (view.turn.bonus ?? "factory") === "factory" && !checkFactorySite(view, view.seat, city);
  return allowed && { label: say("board.factory.here"), draft: { kind: "factory", city } };
}
