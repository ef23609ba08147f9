import { shuffle } from "../../engine/dice.ts";
import { rulesFor } from "../../engine/house-rules.ts";
import { FEWEST_SEATS } from "../../engine/numbers.ts";
import { hasChannel } from "../../store/address.ts";
import { showOpenTables } from "../finding/places.ts";
import type { Match } from "../match/types.ts";
import { refused } from "../refusals.ts";
import { isPresent } from "../seats/players.ts";
import type { World } from "../world.ts";
import { isFull, watchInvitations } from "./seating.ts";
import { begin } from "./start.ts";

/** Follows every change to a lobby: it starts if it was to, and its post and the server's list are brought up to date. */
export function followLobby(world: World, match: Match): void {
  if (match.status === "lobby") {
    match.rules = rulesFor(match.rules.mode, match.players.length, match.terms.houseRules);
    showLobby(world, match);
    if (match.terms.seats !== null && isFull(match) && hasChannel(match)) startWithSeated(world, match);
  }
  if (!match.hidden && hasChannel(match)) showOpenTables(world, match.guildId);
  if (hasChannel(match) || match.status !== "lobby") world.store.seekers.forgetSeated(match.id);
  watchInvitations(world, match);
}

export function showLobby({ store }: World, match: Match): void {
  store.outbox.refresh(match, { kind: "lobby", matchId: match.id });
}

/** Invitations that were not taken up lapse. */
export function startWithSeated(world: World, match: Match): void {
  const seated = match.players.filter(({ presence }) => presence === "seated");
  if (seated.length < FEWEST_SEATS) throw refused({ code: "lobby.too-few" });
  match.players = shuffle(seated, world.dice);
  match.rated &&= seated.every(isPresent);
  match.nudgedAt = null;
  begin(world, match);
}
