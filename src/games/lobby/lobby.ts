import type { Level } from "../../ai/levels.ts";
import { hasChannel } from "../../store/address.ts";
import { HOUR } from "../../util/durations.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { findMatch } from "../match/audience.ts";
import { changeFor } from "../match/change.ts";
import { hasEnded } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import { cancel } from "../results/ending.ts";
import { admit } from "../seats/admission.ts";
import { newOpponent, playerAt, requireSeat, seatOf } from "../seats/players.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { startWithSeated } from "./filling.ts";
import { addSeat, isFull, reserve, vacate } from "./seating.ts";

export const USUAL_DIFFICULTY = 5;

export function join(world: World, actor: Actor, matchId: number): void {
  changeLobby(world, actor, matchId, (match) => {
    const seat = seatOf(match, actor.userId);
    if (seat === undefined) addSeat(world, match, admit(world, match, actor, "join"));
    else if (playerAt(match, seat).presence === "invited")
      match.players[seat] = admit(world, match, actor, "acceptance");
    else throw refused({ code: "lobby.already-seated" });
    callHostIfFull(world, match);
  });
}

/** Reserves a seat, also for someone who was removed. */
export function invite(world: World, actor: Actor, matchId: number, userId: string): void {
  manageLobby(world, actor, matchId, (match) => {
    if (match.purpose) throw refused({ code: "private.alone" });
    if (seatOf(match, userId) !== undefined) throw refused({ code: "lobby.has-seat", userId });
    const outcome = reserve(world, match, actor.userId, userId);
    if (outcome === "barred") throw refused({ code: "seat.not-for-them", userId });
    tell(world, match, { code: "lobby.invites", userId }, outcome === "reserved" ? [userId] : []);
  });
}

export function leave(world: World, actor: Actor, matchId: number): void {
  changeLobby(world, actor, matchId, (match) => vacate(world, match, requireSeat(match, actor.userId)));
}

/** `who` guards against the seats having shifted since the list was shown. */
export function removeSeat(world: World, actor: Actor, matchId: number, seat: number, who: string): void {
  manageLobby(world, actor, matchId, (match) => {
    const player = match.players[seat];
    if (!player || (player.userId ?? player.level) !== who) throw refused({ code: "lobby.seat-gone" });
    if (player.userId && player.userId !== actor.userId) world.store.matches.setRemoved(matchId, player.userId, true);
    vacate(world, match, seat);
  });
}

export function addOpponent(world: World, actor: Actor, matchId: number, level: Level, difficulty: number): void {
  manageLobby(world, actor, matchId, (match) => seatOpponent(world, match, level, difficulty));
}

export function seatOpponent(world: World, match: Match, level: Level, difficulty: number): void {
  if (level === "automa" && match.players.some((it) => it.level === level)) throw refused({ code: "lobby.one-automa" });
  addSeat(world, match, newOpponent(level, level === "automa" ? difficulty : 0));
}

export function start(world: World, actor: Actor, matchId: number): void {
  manageLobby(world, actor, matchId, (match) => {
    // A game that the queue has seated would have nowhere to be posted.
    if (!hasChannel(match) && !match.purpose) throw refused({ code: "lobby.not-open" });
    startWithSeated(world, match);
  });
}

export function cancelLobby(world: World, actor: Actor, matchId: number): void {
  manageLobby(world, actor, matchId, (match) =>
    cancel(world, match, { code: "lobby.cancelled-by", userId: actor.userId }),
  );
}

/** A lobby that this person may manage. */
export function managedLobby(world: World, actor: Actor, matchId: number): GameView {
  const match = findMatch(world, actor, matchId);
  requireLobby(match);
  requireHost(match, actor);
  return viewOf(world, match, actor.userId);
}

/** At most once an hour, however often a seat is left and taken again. */
function callHostIfFull(world: World, match: Match): void {
  const { hostId, terms, nudgedAt } = match;
  if (terms.seats !== null || !isFull(match) || !hostId || world.now() - (nudgedAt ?? -Infinity) < HOUR) return;
  match.nudgedAt = world.now();
  tell(world, match, { code: "lobby.filled", userId: hostId }, [hostId]);
}

function requireLobby(match: Match): void {
  if (match.status !== "lobby") throw refused({ code: hasEnded(match) ? "lobby.closed" : "lobby.started" });
}

function requireHost(match: Match, actor: Actor): void {
  if (actor.userId !== match.hostId && !actor.moderator) throw refused({ code: "lobby.host-only" });
}

function changeLobby(world: World, viewer: Viewer, matchId: number, change: (match: Match) => void): void {
  changeFor(world, viewer, matchId, (match) => {
    requireLobby(match);
    change(match);
  });
}

function manageLobby(world: World, actor: Actor, matchId: number, change: (match: Match) => void): void {
  changeLobby(world, actor, matchId, (match) => {
    requireHost(match, actor);
    change(match);
  });
}
