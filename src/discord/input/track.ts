import type { GameMap } from "../../engine/vocabulary.ts";
import type { TypedFault, TypedTrack } from "../../planning/drafts/typed.ts";
import type { Preference } from "../../planning/routes.ts";
import { type Cast, hexName } from "../../text/names.ts";
import { type Phrase, say, spaced } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";
import { readCity, readHex } from "./cities.ts";
import { readPath } from "./path.ts";

export interface TrackOptions {
  readonly to?: string;
  readonly from?: string;
  readonly route?: Preference;
  readonly path?: string;
  readonly swap?: string;
  readonly lift?: number;
}

/** `/track`'s options with every name read as a hex. `sure` is false if any of them is a guess. */
export function readTrack(map: GameMap, options: TrackOptions): TypedTrack & { readonly sure: boolean } {
  const swap = options.swap ? readHex(map, options.swap) : undefined;
  const from = options.from ? readCity(map, options.from) : undefined;
  const path = options.path ? readPath(map, options.path) : undefined;
  const to = options.to ? readCity(map, options.to) : undefined;
  return {
    lift: options.lift,
    swap: swap?.hex,
    from: from?.hex,
    path: path?.hexes,
    to: to?.hex,
    preference: options.route,
    sure: [swap, from, path, to].every((read) => read?.sure !== false),
  };
}

export function wordFault(fault: TypedFault, cast: Cast): Phrase {
  switch (fault.code) {
    case "path-short":
      return say("typed.path-short");
    case "too-many-placements":
      return say("typed.too-many-placements", { placements: fault.placements });
    case "already-linked":
      return say("typed.already-linked", { city: hexName(cast.map, fault.city) });
    case "no-route":
      return say("track.no-route", { city: hexName(cast.map, fault.city) });
    case "illegal": {
      const { refusal, instead } = fault;
      const advice = instead ? say("typed.going-by", { ...instead }) : say("typed.take-money");
      return spaced([wordRefusal(refusal, cast), refusal.code === "track-too-dear" && advice]);
    }
  }
}
