import { apply } from "../engine/apply.ts";
import { type Dice, pick, seededDice, shuffle } from "../engine/dice.ts";
import type { Game } from "../engine/game.ts";
import { type HouseRules, rulesFor } from "../engine/house-rules.ts";
import { must } from "../engine/lists.ts";
import type { Move } from "../engine/move.ts";
import { type Order, rollChance } from "../engine/order.ts";
import type { GameRecord } from "../engine/record.ts";
import { rollCityTiles, type Setup, startGame } from "../engine/setup.ts";
import { drawToken } from "../engine/turn.ts";
import { type SeatView, seatView } from "../engine/view.ts";
import type { Contract, GameMap } from "../engine/vocabulary.ts";
import choose from "./choose.ts";
import type { Strategy } from "./levels.ts";

/** A game that is still going after this many rounds is reported as unfinished. */
const LONGEST_GAME = 200;

export interface Fixture {
  readonly map: GameMap;
  readonly deck: readonly Contract[];
  /** In turn order. */
  readonly players: readonly Strategy[];
  readonly difficulty: number;
  readonly seed: number;
  readonly houseRules?: HouseRules;
}

export interface Played {
  readonly record: GameRecord;
  readonly game: Game;
}

/** Plays one game between opponents. The same fixture always gives the same game. */
export default function simulate(fixture: Fixture): Played {
  const dice = seededDice(fixture.seed);
  const setup = setUp(fixture, dice);
  const contracts = setup.deck.toSorted((a, b) => a.id - b.id);
  return playGame(setup, dice, (view, seed) => {
    return choose({ player: must(fixture.players[view.seat]), view, contracts, seed }).order;
  });
}

export function setUp({ map, deck, players, difficulty, houseRules }: Fixture, dice: Dice): Setup {
  const seats = players.map((name) => (name === "automa" ? { name, automa: { difficulty } } : { name }));
  const rules = rulesFor("standard", players.length, houseRules);
  return { rules, map, seats, ...rollCityTiles(map, dice), deck: shuffle(map.deck ?? deck, dice) };
}

export function playGame(
  setup: Setup,
  dice: Dice,
  decide: (view: SeatView, seed: number) => Order,
  mostRounds = LONGEST_GAME,
): Played {
  let game = startGame(setup);
  const moves: Move[] = [];
  while (!game.over && game.turn.round <= mostRounds) {
    const ready = game.turn.seat === null ? drawToken(game, pick(game.bag, dice)) : game;
    const order = decide(seatView(ready, must(ready.turn.seat)), dice(2 ** 31));
    const move = rollChance(ready, order, dice);
    const outcome = apply(ready, move);
    if (!outcome.ok) throw new Error(`An opponent's move was refused: ${JSON.stringify([move, outcome.refusal])}`);
    game = outcome.game;
    moves.push(move);
  }
  return { record: { ...setup, moves }, game };
}
