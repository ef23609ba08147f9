import type { Event } from "../../engine/event.ts";
import type { Position } from "../../engine/game.ts";
import { groupBy, must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { GameView } from "../../games/index.ts";
import { castOf } from "../../text/games.ts";
import { wordGist } from "../../text/gists.ts";
import { seatIcon } from "../../text/icons.ts";
import { seatName } from "../../text/names.ts";
import { bold, dotted, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import { shorten } from "../../util/strings.ts";
import { type Reading, rowsOf } from "../heights.ts";

/** A longer name would leave no room on its line. */
export const LONGEST_NAME = 16;

/** How much room each player's moves get. */
export interface Room {
  readonly rows: number;
  readonly small: boolean;
}

export function shortName(game: GameView, seat: Seat): Phrase {
  const { map, names } = castOf(game);
  return seatName({ map, names: names.map((it) => (typeof it === "string" ? shorten(it, LONGEST_NAME) : it)) }, seat);
}

/** A line for each seat that moved, with as many of its deeds as there is room for. */
export function summaryLines(game: GameView, events: readonly Event[], room: Room, reading: Reading): Phrase[] {
  const cast = castOf(game);
  const bySeat = [...groupBy(events, ({ seat }) => seat)];
  return (isSolo(game) ? bySeat.toSorted(([a], [b]) => a - b) : bySeat).map(([seat, own]) => {
    const deeds = wordGist(own, cast);
    const briefest = wordGist(own, cast, 0).slice(0, 1);
    const line = (name: Phrase, told: readonly Phrase[]): Phrase => {
      const words = spaced([bold(name), dotted(told)]);
      return room.small ? small(words) : words;
    };
    const shortened = [briefest, ...deeds.map((_, last) => deeds.slice(0, last + 1))];
    const versions = [
      ...shortened.map((told) => line(shortName(game, seat), told)),
      line(seatName(cast, seat), deeds),
      line(seatName(cast, seat), wordGist(own, cast, Infinity)),
    ];
    return versions.findLast((it) => rowsOf(it, reading) <= room.rows) ?? must(versions[0]);
  });
}

/** Whoever has the most contracts, once one turn could bring them to the number that ends the game. */
export function closeToEnding(game: GameView, position: Position, among?: (seat: Seat) => boolean): Phrase | false {
  const { contractsToEnd, actionsPerTurn } = position.rules;
  const lacking = position.companies
    .map(({ fulfilled }, seat) => ({ seat, contracts: contractsToEnd - fulfilled.length }))
    .filter(({ seat }) => among?.(seat) ?? true);
  const contracts = Math.min(...lacking.map((it) => it.contracts));
  const timeIsUp = contracts > 0 && position.turn.round === position.cutOff;
  if (isSolo(game) || contracts > actionsPerTurn || timeIsUp) return false;
  const closest = lacking.filter((it) => it.contracts === contracts).map(({ seat }) => seat);
  // Several names would not fit on the line.
  const facts = { who: spaced(closest.map((seat) => (closest.length > 1 ? seatIcon(seat) : shortName(game, seat)))) };
  return contracts > 0
    ? say("post.close", { ...facts, contracts })
    : say("post.reached", { ...facts, contracts: contractsToEnd });
}
