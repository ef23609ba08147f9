// Finds a day's puzzle in self-play. It counts its work and never times it, so every host finds the same.

import { apply } from "../../engine/apply.ts";
import { type Dice, pick, seededDice, shuffle } from "../../engine/dice.ts";
import { type Game, handOf } from "../../engine/game.ts";
import { must, range } from "../../engine/lists.ts";
import type { Move } from "../../engine/move.ts";
import { type Order, rollChance } from "../../engine/order.ts";
import { type GameRecord, playOn, replay } from "../../engine/record.ts";
import { withCardsSwapped } from "../../engine/redeal.ts";
import { placesOf, winnersOf } from "../../engine/score.ts";
import { isLastRound } from "../../engine/turn.ts";
import { type SeatView, seatView } from "../../engine/view.ts";
import { type Contract, type GameMap, SEAT_COLOURS } from "../../engine/vocabulary.ts";
import { dayOf } from "../../util/dates.ts";
import { contractsToGo, type Difference, differencesBetween, marginOf } from "../coach/differences.ts";
import { foreseenLine, orderOf } from "../coach/lines.ts";
import { easyOrder } from "../easy.ts";
import { normalChoice } from "../normal.ts";
import { playGame, setUp } from "../simulation.ts";
import { IDEAS, type Idea, ideasIn } from "./ideas.ts";
import { solve, withoutHiddenCards } from "./solve.ts";

export interface Puzzle {
  readonly date: string;
  /** It stops just before its last turn. */
  readonly record: GameRecord;
  readonly solution: readonly Move[];
  readonly idea: Idea;
  /** Someone who picks at random among the options at each step wins once in this many turns. */
  readonly odds: number;
  /** What the solution has over `normal`'s turn. */
  readonly reasons: readonly Difference[];
}

interface Material {
  readonly maps: readonly GameMap[];
  readonly deck: readonly Contract[];
}

type Candidate = Omit<Puzzle, "date" | "idea"> & { readonly ideas: readonly Idea[] };

/** From Monday to Sunday, the `odds` lie between one of these and the next. */
export const WEEKDAY_ODDS = [5, 25, 50, 90, 160, 350, 900, 10_000] as const;
/** After this many games, a puzzle of the day's difficulty will do, whatever its idea. */
const GAMES = 55;
/** After this many, so will the nearest in difficulty. */
const MOST_GAMES = 120;
/** Each game's last rounds are played in this many ways. */
const ENDINGS = 4;
const ENDING_FROM = 2;
const FARTHEST_BEHIND = 16;
const HAND = { least: 2, most: 6 };
const HANDS = 30;
/** In points. If `normal` loses by more, hardly any turn wins. */
const NEAR_MISS = 5;

export function puzzleFor(date: string, material: Material): Puzzle {
  const day = dayOf(date);
  const weekday = weekdayOf(date);
  // Six ideas go round seven days, so each comes to every weekday in turn.
  const wanted = must(IDEAS[((day % IDEAS.length) + IDEAS.length) % IDEAS.length]);
  const [least, most] = [must(WEEKDAY_ODDS[weekday]), must(WEEKDAY_ODDS[weekday + 1])];
  const misfit = ({ odds }: Candidate): number => Math.max(0, Math.log(least / odds), Math.log((odds + 1) / most));
  const demerit = (candidate: Candidate): number => misfit(candidate) * 1000 + IDEAS.indexOf(must(candidate.ideas[0]));
  const dice = seededDice(day);

  let fallback: Candidate | undefined;
  const asPuzzle = ({ ideas, ...candidate }: Candidate): Puzzle => ({
    date,
    ...candidate,
    idea: ideas.includes(wanted) ? wanted : must(ideas[0]),
  });
  for (let games = 1; ; games++) {
    for (const candidate of candidatesIn(material, dice)) {
      if (misfit(candidate) === 0 && candidate.ideas.includes(wanted)) return asPuzzle(candidate);
      if (!fallback || demerit(candidate) < demerit(fallback)) fallback = candidate;
    }
    if (fallback && games >= (misfit(fallback) === 0 ? GAMES : MOST_GAMES)) return asPuzzle(fallback);
  }
}

