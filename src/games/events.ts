import type { Seat } from "../engine/vocabulary.ts";
import type { Scope } from "./clocks/types.ts";
import type { TableRef } from "./match/types.ts";
import type { World } from "./world.ts";

/** Something that happened in the game service. Listeners hear of it inside its transaction, and commit with it. */
export type GameEvent =
  /** With a result or without. */
  | { readonly type: "closed"; readonly table: TableRef | null }
  | { readonly type: "placed" | "corrected"; readonly matchId: number }
  /** A seat's person is out of the game for good. */
  | { readonly type: "forfeited"; readonly table: TableRef | null; readonly seat: Seat }
  | { readonly type: "renamed"; readonly guildId: string; readonly userId: string; readonly name: string }
  | { readonly type: "stranded"; readonly table: TableRef | null }
  | { readonly type: "channel-lost"; readonly channelId: string }
  | { readonly type: "server-removed" | "sharing-off"; readonly guildId: string }
  /** Someone no longer wants to be named outside their servers. */
  | { readonly type: "name-hidden" }
  | { readonly type: "server-returned"; readonly guildId: string; readonly absence: number }
  /** Its length is negative if the system clock was put back. */
  | { readonly type: "downtime"; readonly scope: Scope; readonly length: number }
  /** Comes before the person's id is removed. */
  | { readonly type: "erasing"; readonly userId: string };

export interface Listener {
  readonly hear: (world: World, event: GameEvent) => void;
  /** Whether someone who has no seat at a table still gains or loses by its result. */
  readonly hasStake?: (world: World, table: TableRef, userId: string) => boolean;
  /** What it stores about a person, as fields of their data. */
  readonly personalData?: (world: World, userId: string) => object;
}

export function emit(world: World, event: GameEvent): void {
  for (const { hear } of world.listeners) hear(world, event);
}
