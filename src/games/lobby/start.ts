import { shuffle } from "../../engine/dice.ts";
import { must, range } from "../../engine/lists.ts";
import { FEWEST_SEATS, SOLO_COMPANIES, STARTING_HAND } from "../../engine/numbers.ts";
import { isSolo } from "../../engine/rules.ts";
import { type CityTiles, rollCityTiles, type SeatSetup, startGame } from "../../engine/setup.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import { SEAT_COLOURS } from "../../engine/vocabulary.ts";
import { deckSizeProblem } from "../../formats/map-checks.ts";
import type { Match } from "../../store/match.ts";
import type { Address } from "../../store/outbox.ts";
import { keepAlive } from "../clocks/idle.ts";
import { callMover, withToken } from "../play/turn-order.ts";
import { refused } from "../refusals.ts";
import { finishAtOnce } from "../results/ending.ts";
import { isDecided } from "../seats/forfeits.ts";
import type { World } from "../world.ts";

type Particulars = Pick<
  Match,
  "hostId" | "name" | "rules" | "board" | "rated" | "clock" | "policy" | "tournament" | "players"
>;

export function newMatch({ store, now }: World, { guildId, channelId }: Address, particulars: Particulars): Match {
  return store.matches.add({
    ...particulars,
    guildId,
    channelId,
    status: "lobby",
    pause: null,
    version: 0,
    progress: { turn: 0, round: 1, seat: 0, moves: 0, turnBegan: 0, announced: 0, timedOut: false },
    timer: null,
    postId: null,
    nudgedAt: null,
    createdAt: now(),
  });
}

export function shuffleSeats({ dice }: World, match: Match): void {
  if (match.players.length < FEWEST_SEATS) throw refused({ code: "lobby.too-few" });
  match.players = shuffle(match.players, dice);
}

/** Deals and calls the first player. A tournament passes `cityTiles`, so that all its tables get the same. */
export function begin(world: World, match: Match, cityTiles?: CityTiles): void {
  const { store, dice } = world;
  const map = store.maps.get(match.board);
  const seats = seatsOf(match);
  const deck = shuffle(map.deck ?? world.box.deck, dice);
  // Solo ends after its rounds, so its deck only has to cover the deal.
  const tooSmall = deckSizeProblem(deck, seats.length, isSolo(match) ? seats.length * STARTING_HAND : undefined);
  if (tooSmall) throw refused(tooSmall);

  const { tiles, spare } = cityTiles ?? rollCityTiles(map, dice);
  const game = withToken(world, startGame({ rules: match.rules, map, seats, tiles, spare, deck }));
  store.states.begin({ matchId: match.id, tiles, spare, deck });
  store.states.save(match, { current: game, turnStart: game });
  match.status = "playing";
  match.version++;
  keepAlive(world, match);
  if (isDecided(match)) finishAtOnce(world, match, "walkover");
  else callMover(world, match, game);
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
