import type { Level } from "../../ai/levels.ts";
import { rulesFor } from "../../engine/house-rules.ts";
import { range } from "../../engine/lists.ts";
import { FEWEST_SEATS } from "../../engine/numbers.ts";
import { isSolo } from "../../engine/rules.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { noChannel } from "../../store/address.ts";
import { startWithSeated } from "../lobby/filling.ts";
import { cancelLobby, seatOpponent, USUAL_DIFFICULTY } from "../lobby/lobby.ts";
import type { NewGame } from "../lobby/new-game.ts";
import { begin } from "../lobby/start.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { cardTerms, equipped, newBoard } from "../maps/cards.ts";
import { chooseMap, offeredAs } from "../maps/catalogue.ts";
import { findSoundDraft } from "../maps/drafts.ts";
import { createMatch } from "../match/change.ts";
import { PRIVATE } from "../match/policy.ts";
import type { LobbyTerms, Match, Player, Purpose } from "../match/types.ts";
import { refused } from "../refusals.ts";
import { admit } from "../seats/admission.ts";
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
  return openOn(world, host, chooseMap(world, host, game.map), game);
}

/** A game on one of the host's drafts, against as few `normal` as it is made for. */
export function playDraft(world: World, host: Actor, id: number): GameView {
  const { map } = findSoundDraft(world, host, id);
  const board = newBoard(world, host, map);
  const fresh = freshGame(world, host, (match) => match.board === board);
  const seats = Math.max(FEWEST_SEATS, map.players?.[0] ?? 0);
  const opponents = range(seats - 1).map(() => ({ level: "normal", difficulty: USUAL_DIFFICULTY }) as const);
  return fresh ?? openOn(world, host, map, { opponents });
}

/** One that is still in its first round is given again, as a tap may come twice. */
function freshGame(world: World, host: Actor, isAlike: (match: Match) => boolean): GameView | undefined {
  const fresh = privateGamesOf(world, host).find(
    (it) => it.purpose?.kind === "game" && it.status === "playing" && it.progress.round === 1 && isAlike(it),
  );
  return fresh && viewOf(world, fresh, host.userId);
}

function openOn(world: World, host: Actor, map: GameMap, game: NewPrivateGame): GameView {
  const { name = null, mode = "standard", opponents = [], houseRules = [] } = game;
  const rules = rulesFor(mode, 0, houseRules);
  const terms = { houseRules, ...cardTerms(world, host, map) };
  const particulars = { name, rules, map: equipped(world, host, map), seats: [null], terms };
  return openPrivately(world, host, { ...particulars, purpose: { kind: "game" } }, (match) => {
    if (isSolo(match)) return begin(world, match);
    for (const { level, difficulty } of opponents) if (level) seatOpponent(world, match, level, difficulty);
    if (match.players.length > 1) startWithSeated(world, match);
  });
}

/** A game against one AI, or solo. */
export function playAtOnce(world: World, host: Actor, opposition: Level | "solo"): GameView {
  const isAlike = (match: Match): boolean =>
    opposition === "solo" ? isSolo(match) : match.players.flatMap(({ level }) => level ?? []).join() === opposition;
  const isOffered = ({ board }: Match): boolean => offeredAs(world, host, world.store.maps.get(board)) !== undefined;
  const fresh = freshGame(world, host, (match) => isAlike(match) && isOffered(match));
  if (fresh) return fresh;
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
  particulars: Particulars,
  prepare: (match: Match) => void,
): GameView {
  // A set-up that was left halfway would take a place for ever.
  for (const { id, status } of privateGamesOf(world, host)) if (status === "lobby") cancelLobby(world, host, id);
  if (privateGamesOf(world, host).length >= MOST_PRIVATE_GAMES) {
    throw refused({ code: "private.too-many", limit: MOST_PRIVATE_GAMES });
  }
  return storePrivately(world, host, particulars, prepare);
}

/** The same, outside the limit. */
export function storePrivately(
  world: World,
  host: Actor,
  { map, seats, ...particulars }: Particulars,
  prepare: (match: Match) => void,
): GameView {
  const { store } = world;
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
  return store.matches.openOf(userId, guildId).filter(({ purpose }) => purpose && purpose.kind !== "puzzle");
}
