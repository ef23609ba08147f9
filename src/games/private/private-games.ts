import { rulesFor } from "../../engine/house-rules.ts";
import { isSolo } from "../../engine/rules.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { noChannel } from "../../store/address.ts";
import { addOpponent, cancelLobby, start } from "../lobby/lobby.ts";
import type { NewGame } from "../lobby/new-game.ts";
import { begin, newMatch } from "../lobby/start.ts";
import type { GameView } from "../looking/views.ts";
import { gameWithId, viewOf } from "../looking/views.ts";
import { PRIVATE } from "../match/policy.ts";
import type { LobbyTerms, Match, Player, Purpose } from "../match/types.ts";
import { refused } from "../refusals.ts";
import { newPerson } from "../seats/players.ts";
import { chooseMap } from "../servers/maps.ts";
import type { Actor, World } from "../world.ts";

export const MOST_PRIVATE_GAMES = 5;

export interface NewPrivateGame extends Pick<NewGame, "name" | "map" | "mode" | "houseRules"> {
  /** With opponents it starts at once. Without, it waits for them in a lobby. */
  readonly opponents?: readonly Pick<Player, "level" | "difficulty">[];
}

type Particulars = Pick<Match, "name" | "rules" | "players"> & {
  readonly map: GameMap;
  readonly purpose: Purpose;
  readonly terms?: Partial<LobbyTerms>;
};

/** One person against AIs, or solo, with no channel. */
export function newPrivateGame(world: World, host: Actor, game: NewPrivateGame): GameView {
  const { name = null, mode = "standard", opponents = [], houseRules = [] } = game;
  const rules = rulesFor(mode, 0, houseRules);
  const particulars = {
    name,
    rules,
    map: chooseMap(world, host, game.map),
    players: [newPerson(host.userId, host.name)],
  };
  return world.store.transaction(() => {
    const { id } = openPrivately(
      world,
      host,
      { ...particulars, purpose: { kind: "game" }, terms: { houseRules } },
      (match) => {
        if (isSolo(match)) begin(world, match);
      },
    );
    for (const { level, difficulty } of opponents) if (level) addOpponent(world, host, id, level, difficulty);
    if (opponents.some(({ level }) => level)) start(world, host, id);
    return gameWithId(world, host, id);
  });
}

/** Stores a private game, as `prepare` leaves it. */
export function openPrivately(
  world: World,
  host: Actor,
  { map, ...particulars }: Particulars,
  prepare: (match: Match) => void,
): GameView {
  const { store } = world;
  return store.transaction(() => {
    // A set-up that was left halfway would take a place for ever.
    for (const { id, status } of privateGamesOf(world, host)) if (status === "lobby") cancelLobby(world, host, id);
    if (privateGamesOf(world, host).length >= MOST_PRIVATE_GAMES) {
      throw refused({ code: "private.too-many", limit: MOST_PRIVATE_GAMES });
    }
    const match = newMatch(world, noChannel(host.guildId), {
      ...particulars,
      hostId: host.userId,
      board: store.maps.keep(map),
      rated: false,
      clock: null,
      policy: PRIVATE,
      tournament: null,
    });
    prepare(match);
    store.matches.save(match);
    return viewOf(world, match, host.userId);
  });
}

export function privateGamesOf({ store }: World, { userId, guildId }: Actor): Match[] {
  return store.matches.openOf(userId, guildId).filter(({ purpose }) => purpose);
}
