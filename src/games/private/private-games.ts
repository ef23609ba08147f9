import type { Level } from "../../ai/levels.ts";
import { rulesFor } from "../../engine/house-rules.ts";
import { isSolo } from "../../engine/rules.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { noChannel } from "../../store/address.ts";
import { startWithSeated } from "../lobby/filling.ts";
import { cancelLobby, seatOpponent, USUAL_DIFFICULTY } from "../lobby/lobby.ts";
import type { NewGame } from "../lobby/new-game.ts";
import { begin } from "../lobby/start.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { createMatch } from "../match/change.ts";
import { PRIVATE } from "../match/policy.ts";
import type { LobbyTerms, Match, Player, Purpose } from "../match/types.ts";
import { refused } from "../refusals.ts";
import { admit } from "../seats/admission.ts";
import { chooseMap } from "../servers/maps.ts";
import type { Actor, World } from "../world.ts";

export const MOST_PRIVATE_GAMES = 5;

export interface NewPrivateGame extends Pick<NewGame, "name" | "map" | "mode" | "houseRules"> {
  /** With opponents it starts at once. Without, it waits for them in a lobby. */
  readonly opponents?: readonly Pick<Player, "level" | "difficulty">[];
}

type Particulars = Pick<Match, "name" | "rules"> & {
  /** In turn order, with null for the host's own seat. */
  readonly seats: readonly (Player | null)[];
  readonly map: GameMap;
  readonly purpose: Purpose;
  readonly terms?: Partial<LobbyTerms>;
};

/** One person against AIs, or solo, with no channel. */
export function newPrivateGame(world: World, host: Actor, game: NewPrivateGame): GameView {
  const { name = null, mode = "standard", opponents = [], houseRules = [] } = game;
  const rules = rulesFor(mode, 0, houseRules);
  const particulars = { name, rules, map: chooseMap(world, host, game.map), seats: [null], terms: { houseRules } };
  return openPrivately(world, host, { ...particulars, purpose: { kind: "game" } }, (match) => {
    if (isSolo(match)) return begin(world, match);
    for (const { level, difficulty } of opponents) if (level) seatOpponent(world, match, level, difficulty);
    if (match.players.length > 1) startWithSeated(world, match);
  });
}

/** A game against one AI, or solo. One like it that is still in its first round is given again, as a tap may come twice. */
export function playAtOnce(world: World, host: Actor, opposition: Level | "solo"): GameView {
  const isAlike = (match: Match): boolean =>
    opposition === "solo" ? isSolo(match) : match.players.flatMap(({ level }) => level ?? []).join() === opposition;
  const fresh = privateGamesOf(world, host).find(
    (it) => it.purpose?.kind === "game" && it.status === "playing" && it.progress.round === 1 && isAlike(it),
  );
  if (fresh) return viewOf(world, fresh, host.userId);
  return newPrivateGame(
    world,
    host,
    opposition === "solo" ? { mode: "solo" } : { opponents: [{ level: opposition, difficulty: USUAL_DIFFICULTY }] },
  );
}

/** Stores a private game, as `prepare` leaves it. */
export function openPrivately(
  world: World,
  host: Actor,
  { map, seats, ...particulars }: Particulars,
  prepare: (match: Match) => void,
): GameView {
  const { store } = world;
  // A set-up that was left halfway would take a place for ever.
  for (const { id, status } of privateGamesOf(world, host)) if (status === "lobby") cancelLobby(world, host, id);
  if (privateGamesOf(world, host).length >= MOST_PRIVATE_GAMES) {
    throw refused({ code: "private.too-many", limit: MOST_PRIVATE_GAMES });
  }
  const settings = {
    hostId: host.userId,
    board: store.maps.keep(map),
    rated: false,
    clock: null,
    policy: PRIVATE,
    tournament: null,
  };
  const game = createMatch(world, noChannel(host.guildId), { ...particulars, ...settings }, (match) => {
    match.players = seats.map((opponent) => opponent ?? admit(world, match, host, "host"));
    prepare(match);
  });
  return viewOf(world, game, host.userId);
}

export function privateGamesOf({ store }: World, { userId, guildId }: Actor): Match[] {
  return store.matches.openOf(userId, guildId).filter(({ purpose }) => purpose);
}
