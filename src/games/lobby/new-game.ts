import { type HouseRules, rulesFor } from "../../engine/house-rules.ts";
import { MOST_SEATS } from "../../engine/numbers.ts";
import { isSolo } from "../../engine/rules.ts";
import type { GameMap, Mode } from "../../engine/vocabulary.ts";
import { deckSizeProblem } from "../../formats/map-checks.ts";
import { callRoleSoon } from "../finding/notices.ts";
import type { GameView } from "../looking/views.ts";
import { gameWithId, viewOf } from "../looking/views.ts";
import { cardTerms, newBoard } from "../maps/cards.ts";
import { chooseMap, offeredAs } from "../maps/catalogue.ts";
import { findMatch } from "../match/audience.ts";
import { createMatch } from "../match/change.ts";
import { CASUAL } from "../match/policy.ts";
import type { LobbyTerms, Match } from "../match/types.ts";
import { refused } from "../refusals.ts";
import { admit } from "../seats/admission.ts";
import { isPresent, seatOf } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import type { Venue } from "./limits.ts";
import { checkPersonalLimit, checkServerLimit, checkVenue } from "./limits.ts";
import { addOpponent, join } from "./lobby.ts";
import { isListed, reserve } from "./seating.ts";
import { begin } from "./start.ts";

/** What a host asks for. Whatever is left out is as the server usually has it. */
export interface NewGame {
  readonly name?: string | null;
  /** A map's id, or `RANDOM_MAP`. */
  readonly map?: string;
  readonly mode?: Mode;
  readonly clock?: number | null;
  readonly rated?: boolean;
  readonly invited?: readonly string[];
  readonly seats?: number | null;
  readonly reliable?: boolean;
  readonly houseRules?: HouseRules;
}

type Terms = Pick<Match, "name" | "rules" | "clock" | "rated"> &
  Pick<LobbyTerms, "seats" | "reliable" | "houseRules"> & { map: GameMap; invited: readonly string[] };

/** The checks that must pass before a thread is made for a game. It gives what names the thread: the map and the next id. */
export function checkNewGame(world: World, host: Actor, venue: Venue, game: NewGame): Pick<GameView, "id" | "map"> {
  const terms = termsOf(world, host, game);
  checkTerms(world, host, venue, terms);
  return { id: world.store.matches.nextId(), map: terms.map };
}

/** Opens a lobby with its host seated. A solo game needs none, and starts at once. */
export function newGame(world: World, host: Actor, venue: Venue, game: NewGame): GameView {
  return viewOf(world, openLobby(world, host, venue, termsOf(world, host, game)), host.userId);
}

/** A new lobby on the same terms, with seats reserved for the same people. Whoever asks later joins it. */
export function rematch(
  world: World,
  actor: Actor,
  venue: Venue,
  id: number,
): { game: GameView; joined: boolean; invited: readonly string[] } {
  const { store } = world;
  const { userId } = actor;
  const { name, rules, clock, rated, board, players, purpose, terms: old } = findMatch(world, actor, id);
  if (purpose) throw refused({ code: "private.alone" });
  if (!players.some((player) => player.userId === userId)) throw refused({ code: "lobby.rematch-players" });
  const called = store.matches.openIn(venue.channelId);
  if (called?.status === "lobby" && seatOf(called, userId) !== undefined) {
    join(world, actor, called.id);
    return { game: gameWithId(world, actor, called.id), joined: true, invited: [] };
  }
  const invited = players.filter(isPresent).flatMap((it) => (it.userId === userId ? [] : [it.userId]));
  const map = offeredAs(world, actor, store.maps.get(board));
  if (!map) throw refused({ code: "map.withdrawn" });
  const terms = { ...old, name, rules: rulesFor(rules.mode, 0, old.houseRules), clock, rated, map, invited };
  const lobby = openLobby(world, actor, venue, terms);
  for (const { level, difficulty } of players) if (level) addOpponent(world, actor, lobby.id, level, difficulty);
  return { game: gameWithId(world, actor, lobby.id), joined: false, invited };
}

function termsOf(world: World, host: Actor, game: NewGame): Terms {
  const usual = world.store.preferences.server(host.guildId);
  const { name = null, mode, clock = usual.clock, rated = usual.rated, invited = [] } = game;
  const { seats = null, reliable = false, houseRules = [] } = game;

  const guests = [...new Set(invited)].filter((userId) => userId !== host.userId);
  const map = chooseMap(world, host, game.map);
  return {
    name,
    rules: rulesFor(mode ?? "standard", seats ?? 0, houseRules),
    clock,
    rated,
    map,
    invited: guests,
    seats,
    reliable,
    houseRules,
  };
}

function checkTerms(world: World, host: Actor, venue: Venue, terms: Terms): void {
  checkVenue(world, host, venue);
  checkServerLimit(world, host.guildId);
  checkPersonalLimit(world, host);
  const { invited, seats, map } = terms;
  if (isSolo(terms) && (invited.length > 0 || seats !== null)) throw refused({ code: "lobby.solo-alone" });

  const limit = (seats ?? MOST_SEATS) - 1;
  if (invited.length > limit) throw refused({ code: "lobby.too-many-invited", limit });
  const tooSmall = seats !== null && deckSizeProblem(map.deck ?? world.box.deck, terms.rules);
  if (tooSmall) throw refused(tooSmall);
}

function openLobby(world: World, host: Actor, venue: Venue, terms: Terms): Match {
  const { store } = world;
  if (store.matches.openIn(venue.channelId)) throw refused({ code: "lobby.channel-busy" });
  checkTerms(world, host, venue, terms);
  const { name, rules, seats, reliable, houseRules } = terms;
  const solo = isSolo(terms);
  const particulars = {
    hostId: host.userId,
    name,
    rules,
    terms: { seats, reliable, houseRules: solo ? [] : houseRules, ...cardTerms(world, host, terms.map) },
    board: newBoard(world, host, terms.map),
    rated: terms.rated && !solo,
    clock: solo ? null : terms.clock,
    policy: CASUAL,
    tournament: null,
    purpose: null,
  };
  const lobby = createMatch(world, { ...venue, guildId: host.guildId }, particulars, (match) => {
    match.players.push(admit(world, match, host, "host"));
    for (const userId of terms.invited) reserve(world, match, host.userId, userId);
    if (solo) begin(world, match);
  });
  if (isListed(lobby)) callRoleSoon(world, host.guildId);
  return lobby;
}
