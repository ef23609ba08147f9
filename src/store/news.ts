import type { GameMap, Seat } from "../engine/vocabulary.ts";
import type { Motion } from "./match.ts";

/** Whoever holds a seat. The seat is what names them once their data is erased. */
export interface Holder {
  readonly seat: Seat;
  readonly userId: string | null;
}

export interface RoundLabel {
  readonly round: number;
  readonly final: boolean;
}

/** What a channel is told, as a code with facts. It is stored until sent, so add codes and facts, and change none. */
export type News =
  | { code: "news.deserted" | "news.no-people" | "news.paused" | "news.resumed" | "news.cancelled" | "news.moved" }
  | { code: "news.lobby-expired" | "news.game-expired" | "news.table-void" | "lobby.empty" }
  | { code: "news.timed-out" | "news.seat-lost" | "news.left-server" | "news.back" | "news.resigned"; who: Holder }
  | { code: "news.replaced"; who: Holder; old: Holder }
  | { code: "news.clock"; clock: number | null }
  | { code: "news.lobby-idle" | "news.game-idle"; at: number }
  | { code: "news.overtime"; clock: number; overdrawn: readonly Holder[]; due: { who: Holder; at: number } | null }
  | { code: "lobby.cancelled-by"; userId: string }
  | { code: "proposal.refused"; userId: string; motion: Motion }
  | { code: "tournament.welcome"; userIds: readonly string[]; deadline: number; allowance: number }
  | { code: "tournament.round-opens"; name: string; round: RoundLabel; map: MapLabel; deadline: number }
  | { code: "tournament.dropped" | "tournament.added"; name: string; userId: string }
  | { code: "tournament.replaced"; name: string; userId: string; oldId: string }
  | { code: "tournament.extended"; name: string; deadline: number }
  | { code: "tournament.corrected"; name: string; round: RoundLabel; userId: string; place: number }
  | { code: "tournament.postponed"; name: string; least: number }
  | { code: "tournament.cancelled"; name: string };

export type MapLabel = Pick<GameMap, "id" | "name">;
