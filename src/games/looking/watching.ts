// Games as they are seen from beside the table.

import { contractsToGo } from "../../ai/coach/differences.ts";
import { isSolo } from "../../engine/rules.ts";
import { scoresOf } from "../../engine/score.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { PublicView } from "../../engine/view.ts";
import type { GameMap, Hex, Seat } from "../../engine/vocabulary.ts";
import { maySee } from "../match/audience.ts";
import { isUnderWay } from "../match/status.ts";
import type { Match, Place, Purpose } from "../match/types.ts";
import type { Viewer, World } from "../world.ts";
import { startPosition } from "./live-view.ts";
import { type LogEntry, logOf } from "./record.ts";
import { type BoardView, boardViewOf, type GameView, viewOf } from "./views.ts";

export const WATCHED_PER_PAGE = 6;
/** Only the games that have come furthest are opened to see how close they are. */
const MOST_WEIGHED = 50;
/** An ending is close when the leader needs at most so many contracts, and leads by at most so many points. */
const CLOSE = { contracts: 3, points: 8 };

export interface Watchable {
  readonly game: GameView;
  readonly scores: readonly number[];
  readonly appeal: "final" | "close" | null;
}

export interface WatchList {
  readonly games: readonly Watchable[];
  readonly page: number;
  readonly pages: number;
}

/** The running games that someone may see: finals, then close endings, then those that have come furthest. */
export function watchList(world: World, viewer: Viewer, wanted: number): WatchList {
  const { matches, states, tournaments } = world.store;
  const running = matches
    .openOnServer(viewer.guildId)
    .filter((match) => match.status === "playing" && !match.purpose && maySee(world, viewer, match))
    .toSorted((a, b) => b.progress.round - a.progress.round);
  const gapIn = (match: Match): number | undefined => {
    const position = states.load(match).turnStart;
    if (isSolo(position) || (!isLastRound(position) && contractsToGo(position) > CLOSE.contracts)) return undefined;
    const [first = 0, second = 0] = totalsOf(position).toSorted((a, b) => b - a);
    return first - second <= CLOSE.points ? first - second : undefined;
  };
  const ranked = running
    .map((match, n) => {
      if (match.tournament && tournaments.table(match.tournament.tableId)?.final)
        return { match, appeal: "final" as const, rank: -1 };
      const gap = n < MOST_WEIGHED ? gapIn(match) : undefined;
      return { match, appeal: gap === undefined ? null : ("close" as const), rank: gap ?? CLOSE.points + 1 };
    })
    .toSorted((a, b) => a.rank - b.rank);
  const pages = Math.max(1, Math.ceil(ranked.length / WATCHED_PER_PAGE));
  const page = Math.max(0, Math.min(pages - 1, wanted));
  const games = ranked.slice(page * WATCHED_PER_PAGE, (page + 1) * WATCHED_PER_PAGE).map(({ match, appeal }) => {
    return { game: viewOf(world, match, viewer.userId), scores: totalsOf(states.load(match).turnStart), appeal };
  });
  return { games, page, pages };
}

/** Enough of a game for a board the size of a stamp. */
export interface Sketch {
  readonly map: GameMap;
  readonly round: number;
  /** Null once it has ended. */
  readonly mover: Seat | null;
  readonly scores: readonly number[];
  readonly lines: readonly { readonly seat: Seat; readonly hexes: readonly Hex[] }[];
  readonly factories: readonly { readonly seat: Seat; readonly city: Hex }[];
}

export function sketchOf({ store }: World, id: number): Sketch | undefined {
  const match = store.matches.get(id);
  if (!match || match.version === 0) return undefined;
  const position = store.states.load(match).turnStart;
  return {
    map: bareMap(position.map),
    round: position.turn.round,
    mover: isUnderWay(match) ? position.turn.seat : null,
    scores: totalsOf(position),
    lines: position.links.map(({ seat, from, to, tiles }) => {
      const hexes = tiles.map(({ hex }) => hex);
      return { seat, hexes: [from, ...hexes, to] };
    }),
    factories: position.factories.map(({ seat, city }) => ({ seat, city })),
  };
}

/** What decides whether a game may be shown outside its server. */
export interface Exposure {
  readonly game: GameView;
  /** Null for a private game. */
  readonly place: Place | null;
  readonly purpose: Purpose | null;
  /** Everyone who has had a seat in it, and can still be asked. */
  readonly people: readonly string[];
  /** Someone else had one, and has had their data erased. */
  readonly hasErased: boolean;
  readonly hasBegun: boolean;
}

export function exposureOf(world: World, id: number): Exposure | undefined {
  const match = world.store.matches.get(id);
  if (!match) return undefined;
  const { channelId, parentId, hidden, purpose } = match;
  const seated = [...match.players, ...world.store.matches.formerPlayers(id)];
  return {
    game: viewOf(world, match, null),
    place: purpose ? null : { channelId, parentId, hidden },
    purpose,
    people: [...new Set(seated.flatMap(({ userId, name }) => (userId && name !== "" ? [userId] : [])))],
    hasErased: seated.some((it) => it.name === "" && !("level" in it && it.level)),
    hasBegun: match.version > 0,
  };
}

/** A whole game so far, as a watcher has seen it. */
export interface Spectacle extends Omit<BoardView, "lastTurn"> {
  readonly start: PublicView;
  readonly log: readonly LogEntry[];
}

export function spectacleOf(world: World, id: number): Spectacle | undefined {
  const match = world.store.matches.get(id);
  if (!match || match.version === 0) return undefined;
  // The host is who can find a private game. Neither the start nor the log depends on who asks.
  const viewer = { guildId: match.guildId, userId: match.hostId, sees: () => true };
  return { ...boardViewOf(world, match, null), start: startPosition(world, viewer, id), log: logOf(world, viewer, id) };
}

/** Only what is drawn. It names each field, so that credits, notes and cards stay out. */
export function bareMap({ format, id, name, terrain, cities, rivers }: GameMap): GameMap {
  return { format, id, name, terrain, cities, rivers };
}

function totalsOf(position: Parameters<typeof scoresOf>[0]): number[] {
  return scoresOf(position).map(({ total }) => total);
}
