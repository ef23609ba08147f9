import { createHmac, randomBytes } from "node:crypto";
import { must } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Match } from "../match/types.ts";
import type { World } from "../world.ts";
import { playerAt } from "./players.ts";
import type { FormerPlayer } from "./types.ts";

/** Remembers who is leaving a seat, so that whoever started in it still answers for it in the ratings. */
export function noteDeparture({ store: { matches } }: World, match: Match, seat: Seat): void {
  const { userId, name } = playerAt(match, seat);
  const former = matches.formerPlayers(match.id).filter((it) => it.seat === seat);
  if (!userId || former.some((it) => it.userId === userId)) return;
  matches.addFormerPlayer({ matchId: match.id, userId, seat, name, original: former.length === 0, mark: null });
}

/** Lets a running game recognise someone whose id it is about to lose. */
export function markDeparted({ store: { matches } }: World, former: FormerPlayer): void {
  matches.addFormerPlayer({ ...former, mark: markOf(former.userId, randomBytes(16).toString("hex")) });
}

export function hasHeldSeat(world: World, match: Match, userId: string): boolean {
  return match.players.some((it) => it.userId === userId) || formerSeat(world, match, userId) !== undefined;
}

/** Someone who has held another seat has seen its hand. */
export function maySubstitute(world: World, match: Match, seat: Seat, userId: string): boolean {
  const former = formerSeat(world, match, userId);
  const returns = former?.seat === seat && former.userId === userId;
  return !match.players.some((it) => it.userId === userId) && (!former || returns);
}

function formerSeat({ store }: World, match: Match, userId: string): FormerPlayer | undefined {
  const isMarked = (mark: string | null): boolean => mark !== null && mark === markOf(userId, must(mark.split(":")[0]));
  return store.matches.formerPlayers(match.id).find((it) => it.userId === userId || isMarked(it.mark));
}

function markOf(userId: string, salt: string): string {
  return `${salt}:${createHmac("sha256", salt).update(userId).digest("base64url")}`;
}
