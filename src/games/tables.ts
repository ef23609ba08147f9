import type { HouseRules } from "../engine/house-rules.ts";
import { must } from "../engine/lists.ts";
import { makeRules } from "../engine/rules.ts";
import type { CityTiles } from "../engine/setup.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { callTime } from "./clocks/overtime.ts";
import { begin } from "./lobby/start.ts";
import type { GameView } from "./looking/views.ts";
import { viewOf } from "./looking/views.ts";
import type { Site } from "./match/change.ts";
import { changeMatch, createMatch } from "./match/change.ts";
import { CASUAL, supervised } from "./match/policy.ts";
import type { Match, Player, TableRef } from "./match/types.ts";
import type { News } from "./posts/news.ts";
import { tell } from "./posts/telling.ts";
import { cancel, finishAtOnce } from "./results/ending.ts";
import { correctFacts, factsOf } from "./results/facts.ts";
import type { Placing } from "./results/placing.ts";
import { placingOf } from "./results/placing.ts";
import type { Correction, GameFacts, SeatResult } from "./results/types.ts";
import { admit } from "./seats/admission.ts";
import { hasHeldSeat } from "./seats/former-players.ts";
import { newPerson } from "./seats/players.ts";
import { giveUp } from "./seats/resigning.ts";
import { substitute } from "./seats/substitutes.ts";
import type { Someone, World } from "./world.ts";

// What a competition may do to the games that it seats. Its own door has checked who asked.

export interface TableGame extends Pick<Match, "name" | "board" | "clock"> {
  readonly table: TableRef;
  readonly cityTiles: CityTiles;
  readonly allowance: number;
  readonly houseRules: HouseRules;
  /** In turn order. */
  readonly people: readonly { readonly userId: string | null; readonly name: string; readonly dropped: boolean }[];
}

/** Starts a rated game, and returns its id. */
export function startTable(world: World, address: Site, game: TableGame): number {
  const particulars = {
    hostId: null,
    name: game.name,
    rules: makeRules(game.people.length),
    terms: { houseRules: game.houseRules },
    board: game.board,
    rated: true,
    clock: game.clock,
    policy: supervised(game.allowance),
    tournament: game.table,
    purpose: null,
  };
  return createMatch(world, address, particulars, (match) => {
    match.players = game.people.map(({ userId, name, dropped }): Player => {
      const player =
        userId && !dropped ? admit(world, match, { userId, name }, "competition") : newPerson(userId, name);
      return dropped ? { ...player, presence: "resigned", forfeit: "dropped" } : player;
    });
    begin(world, match, game.cityTiles);
  }).id;
}

export function tableGame(world: World, id: number | null): GameView | undefined {
  const match = id === null ? undefined : world.store.matches.get(id);
  return match && viewOf(world, match, null);
}

export function giveSeat(world: World, id: number, seat: Seat, someone: Someone): void {
  changeMatch(world, id, (match) => {
    substitute(world, match, seat, someone, "competition");
  });
}

export function takeSeatAway(world: World, id: number, seat: Seat, why: "resigned" | "dropped"): void {
  changeMatch(world, id, (match) => giveUp(world, match, [seat], why));
}

export function setAllowance(world: World, id: number, allowance: number): void {
  changeMatch(world, id, (match) => {
    match.policy = { ...match.policy, allowance };
  });
}

export function startOvertime(world: World, id: number): void {
  changeMatch(world, id, (match) => callTime(world, match));
}

/** Scores a game as it stands. One that is too damaged for that has no result. */
export function stopTable(world: World, id: number): void {
  try {
    changeMatch(world, id, (match) => finishAtOnce(world, match, "deadline"));
  } catch (error) {
    world.log.error({ err: error, matchId: id }, "a table could not be scored");
    changeMatch(world, id, (match) => cancel(world, match, { code: "news.table-void" }));
  }
}

/**
 * The competition is over for a running game. Nobody may void a game that they have sat in, so unless someone else
 * called it off, it goes on as an ordinary rated one.
 */
export function releaseTable(world: World, id: number, calledOff: { userId: string; news: News } | null): void {
  changeMatch(world, id, (match) => {
    if (calledOff && !hasHeldSeat(world, match, calledOff.userId)) return cancel(world, match, calledOff.news);
    match.policy = { ...CASUAL, limited: false };
    match.tournament = null;
    tell(world, match, { code: "news.table-goes-on" });
  });
}

/** A finished game's placing. If it was cancelled, all who had not forfeited are tied. */
export function tablePlacing(world: World, id: number): Placing {
  const match = must(world.store.matches.get(id), "game");
  return match.status === "over"
    ? placingOf(factsOf(world, match))
    : tiedPlacing(match.players.map(({ forfeit }) => forfeit !== null));
}

export function tiedPlacing(forfeits: readonly boolean[]): Placing {
  return placingOf(
    unplayedFacts(
      forfeits.map((forfeit) => ({ place: 1, score: 0, forfeit })),
      [],
    ),
  );
}

/** Corrects a table. If its game was played, ratings and stats follow; otherwise `outcome` is all there is. */
export function correctTable(
  world: World,
  id: number | null,
  outcome: readonly SeatResult[],
  correction: Correction,
): Placing {
  const match = id === null ? undefined : world.store.matches.get(id);
  return match?.status === "over"
    ? correctFacts(world, match, (made) => [...made, correction])
    : placingOf(unplayedFacts(outcome, [correction]));
}

/** Takes back a table's latest correction. `previous` is what it replaced, for a table whose game was not played. */
export function restoreTable(
  world: World,
  id: number | null,
  previous: readonly SeatResult[] | null,
): readonly SeatResult[] {
  const match = id === null ? undefined : world.store.matches.get(id);
  if (match?.status !== "over") return must(previous, "outcome");
  return correctFacts(world, match, (made) => made.slice(0, -1)).seats;
}

function unplayedFacts(outcome: readonly SeatResult[], corrections: readonly Correction[]): GameFacts {
  const seats = outcome.map(({ place, score, forfeit }) => ({ rank: place, score, forfeit }));
  return { ending: "deadline", round: 0, seats, corrections };
}
