import type { Level } from "../ai/levels.ts";
import { MOST_SEATS } from "../engine/numbers.ts";
import { makeRules } from "../engine/rules.ts";
import type { GameMap, Mode } from "../engine/vocabulary.ts";
import type { Match, Player } from "../store/match.ts";
import type { Address } from "../store/outbox.ts";
import { Denial } from "../text/denial.ts";
import { channelLink, mention } from "../text/mentions.ts";
import { oneOf, say } from "../text/phrase.ts";
import { cancel } from "./ending.ts";
import { keepAlive } from "./expiry.ts";
import { isPresent, newOpponent, newPerson, requireSeat, seatOf } from "./players.ts";
import { begin, newMatch, shuffleSeats } from "./start.ts";
import { type Actor, changeMatch, type World } from "./world.ts";

export const USUAL_DIFFICULTY = 5;

export interface NewGame {
  readonly name: string | null;
  readonly map: GameMap;
  readonly mode: Mode;
  readonly clock: number | null;
  readonly rated: boolean;
  readonly invited: readonly string[];
}

/** Where a game is asked for. A thread is allowed wherever its parent is. */
export interface Venue extends Address {
  readonly parentId: string | null;
}

export function checkVenue({ store }: World, venue: Venue): void {
  const { channels } = store.preferences.server(venue.guildId);
  if (channels.length > 0 && !channels.some((id) => id === venue.channelId || id === venue.parentId)) {
    throw new Denial(say("lobby.wrong-channel", { channels: oneOf(channels.map(channelLink)) }));
  }
}

/** The checks that must pass before a thread is made for a game. */
export function checkNewGame(world: World, venue: Venue, host: Actor, game: NewGame): void {
  checkVenue(world, venue);
  const { gamesPerServer } = world.store.preferences.server(venue.guildId);
  if (world.store.matches.countOpen(venue.guildId) >= gamesPerServer) {
    throw new Denial(say("lobby.server-limit", { limit: gamesPerServer }));
  }
  checkPersonalLimit(world, venue.guildId, host.userId);
  if (game.mode === "solo" && game.invited.length > 0) throw new Denial(say("lobby.solo-alone"));
  if (game.invited.length >= MOST_SEATS) throw new Denial(say("lobby.too-many-invited", { limit: MOST_SEATS - 1 }));
}

/** Opens a lobby with its host seated. A solo game needs none, and starts at once. */
export function openLobby(world: World, venue: Venue, host: Actor, game: NewGame): Match {
  const { store } = world;
  return store.transaction(() => {
    if (store.matches.openIn(venue.channelId)) throw new Denial(say("lobby.channel-busy"));
    checkNewGame(world, venue, host, game);
    const solo = game.mode === "solo";
    const guests = game.invited.map((userId): Player => ({ ...newPerson(userId, ""), presence: "invited" }));
    const match = newMatch(world, venue, {
      hostId: host.userId,
      name: game.name,
      rules: makeRules(game.mode),
      board: store.maps.keep(game.map),
      rated: game.rated && !solo,
      clock: solo ? null : game.clock,
      tournament: null,
      players: [newPerson(host.userId, host.name), ...guests],
    });
    if (solo) begin(world, match);
    else showLobby(world, match);
    store.matches.save(match);
    return match;
  });
}

export function join(world: World, matchId: number, { userId, name }: Actor): void {
  changeLobby(world, matchId, (match) => {
    const seat = seatOf(match, userId);
    const reserved = seat === undefined ? undefined : match.players[seat];
    if (reserved?.presence === "seated") throw new Denial(say("lobby.already-seated"));
    checkPersonalLimit(world, match.guildId, userId);
    if (reserved) Object.assign(reserved, { presence: "seated", name });
    else addSeat(match, newPerson(userId, name));
  });
}

export function leave(world: World, matchId: number, userId: string): void {
  changeLobby(world, matchId, (match) => vacate(world, match, requireSeat(match, userId)));
}

/** `who` guards against the seats having shifted since the list was shown. */
export function removeSeat(world: World, matchId: number, actor: Actor, seat: number, who: string): void {
  changeLobby(world, matchId, (match) => {
    requireHost(match, actor);
    const player = match.players[seat];
    if (!player || (player.userId ?? player.level) !== who) throw new Denial(say("lobby.seat-gone"));
    vacate(world, match, seat);
  });
}

export function addOpponent(world: World, matchId: number, actor: Actor, level: Level, difficulty: number): void {
  changeLobby(world, matchId, (match) => {
    requireHost(match, actor);
    if (level === "automa" && match.players.some((player) => player.level === level)) {
      throw new Denial(say("lobby.one-automa"));
    }
    addSeat(match, newOpponent(level, level === "automa" ? difficulty : 0));
  });
}

/** Starts with those who are seated. Invitations that were not taken up lapse. */
export function start(world: World, matchId: number, actor: Actor): void {
  changeLobby(world, matchId, (match) => {
    requireHost(match, actor);
    match.players = match.players.filter(({ presence }) => presence === "seated");
    match.rated &&= match.players.every(isPresent);
    shuffleSeats(world, match);
    begin(world, match);
  });
}

export function cancelLobby(world: World, matchId: number, actor: Actor): void {
  changeLobby(world, matchId, (match) => {
    requireHost(match, actor);
    cancel(world, match, say("lobby.cancelled-by", { who: mention(actor.userId) }));
  });
}

export function requireLobby(match: Match): void {
  if (match.status === "lobby") return;
  throw new Denial(say(match.status === "over" || match.status === "cancelled" ? "lobby.closed" : "lobby.started"));
}

export function requireHost(match: Match, actor: Actor): void {
  if (actor.userId !== match.hostId && !actor.moderator) throw new Denial(say("lobby.host-only"));
}

export function checkPersonalLimit({ store }: World, guildId: string, userId: string): void {
  const limit = store.preferences.server(guildId).gamesPerPerson;
  const held = store.matches
    .openOf(userId, guildId)
    .filter(
      (match) => !match.tournament && match.players.some((it) => it.userId === userId && it.presence !== "invited"),
    );
  if (held.length >= limit) throw new Denial(say("lobby.person-limit", { limit }));
}

function changeLobby(world: World, matchId: number, change: (match: Match) => void): void {
  changeMatch(world, matchId, (match) => {
    requireLobby(match);
    change(match);
    showLobby(world, match);
  });
}

function showLobby(world: World, match: Match): void {
  if (match.status !== "lobby") return;
  keepAlive(world, match);
  world.store.outbox.refresh(match, { kind: "lobby", matchId: match.id });
}

function addSeat(match: Match, player: Player): void {
  if (match.players.length >= MOST_SEATS) throw new Denial(say("lobby.full"));
  match.players.push(player);
}

function vacate(world: World, match: Match, seat: number): void {
  const [gone] = match.players.splice(seat, 1);
  const heir = match.players.find(isPresent);
  if (!heir) cancel(world, match, say("lobby.empty"));
  else if (gone?.userId === match.hostId) match.hostId = heir.userId;
}
