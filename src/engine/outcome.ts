import type { Event } from "./event.ts";
import type { Game } from "./game.ts";
import type { Bonus, Colour, Hex, Seat } from "./vocabulary.ts";

/** Why the rules forbid a move, with the facts needed to explain it in any language. */
export type Refusal =
  | { code: "game-over" }
  | { code: "not-your-turn"; seat: Seat }
  | { code: "token-not-in-bag"; seat: Seat }
  | { code: "bonus-waits"; bonus: Bonus }
  | { code: "nothing-to-skip" }
  | { code: "placement-count" }
  | { code: "extend-unfinished"; hex: Hex; from: Hex }
  | { code: "start-at-city"; hex: Hex }
  | { code: "start-on-network"; city: Hex }
  | { code: "no-trains" }
  | { code: "cannot-build"; hex: Hex; ground: "water" | "off" | "city" }
  | { code: "not-neighbours"; hex: Hex; other: Hex }
  | { code: "same-edge"; hex: Hex }
  | { code: "hex-full"; hex: Hex }
  | { code: "edge-in-use"; hex: Hex; other: Hex }
  | { code: "joins-unfinished"; hex: Hex; other: Hex }
  | { code: "dead-end"; hex: Hex; other: Hex }
  | { code: "loops"; city: Hex }
  | { code: "track-too-dear"; hex: Hex; ground: "hill" | "mountain" | "crossing"; price: number; money: number }
  | { code: "no-unfinished-link" }
  | { code: "not-last-tile"; hex: Hex }
  | { code: "swap-changes-nothing"; hex: Hex }
  | { code: "not-a-city"; hex: Hex }
  | { code: "points-city"; city: Hex }
  | { code: "city-taken"; city: Hex }
  | { code: "city-unlinked"; city: Hex }
  | { code: "no-factories" }
  | { code: "extra-goods" }
  | { code: "not-in-hand" }
  | { code: "no-network" }
  | { code: "delivery-count"; needed: number }
  | { code: "no-such-good"; city: Hex; good: Colour }
  | { code: "broken-route"; city: Hex }
  | { code: "route-misses-network"; city: Hex }
  | { code: "route-too-long"; city: Hex }
  | { code: "map-has-good"; city: Hex; good: Colour }
  | { code: "goods-too-dear"; price: number; money: number }
  | { code: "nothing-to-draw" }
  | { code: "impossible-draw" }
  | { code: "automa-only" }
  | { code: "automa-procedure" };

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Checked<T> = ({ readonly ok: true } & T) | Refused;

export type Outcome = Checked<{ readonly game: Game; readonly event: Event }>;

export function refuse(refusal: Refusal): Refused {
  return { ok: false, refusal };
}
