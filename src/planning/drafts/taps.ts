import { checkFactorySite } from "../../engine/actions/factory.ts";
import { boardOf } from "../../engine/board.ts";
import { isLinked } from "../../engine/network.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import { tapLeg, tapSource } from "./delivery.ts";
import type { Draft } from "./draft.ts";
import { routedTo } from "./routes.ts";
import {
  gripping,
  hasRoom,
  isOpenToHand,
  laidOut,
  NO_TRACK,
  openEndOf,
  startsOf,
  stepBack,
  type TrackDraft,
  targetsOf,
  tipOf,
} from "./track.ts";

/** What a tap on the map makes of the draft. */
export function tapHex(view: SeatView, draft: Draft | null, hex: Hex): Draft | null {
  const isCity = Object.hasOwn(view.map.cities, hex);
  if (draft?.kind === "fulfil") {
    if (draft.detour) return tapLeg(view, draft, hex) ?? draft;
    const changed = tapSource(view, draft, hex);
    if (changed) return changed;
  }
  if (draft?.kind === "track") {
    const changed = tapWithTrack(view, draft, hex);
    if (changed) return changed;
    if (draft.route?.to === hex) return null;
    // A near miss must not throw away track that was laid out by hand.
    if (!isCity && !draft.route && (draft.steps.length > 0 || draft.grip)) return draft;
  }
  if (draft && "city" in draft) {
    if (draft.city === hex) return null;
  } else if (draft?.kind === "factory" && isCity) return { kind: "factory", city: hex };
  return isCity ? tapCity(view, hex) : tapLand(view, hex);
}

function tapCity(view: SeatView, city: Hex): Draft {
  const { seat, turn } = view;
  const bonus = turn.seat === seat ? turn.bonus : null;
  if (bonus === "factory") return { kind: "factory", city };
  const ours = isLinked(view, city, seat);
  if (ours && bonus !== "track" && !checkFactorySite(view, seat, city)) return { kind: "factory", city };
  if (startsOf(view, NO_TRACK).includes(city)) return gripping(NO_TRACK, { city });
  return (ours ? undefined : routedTo(view, NO_TRACK, { to: city })) ?? { kind: "city", city };
}

function tapLand(view: SeatView, hex: Hex): Draft | null {
  const end = openEndOf(view, NO_TRACK);
  if (end) return end.hex === hex || end.to === hex ? NO_TRACK : null;
  const starts = startsOf(view, NO_TRACK);
  const beside = boardOf(view.map).at.get(hex)?.neighbours ?? [];
  const firsts = beside.flatMap((cell) =>
    cell && starts.includes(cell.hex) ? targetsOf(view, gripping(NO_TRACK, { city: cell.hex })) : [],
  );
  return firsts.find((target) => target.hex === hex)?.draft ?? null;
}

function tapWithTrack(view: SeatView, draft: TrackDraft, hex: Hex): TrackDraft | undefined {
  const target = isOpenToHand(view, draft) ? targetsOf(view, draft).find((it) => it.hex === hex) : undefined;
  if (target) return target.draft;
  if (draft.grip && tipOf(view, draft) === hex) return stepBack(draft);
  if (!Object.hasOwn(view.map.cities, hex) || draft.route?.to === hex) return undefined;

  // Another city replaces a route that fills the action, and is added to one that does not.
  const base = isOpenToHand(view, draft) ? draft : stepBack(draft);
  const ours = isLinked(laidOut(view, base), hex, view.seat);
  const mayStart = hasRoom(view, base) && startsOf(view, base).includes(hex);
  if (base.steps.length === 0 && ours && (base !== draft || base.grip) && !checkFactorySite(view, view.seat, hex)) {
    return undefined;
  }
  if (mayStart && (ours || !base.grip)) return gripping(base, { city: hex });
  return routedTo(view, base, { to: hex });
}
