import { must } from "../../engine/lists.ts";
import { MOST_SEATS } from "../../engine/numbers.ts";
import { hasChannel } from "../../store/address.ts";
import { DAY } from "../../util/durations.ts";
import type { Match, Player } from "../match/types.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import { cancel } from "../results/ending.ts";
import { barrierTo, shuns } from "../seats/admission.ts";
import { isPresent, newPerson } from "../seats/players.ts";
import type { World } from "../world.ts";

// A lobby's seats, and the invitations that reserve them.

export const INVITATION_LIFE = DAY;

export function freeSeats({ status, terms, players }: Match): number {
  return status === "lobby" ? (terms.seats ?? MOST_SEATS) - players.length : 0;
}

export function isFull(match: Match): boolean {
  return freeSeats(match) === 0 && match.players.every(({ presence }) => presence === "seated");
}

/** Whether it is among the server's open tables. */
export function isListed(match: Match): boolean {
  return !match.hidden && hasChannel(match) && freeSeats(match) > 0;
}

export function addSeat(world: World, match: Match, player: Player): void {
  const decoy = freeSeats(match) === 0 ? match.players.findIndex((it) => isDecoy(world, match, it)) : -1;
  if (decoy >= 0) match.players.splice(decoy, 1);
  if (freeSeats(match) === 0) throw refused({ code: "lobby.full" });
  match.players.push(player);
}

export function vacate(world: World, match: Match, seat: number): void {
  const [gone] = match.players.splice(seat, 1);
  const heir = match.players.find(isPresent);
  if (!heir) cancel(world, match, { code: "lobby.empty" });
  else if (gone?.userId === match.hostId) match.hostId = heir.userId;
}

/**
 * Reserves a seat, unless it could not be taken up. Someone who invites a person who has blocked them must not learn
 * of that, so they get a decoy: it looks like an ignored invitation, calls nobody, and gives way to anyone who joins.
 */
export function reserve(
  world: World,
  match: Match,
  inviterId: string,
  userId: string,
): "reserved" | "decoy" | "barred" {
  const { blocks, matches } = world.store;
  const shunned = shuns(world, userId, inviterId);
  if (!shunned && (barrierTo(world, match, { userId, entrance: "invitation" }) || blocks.has(inviterId, userId)))
    return "barred";
  addSeat(world, match, { ...newPerson(userId, ""), presence: "invited", invitedAt: world.now() });
  matches.setRemoved(match.id, userId, false);
  return shunned ? "decoy" : "reserved";
}

/** The invited people whom a lobby's post may notify. */
export function guestsToCall(world: World, id: number): string[] {
  const match = must(world.store.matches.get(id), "game");
  return match.players.flatMap((it) =>
    it.userId && it.presence === "invited" && !isDecoy(world, match, it) ? [it.userId] : [],
  );
}

export function lapseInvitations(world: World, match: Match): void {
  if (match.status !== "lobby") return;
  const lapsed = match.players.filter((player) => lapseOf(world, player) <= world.now());
  match.players = match.players.filter((player) => !lapsed.includes(player));
  const userIds = lapsed.flatMap(({ userId }) => userId ?? []);
  if (userIds.length > 0) tell(world, match, { code: "lobby.invitation-lapsed", userIds });
  watchInvitations(world, match);
}

export function watchInvitations(world: World, match: Match): void {
  const next = match.status === "lobby" ? Math.min(...match.players.map((player) => lapseOf(world, player))) : Infinity;
  if (next < Infinity) world.store.alarms.set("invitation", match.id, next);
  else world.store.alarms.clear(match.id, "invitation");
}

/** Version 0.2 did not date its invitations, so they count from when they are first looked at. */
function lapseOf({ now }: World, player: Player): number {
  return player.presence === "invited" ? (player.invitedAt ??= now()) + INVITATION_LIFE : Infinity;
}

export function isDecoy(world: World, match: Match, { userId, presence }: Player): boolean {
  return (
    userId !== null &&
    presence === "invited" &&
    barrierTo(world, match, { userId, entrance: "invitation" }) !== undefined
  );
}
