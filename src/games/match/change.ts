import { creditGame } from "../clocks/credits.ts";
import type { Address } from "../posts/types.ts";
import { refused } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";
import { maySee } from "./audience.ts";
import { outlineOf, restoreInvariants } from "./invariants.ts";
import type { LobbyTerms, Match } from "./types.ts";

// The only code that saves a match.

type Particulars = Pick<
  Match,
  "hostId" | "name" | "rules" | "board" | "rated" | "clock" | "policy" | "tournament" | "purpose"
> & { readonly terms?: Partial<LobbyTerms> };

const USUAL_TERMS: LobbyTerms = { seats: null, reliable: false, houseRules: [] };

export type Site = Address & { readonly parentId?: string | null; readonly hidden?: boolean };

/** Stores an empty lobby, and lets `prepare` seat it or begin it. */
export function createMatch(
  world: World,
  site: Site,
  particulars: Particulars,
  prepare: (match: Match) => void,
): Match {
  const { guildId, channelId, parentId = null, hidden = false } = site;
  return world.store.transaction(() => {
    const match = world.store.matches.add({
      ...particulars,
      terms: { ...USUAL_TERMS, ...particulars.terms },
      guildId,
      channelId,
      parentId,
      hidden,
      status: "lobby",
      pause: null,
      version: 0,
      progress: { turn: 0, round: 1, seat: 0, moves: 0, turnBegan: 0, announced: 0, timedOut: false },
      timer: null,
      postId: null,
      nudgedAt: null,
      createdAt: world.now(),
      endedAt: null,
      players: [],
    });
    save(world, match, prepare);
    return match;
  });
}

/** Loads a game, lets `change` alter it and saves it, all in one transaction. */
export function changeMatch<T>(world: World, id: number, change: (match: Match) => T): T {
  return world.store.transaction(() => {
    creditGame(world, id);
    const match = world.store.matches.get(id);
    if (!match) throw refused({ code: "game.gone" });
    return save(world, match, change);
  });
}

/** `changeMatch` at someone's request. */
export function changeFor<T>(world: World, viewer: Viewer, id: number, change: (match: Match) => T): T {
  return changeMatch(world, id, (match) => {
    if (!maySee(world, viewer, match)) throw refused({ code: "game.gone" });
    return change(match);
  });
}

function save<T>(world: World, match: Match, change: (match: Match) => T): T {
  const before = outlineOf(match);
  const result = change(match);
  restoreInvariants(world, match, before);
  world.store.matches.save(match);
  return result;
}