/** 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

function* candidatesIn({ maps, deck }: Material, dice: Dice): Generator<Candidate> {
  const seats = pick([2, 2, 3, 3, 4], dice);
  const suited = maps.filter(({ players: [fewest, most] = [seats, seats] }) => fewest <= seats && seats <= most);
  const players = range(seats).map(() => "normal" as const);
  const setup = setUp(
    {
      map: pick(
        suited.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
        dice,
      ),
      deck,
      players,
      difficulty: 0,
      seed: 0,
    },
    dice,
  );
  const named = range(seats).map((seat) => ({
    name: must(SEAT_COLOURS[seat]).replace(/^./, (it) => it.toUpperCase()),
  }));
  const { record } = playGame({ ...setup, seats: named }, dice, (view) => normalChoice(view).order);
  const { steps } = replay(record);
  const fork = steps.findIndex(({ before }) => contractsToGo(before) <= ENDING_FROM);
  const from = steps[fork]?.before;
  for (const ending of from ? range(ENDINGS) : []) {
    // The first ending is the game's own. In the others a move is now and then `easy`'s, or a draw.
    const decide = (view: SeatView): Order => {
      const whim = ending === 0 ? -1 : dice(6);
      if (whim === 0 && !view.turn.bonus && view.deckSize > 0) return { seat: view.seat, do: "draw" };
      return whim === 1 ? easyOrder(view) : normalChoice(view).order;
    };
    const { game, moves } = playUntil(must(from), isLastTurn, decide, dice);
    if (isLastTurn(game))
      yield* candidatesAt({ ...record, moves: [...record.moves.slice(0, fork), ...moves] }, game, deck, dice);
  }
}

/** A card that was never played could have been any other such card, so one position is tried with many hands. */
function* candidatesAt(
  record: GameRecord,
  game: Game,
  contracts: readonly Contract[],
  dice: Dice,
): Generator<Candidate> {
  const seat = must(game.turn.seat);
  const [behind, held] = [-marginOf(game, seat), handOf(game, seat).length];
  if (behind <= 0 || behind > FARTHEST_BEHIND || held < HAND.least || held > HAND.most) return;
  const unplayed = [...game.hands.flat(), ...game.deck];
  const margins: number[] = [];
  while (margins.length < HANDS && (margins.length < 4 || margins.some((it) => it <= 0 && it >= -NEAR_MISS))) {
    const swaps = new Map(shuffle(unplayed, dice).map((card, n) => [must(unplayed[n]).id, card]));
    const swapped = (cards: readonly Contract[]): Contract[] => cards.map((card) => swaps.get(card.id) ?? card);
    const dealt = { ...game, hands: game.hands.map(swapped), deck: swapped(game.deck) };
    const obvious = normalOn(withoutHiddenCards(dealt));
    margins.push(marginOf(obvious.game, seat));
    const loses = placesOf(obvious.game)[seat] !== 1 && must(margins.at(-1)) >= -NEAR_MISS;
    const candidate = loses && candidateAt(dealt, obvious.moves, contracts);
    if (candidate) yield { ...candidate, record: { ...record, ...withCardsSwapped(record, swaps) } };
  }
}

function normalOn(game: Game): ReturnType<typeof playUntil> {
  return playUntil(
    game,
    () => false,
    (view) => normalChoice(view).order,
    seededDice(0),
  );
}

function isLastTurn(game: Game): boolean {
  return game.turn.seat === game.companies.length - 1 && isLastRound(game);
}

function playUntil(
  from: Game,
  stopsAt: (game: Game) => boolean,
  decide: (view: SeatView) => Order,
  dice: Dice,
): { game: Game; moves: Move[] } {
  const moves: Move[] = [];
  let game = from;
  while (!game.over && !stopsAt(game) && moves.length < 200) {
    const move = rollChance(game, decide(seatView(game, must(game.turn.seat))), dice);
    const outcome = apply(game, move);
    if (!outcome.ok) throw new Error(`An opponent's move was refused: ${outcome.refusal.code}`);
    moves.push(move);
    game = outcome.game;
  }
  return { game, moves };
}

/** `normal` must lose whether it may draw or not. */
function candidateAt(
  game: Game,
  obvious: readonly Move[],
  contracts: readonly Contract[],
): Omit<Candidate, "record"> | undefined {
  const seat = must(game.turn.seat);
  const solved = solve(game, contracts);
  if (!solved || placesOf(normalOn(game).game)[seat] === 1) return undefined;

  const solution = solved.turn.map(({ order }) => rollChance(game, order, () => 0));
  if (winnersOf(playOn(game, solution).game).join() !== String(seat)) return undefined;
  const view = seatView(withoutHiddenCards(game), seat);
  const [better, other] = [solution.map(orderOf), obvious.map(orderOf)];
  const ideas = ideasIn(view, better, other, solved.needsBonus);
  const reasons = differencesBetween(foreseenLine(view, better), foreseenLine(view, other));
  return ideas.length > 0 ? { solution, ideas, odds: Math.round(1 / solved.chance), reasons } : undefined;
}
