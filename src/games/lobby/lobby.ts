import type { Level } from "../../ai/levels.ts";
import { rulesFor } from "../../engine/house-rules.ts";
import { hasChannel } from "../../store/address.ts";
import { HOUR } from "../../util/durations.ts";
import { keepAlive } from "../clocks/idle.ts";
import { showOpenTables } from "../finding/notices.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { changeFor, findMatch } from "../match/change.ts";
import type { Match, Player } from "../match/types.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import { cancel } from "../results/ending.ts";
import { isPresent, newOpponent, newPerson, requireSeat, seatOf } from "../seats/players.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { freeSeats, isBlockedIn, isFull, objectionToGuest } from "./admission.ts";
import { checkPersonalLimit } from "./limits.ts";
import { begin, shuffleSeats } from "./start.ts";

export const USUAL_DIFFICULTY = 5;

export function join(world: World, actor: Actor, matchId: number): void {
  const { userId, name } = actor;
  changeLobby(world, actor, matchId, (match) => {
    const seat = seatOf(match, userId);
    const reserved = seat === undefined ? undefined : match.players[seat];
    if (reserved?.presence === "seated") throw refused({ code: "lobby.already-seated" });
    const objection = objectionToGuest(world, match, userId);
    if (objection) throw refused(objection);
    checkPersonalLimit(world, match.guildId, userId);
    if (reserved) Object.assign(reserved, { presence: "seated", name });
    else addSeat(match, newPerson(userId, name));
    callHostIfFull(world, match);
  });
}

/** Reserves a seat, also for someone who was removed. */
export function invite(world: World, actor: Actor, matchId: number, userId: string): void {
  changeLobby(world, actor, matchId, (match) => {
    requireHost(match, actor);
    if (match.purpose) throw refused({ code: "private.alone" });
    if (seatOf(match, userId) !== undefined) throw refused({ code: "lobby.has-seat", userId });
    addSeat(match, { ...newPerson(userId, ""), presence: "invited" });
    world.store.matches.setRemoved(matchId, userId, false);
    tell(world, match, { code: "lobby.invites", userId }, isBlockedIn(world, match, userId) ? [] : [userId]);
  });
}

export function leave(world: World, actor: Viewer & { userId: string }, matchId: number): void {
  changeLobby(world, actor, matchId, (match) => vacate(world, match, requireSeat(match, actor.userId)));
}

/** `who` guards against the seats having shifted since the list was shown. */
export function removeSeat(world: World, actor: Actor, matchId: number, seat: number, who: string): void {
  changeLobby(world, actor, matchId, (match) => {
    requireHost(match, actor);
    const player = match.players[seat];
    if (!player || (player.userId ?? player.level) !== who) throw refused({ code: "lobby.seat-gone" });
    if (player.userId && player.userId !== actor.userId) world.store.matches.setRemoved(matchId, player.userId, true);
    vacate(world, match, seat);
  });
}

export function addOpponent(world: World, actor: Actor, matchId: number, level: Level, difficulty: number): void {
  changeLobby(world, actor, matchId, (match) => {
    requireHost(match, actor);
    if (level === "automa" && match.players.some((player) => player.level === level)) {
      throw refused({ code: "lobby.one-automa" });
    }
    addSeat(match, newOpponent(level, level === "automa" ? difficulty : 0));
  });
}

/** Starts with those who are seated. Invitations that were not taken up lapse. */
export function start(world: World, actor: Actor, matchId: number): void {
  changeLobby(world, actor, matchId, (match) => {
    requireHost(match, actor);
    startWithSeated(world, match);
  });
}

function startWithSeated(world: World, match: Match): void {
  match.players = match.players.filter(({ presence }) => presence === "seated");
  match.rated &&= match.players.every(isPresent);
  match.nudgedAt = null;
  shuffleSeats(world, match);
  world.store.matches.forgetExclusions(match.id);
  begin(world, match);
}

/** At most once an hour, however often a seat is left and taken again. */
function callHostIfFull(world: World, match: Match): void {
  const { hostId, terms, nudgedAt } = match;
  if (terms.seats !== null || !isFull(match) || !hostId || world.now() - (nudgedAt ?? -Infinity) < HOUR) return;
  match.nudgedAt = world.now();
  tell(world, match, { code: "lobby.filled", userId: hostId }, [hostId]);
}

export function cancelLobby(world: World, actor: Actor, matchId: number): void {
  changeLobby(world, actor, matchId, (match) => {
    requireHost(match, actor);
    cancel(world, match, { code: "lobby.cancelled-by", userId: actor.userId });
  });
}

/** A lobby that this person may manage. */
export function managedLobby(world: World, actor: Actor, matchId: number): GameView {
  const match = findMatch(world, actor, matchId);
  requireLobby(match);
  requireHost(match, actor);
  return viewOf(world, match, actor.userId);
}

function requireLobby(match: Match): void {
  if (match.status === "lobby") return;
  throw refused({ code: match.status === "over" || match.status === "cancelled" ? "lobby.closed" : "lobby.started" });
}

function requireHost(match: Match, actor: Actor): void {
  if (actor.userId !== match.hostId && !actor.moderator) throw refused({ code: "lobby.host-only" });
}

function changeLobby(world: World, viewer: Viewer, matchId: number, change: (match: Match) => void): void {
  changeFor(world, viewer, matchId, (match) => {
    requireLobby(match);
    change(match);
    showLobby(world, match);
  });
}

/** Follows every change to a lobby: it starts if it was to, and its post and the server's list are brought up to date. */
export function showLobby(world: World, match: Match): void {
  const starts = match.terms.seats !== null && isFull(match) && hasChannel(match);
  if (match.terms.listed) showOpenTables(world, match.guildId);
  if (match.status !== "lobby") return;
  match.rules = rulesFor(match.rules.mode, match.players.length, match.terms.houseRules);
  keepAlive(world, match);
  world.store.outbox.refresh(match, { kind: "lobby", matchId: match.id });
  if (starts) startWithSeated(world, match);
}

function addSeat(match: Match, player: Player): void {
  if (freeSeats(match) === 0) throw refused({ code: "lobby.full" });
  match.players.push(player);
}

function vacate(world: World, match: Match, seat: number): void {
  const [gone] = match.players.splice(seat, 1);
  const heir = match.players.find(isPresent);
  if (!heir) cancel(world, match, { code: "lobby.empty" });
  else if (gone?.userId === match.hostId) match.hostId = heir.userId;
}
