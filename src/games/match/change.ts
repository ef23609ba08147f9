import { isNewer } from "../../engine/rules.ts";
import { pardonGame } from "../clocks/pardons.ts";
import { refused } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";
import type { Match } from "./types.ts";

/** A game in the viewer's own server, and not someone else's private one. No other exists for them. */
export function findMatch(world: World, viewer: Viewer, id: number): Match {
  const match = world.store.matches.get(id);
  if (!match || !maySee(world, viewer, match)) throw refused({ code: "game.gone" });
  return match;
}

export function maySee(_: World, { guildId, userId }: Viewer, match: Match): boolean {
  return match.guildId === guildId && (!match.purpose || match.hostId === userId);
}

/** Loads a game, lets `change` alter it and saves it, all in one transaction. */
export function changeMatch<T>(world: World, id: number, change: (match: Match) => T): T {
  const { store } = world;
  return store.transaction(() => {
    pardonGame(world, id);
    const match = store.matches.get(id);
    if (!match) throw refused({ code: "game.gone" });
    const result = change(match);
    store.matches.save(match);
    return result;
  });
}

/** `changeMatch` at someone's request. */
export function changeFor<T>(world: World, viewer: Viewer, id: number, change: (match: Match) => T): T {
  return changeMatch(world, id, (match) => {
    if (!maySee(world, viewer, match)) throw refused({ code: "game.gone" });
    return change(match);
  });
}

export function isUnderWay({ status }: Pick<Match, "status">): boolean {
  return status === "playing" || status === "paused";
}

export function requireUnderWay(match: Match): void {
  if (!isUnderWay(match)) throw refused({ code: match.status === "lobby" ? "game.not-started" : "game.ended" });
}

export function requireKnownRules({ rules }: Match): void {
  if (isNewer(rules)) throw refused({ code: "game.newer-rules" });
}
