import { boardOf } from "../../engine/board.ts";
import { companyOf, type Position } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import type { Lay } from "../../engine/move.ts";
import type { GameMap, Hex, Seat } from "../../engine/vocabulary.ts";
import { Denial } from "../../text/denial.ts";
import { withoutDetails } from "../../text/matching.ts";
import { say } from "../../text/phrase.ts";
import { fold } from "../../util/strings.ts";
import { findHex } from "./cities.ts";

const LONGEST_CITY_IN_WORDS = 5;

/** Reads `Kiel, G4, Hamburg`, `h3>g4>g5` or `New York → P10 Q10` as hexes. */
export function readPath(map: GameMap, typed: string): Hex[] {
  const names = new Map(Object.entries(map.cities).map(([hex, name]) => [fold(name), hex]));
  const words = withoutDetails(typed)
    .split(/(?:[\s,;>→⇒➡➔=/–—-]|\uFE0F)+/u)
    .filter(Boolean);
  const path: Hex[] = [];
  while (words.length > 0) {
    // A city's name may be several words, so the longest run that spells one is taken first.
    let length = Math.min(words.length, LONGEST_CITY_IN_WORDS);
    while (length > 1 && !names.has(fold(words.slice(0, length).join("")))) length--;
    const name = words.splice(0, length).join("");
    path.push(names.get(fold(name)) ?? findHex(map, name));
  }
  return path;
}

/**
 * The tiles along a path. It runs from a city, or from the open end, to the hex that the last tile points at.
 * With an unfinished link it may leave out the open end, or repeat tiles that are already laid.
 */
export function tilesAlong(position: Position, seat: Seat, path: readonly Hex[]): Lay[] {
  const { map } = position;
  const { unfinished } = companyOf(position, seat);
  const openEnd = unfinished.at(-1);
  let hexes = [...path];
  if (openEnd) {
    const laid = [must(unfinished[0]).from, ...unfinished.map(({ hex }) => hex)];
    const repeated = path.indexOf(openEnd.hex) + 1;
    if (repeated > 0 && path.slice(0, repeated).join() === laid.slice(-repeated).join()) hexes = path.slice(repeated);
    if (hexes[0] === openEnd.to) hexes.unshift(openEnd.hex);
    else hexes = [...path];
  }
  const tiles = hexes.slice(1, -1).flatMap((hex, n): Lay[] => {
    return boardOf(map).at.get(hex)?.place ? [] : [{ lay: hex, from: must(hexes[n]), to: must(hexes[n + 2]) }];
  });
  if (tiles.length === 0) throw new Denial(say("typed.path-short"));
  return tiles;
}
