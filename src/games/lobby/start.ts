import { shuffle } from "../../engine/dice.ts";
import type { Game } from "../../engine/game.ts";
import { rulesFor } from "../../engine/house-rules.ts";
import { count, must, range } from "../../engine/lists.ts";
import type { Move } from "../../engine/move.ts";
import { SOLO_COMPANIES } from "../../engine/numbers.ts";
import { playOn } from "../../engine/record.ts";
import { isSolo } from "../../engine/rules.ts";
import { type CityTiles, rollCityTiles, type SeatSetup, startGame } from "../../engine/setup.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import { SEAT_COLOURS } from "../../engine/vocabulary.ts";
import { deckSizeProblem } from "../../formats/map-checks.ts";
import type { Match } from "../match/types.ts";
import { callMover, withToken } from "../play/turn-order.ts";
import type { Snapshots } from "../play/types.ts";
import type { Deal } from "../private/types.ts";
import { refused } from "../refusals.ts";
import { isDecided } from "../seats/players.ts";
import type { World } from "../world.ts";

/** Deals and calls the first player. What `given` leaves out is rolled, and `moves` have been made already. */
export function begin(world: World, match: Match, given?: Deal | CityTiles, moves: readonly Move[] = []): void {
  const { states } = world.store;
  // Try it goes on by the rules of the game that it is from.
  if (match.purpose?.kind !== "trial")
    match.rules = rulesFor(match.rules.mode, match.players.length, match.terms.houseRules);
  const { tiles, spare, deck } = given && "deck" in given ? given : { ...rollDeal(world, match), ...given };
  const map = world.store.maps.get(match.board);
  const start = startGame({ rules: match.rules, map, seats: seatsOf(match), tiles, spare, deck });
  const { current, turnStart } = playedIn(world, match, withToken(world, start), moves);
  states.begin({ matchId: match.id, tiles, spare, deck });
  states.save(match, { current, turnStart });
  match.status = "playing";
  if (!isDecided(match)) callMover(world, match, current);
}

function rollDeal({ store, box, dice }: World, match: Match): Deal {
  const map = store.maps.get(match.board);
  const deck = shuffle(map.deck ?? box.deck, dice);
  const tooSmall = deckSizeProblem(deck, match.rules);
  if (tooSmall) throw refused(tooSmall);
  return { ...rollCityTiles(map, dice), deck };
}

/** Logs moves that were made elsewhere as this game's own, and brings its progress up to them. */
function playedIn({ store }: World, match: Match, start: Game, moves: readonly Move[]): Snapshots {
  if (moves.length === 0) return { current: start, turnStart: start };
  const { steps, game, refusal } = playOn(start, moves);
  if (refusal) throw new Error(`A move no longer stands: ${refusal.code}`);
  for (const [number, { before, move, event }] of steps.entries()) {
    const logged = { number, round: before.turn.round, move, event, automatic: false, headingBefore: null };
    store.states.record({ ...logged, matchId: match.id });
  }
  const { number: turn, round, seat } = game.turn;
  const turnBegan = count(steps, ({ before }) => before.turn.number < turn);
  match.progress = { ...match.progress, turn, round, seat: must(seat), moves: steps.length, turnBegan };
  for (const player of match.players) player.seenMoves = turnBegan;
  return { current: game, turnStart: steps[turnBegan]?.before ?? game };
}

export function seatsOf({ rules, players }: Match): SeatSetup[] {
  if (isSolo({ rules })) return range(SOLO_COMPANIES).map((seat) => ({ name: colourName(seat) }));
  return players.map(({ name, level, difficulty }, seat) => ({
    name: name === "" ? colourName(seat) : name,
    ...(level === "automa" && { automa: { difficulty } }),
  }));
}

/** What a record calls a seat that has no name. */
function colourName(seat: Seat): string {
  return must(SEAT_COLOURS[seat]).replace(/^./, (letter) => letter.toUpperCase());
}
