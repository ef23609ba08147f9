import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { Draft } from "./draft.ts";
import {
  gripping,
  hasRoom,
  NO_TRACK,
  openEndOf,
  startsOf,
  type Target,
  type TrackDraft,
  targetsOf,
  tipOf,
} from "./track.ts";

/** The hexes that a finger has crossed, each with the draft as it stood there. */
export type Trail = readonly Target[];

/** Begins a drag that lays track, or gives undefined if a drag from this hex should move the map. */
export function beginDrag(view: SeatView, current: Draft | null, hex: Hex): Trail | undefined {
  const from = (draft: TrackDraft): Trail | undefined => {
    const end = openEndOf(view, draft);
    if (tipOf(view, draft) === hex && !draft.route) return [{ hex, draft }];
    if (!hasRoom(view, draft)) return undefined;
    if (end?.to === hex) return [{ hex, draft: gripping(draft, undefined) }];
    if (end?.hex === hex) return [{ hex, draft: gripping(draft, "swap") }];
    return startsOf(view, draft).includes(hex) ? [{ hex, draft: gripping(draft, { city: hex }) }] : undefined;
  };
  if (current && current.kind !== "track" && current.kind !== "city" && current.kind !== "factory") return undefined;
  return (current?.kind === "track" ? from(current) : undefined) ?? from(NO_TRACK);
}

/** The trail once the finger is on a hex. Going back takes back, and a hex that is not legal changes nothing. */
export function dragTo(view: SeatView, trail: Trail, hex: Hex): Trail {
  const last = trail.at(-1);
  if (!last || last.hex === hex) return trail;
  if (trail.at(-2)?.hex === hex) return trail.slice(0, -1);
  // From the open end's tile, going the way that it points is no swap.
  if (last.draft.grip === "swap" && openEndOf(view, last.draft)?.to === hex) {
    return [...trail, { hex, draft: gripping(last.draft, undefined) }];
  }
  const target = targetsOf(view, last.draft).find((it) => it.hex === hex);
  return target ? [...trail, target] : trail;
}
