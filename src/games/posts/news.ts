import type { GameMap, Seat } from "../../engine/vocabulary.ts";
import type { Forfeit } from "../match/types.ts";
import type { Motion } from "../seats/types.ts";

/** Whoever holds a seat. The seat is what names them once their data is erased. */
export interface Holder {
  readonly seat: Seat;
  readonly userId: string | null;
}

export interface RoundLabel {
  readonly round: number;
  readonly final: boolean;
}

/** What a table of a tournament or a league is called. */
export interface TableLabel extends RoundLabel {
  readonly name: string;
  readonly number: number;
  readonly division: { readonly season: number; readonly number: number } | null;
}

/** What a channel is told, as a code with facts. It is stored until sent, so add codes and facts, and change none. */
export type News =
  | { code: "news.deserted" | "news.no-people" | "news.paused" | "news.resumed" | "news.cancelled" | "news.moved" }
  | { code: "news.lobby-expired" | "news.game-expired" | "news.table-void" | "news.table-goes-on" | "lobby.empty" }
  /** `turnsLeft` counts those that the AI may yet play for the seat. It is null where that forfeits nothing. */
  | {
      code: "news.timed-out" | "news.seat-lost" | "news.left-server" | "news.seat-kept";
      who: Holder;
      turnsLeft: number | null;
    }
  | { code: "news.back"; who: Holder }
  /** With `goesOn`, the AI plays the seat from now on. */
  | { code: "news.forfeit"; who: Holder; why: Exclude<Forfeit, "overdrawn">; goesOn: boolean }
  | { code: "news.rated-idle"; who: readonly Holder[]; at: number }
  | { code: "news.replaced"; who: Holder; old: Holder; turnsLeft: number | null }
  | { code: "news.went-back"; round: number }
  | { code: "news.clock"; clock: number | null }
  | { code: "news.lobby-idle" | "news.game-idle"; at: number }
  | { code: "news.overtime"; clock: number; overdrawn: readonly Holder[]; due: { who: Holder; at: number } | null }
  | { code: "news.away"; who: Holder; at: number; clockStops: boolean }
  | { code: "news.holiday-over"; who: Holder }
  | {
      code: "lobby.cancelled-by" | "lobby.invites" | "lobby.filled" | "find.lapsed" | "find.fell-through";
      userId: string;
    }
  | { code: "lobby.invitation-lapsed"; userIds: readonly string[] }
  | { code: "news.solo-given-up" }
  | { code: "proposal.refused"; userId: string; motion: Motion }
  | { code: "tournament.welcome"; userIds: readonly string[]; deadline: number; allowance: number }
  | { code: "tournament.round-opens"; name: string; round: RoundLabel; map: MapLabel; deadline: number }
  | { code: "tournament.dropped" | "tournament.added" | "tournament.back"; name: string; userId: string }
  | { code: "tournament.replaced"; name: string; userId: string; oldId: string; seatLost?: boolean }
  | { code: "tournament.extended" | "tournament.delayed"; name: string; deadline: number }
  /** `place` and `forfeit` are what the player who was moved has now. */
  | {
      code: "table.corrected" | "table.restored";
      table: TableLabel;
      userId: string | null;
      place: number;
      forfeit: boolean;
    }
  | { code: "league.may-rejoin"; name: string; userId: string }
  | { code: "league.moved-up"; userIds: readonly string[] }
  | { code: "league.moved-down"; userIds: readonly string[]; least: number; most: number }
  /** Version 0.2 announced corrections with this and `league.corrected`. */
  | { code: "tournament.corrected"; name: string; round: RoundLabel; userId: string; place: number }
  | { code: "tournament.postponed"; name: string; least: number }
  | { code: "tournament.cancelled" | "league.ended" | "league.closing"; name: string }
  | { code: "league.season-opens"; name: string; season: number; members: number; divisions: number; deadline: number }
  | { code: "league.waiting"; name: string; least: number }
  | { code: "league.struck-off" | "league.dropped"; name: string; userIds: readonly string[] }
  | { code: "league.corrected"; name: string; userId: string; place: number; table: number };

export type MapLabel = Pick<GameMap, "id" | "name">;
