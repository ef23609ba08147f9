import { must } from "../engine/lists.ts";
import { makeRules } from "../engine/rules.ts";
import { scoresOf } from "../engine/score.ts";
import type { CityTiles } from "../engine/setup.ts";
import type { Seat } from "../engine/vocabulary.ts";
import type { Match, Player, TableRef } from "../store/match.ts";
import type { News } from "../store/news.ts";
import type { Address } from "../store/outbox.ts";
import type { SeatOutcome } from "../store/tournaments.ts";
import { callTime } from "./clocks/overtime.ts";
import { emit } from "./events.ts";
import { begin, newMatch } from "./lobby/start.ts";
import { changeMatch } from "./matches.ts";
import { supervised } from "./policy.ts";
import { cancel } from "./results/ending.ts";
import { isForfeit, isLost, placingsOf } from "./results/placing.ts";
import { newPerson } from "./seats/players.ts";
import { checkSubstitute, substitute } from "./seats/substitutes.ts";
import type { GameView } from "./views.ts";
import { viewOf } from "./views.ts";
import type { Someone, World } from "./world.ts";

// What a competition may do to the games that it seats. Its own door has checked who asked.

export interface TableGame extends Pick<Match, "name" | "board" | "clock"> {
  readonly table: TableRef;
  readonly cityTiles: CityTiles;
  readonly allowance: number;
  /** In turn order. */
  readonly people: readonly { readonly userId: string | null; readonly name: string; readonly dropped: boolean }[];
}

/** Starts a rated game, and returns its id. */
export function startTable(world: World, address: Address, game: TableGame): number {
  const match = newMatch(world, address, {
    hostId: null,
    name: game.name,
    rules: makeRules(),
    board: game.board,
    rated: true,
    clock: game.clock,
    policy: supervised(game.allowance),
    tournament: game.table,
    players: game.people.map(
      ({ userId, name, dropped }): Player => ({
        ...newPerson(userId, name),
        presence: dropped ? "resigned" : "seated",
      }),
    ),
  });
  begin(world, match, game.cityTiles);
  world.store.matches.save(match);
  return match.id;
}

export function tableGame(world: World, id: number | null): GameView | undefined {
  const match = id === null ? undefined : world.store.matches.get(id);
  return match && viewOf(world, match, null);
}

export function giveSeat(world: World, id: number, seat: Seat, { userId, name }: Someone): void {
  changeMatch(world, id, (match) => {
    checkSubstitute(world, match, seat, userId);
    substitute(world, match, seat, userId, name);
  });
}

export function setAllowance(world: World, id: number, allowance: number): void {
  changeMatch(world, id, (match) => {
    match.policy = { ...match.policy, allowance };
  });
}

export function startOvertime(world: World, id: number): void {
  changeMatch(world, id, (match) => callTime(world, match));
}

export function cancelTable(world: World, id: number, news: News | null): void {
  changeMatch(world, id, (match) => cancel(world, match, news));
}

/** How each seat did. Without a result, those who did not give up are tied. */
export function tableOutcome({ store }: World, id: number): (SeatOutcome & { vanished: boolean })[] {
  const match = must(store.matches.get(id), "game");
  const game = match.status === "over" ? store.states.load(match).current : undefined;
  const places = game && placingsOf(match, game);
  const scores = game && scoresOf(game);
  return match.players.map((player, seat) => ({
    place: places?.[seat] ?? (isLost(match, player) ? match.players.length : 1),
    score: scores?.[seat]?.total ?? 0,
    forfeit: isForfeit(match, player),
    vanished: isLost(match, player) && player.presence !== "resigned",
  }));
}

export function correctPlaces(world: World, id: number, seat: Seat, places: readonly number[]): void {
  const { results, matches } = world.store;
  const { players, guildId } = must(matches.get(id), "game");
  for (const result of results.ofMatch(id)) {
    // Others who forfeited or were replaced stay last.
    if (result.score === null && !(result.seat === seat && players.some((it) => it.userId === result.userId))) continue;
    const place = must(places[result.seat]);
    results.save({ ...result, place, won: place === 1 });
  }
  emit(world, { type: "corrected", matchId: id, guildId });
}
