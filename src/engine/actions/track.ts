import { boardOf, type Cell, cellAt, edgeTowards, isLand, placeOf } from "../board.ts";
import { companyOf, type Game, type Position, type Tile, withCompany } from "../game.ts";
import { count } from "../lists.ts";
import type { Lay, Placement, Swap, TrackMove } from "../move.ts";
import { isLinked, tracksOn } from "../network.ts";
import { TRACKS_PER_HEX } from "../numbers.ts";
import { type Checked, type Outcome, type Refusal, refuse } from "../outcome.ts";
import type { Rules } from "../rules.ts";
import type { Hex, Seat } from "../vocabulary.ts";

type Placed<P> = Checked<{ readonly position: P }>;

export function layTrack(game: Game, { seat, steps }: TrackMove): Outcome {
  if (steps.length < 1 || steps.length > game.rules.placementsPerAction) return refuse({ code: "placement-count" });
  const placed = placeAll(game, seat, steps);
  if (!placed.ok) return placed;
  const price = companyOf(game, seat).money - companyOf(placed.position, seat).money;
  const finished = placed.position.links.slice(game.links.length).map(({ from, to }) => ({ from, to }));
  return { ok: true, game: placed.position, event: { did: "track", seat, steps, price, finished } };
}

/** Makes placements in order. It needs no secret and ignores whose turn it is, so plans and previews use it too. */
export function placeAll<P extends Position>(position: P, seat: Seat, steps: readonly Placement[]): Placed<P> {
  let placed: Placed<P> = { ok: true, position };
  for (const step of steps) {
    placed = place(placed.position, seat, step);
    if (!placed.ok) break;
  }
  return placed;
}

export function place<P extends Position>(position: P, seat: Seat, step: Placement): Placed<P> {
  if ("lay" in step) return lay(position, seat, step);
  return "swap" in step ? swap(position, seat, step) : lift(position, seat, step.lift);
}

export function tilePrice(rules: Rules, cell: Cell, crossing: boolean): number {
  if (crossing) return rules.crossingPrice;
  return cell.terrain === "hill" || cell.terrain === "mountain"
    ? rules.terrainPrice[cell.terrain]
    : rules.terrainPrice.plain;
}

export function trainsLeft(position: Position, seat: Seat): number {
  const unfinished = companyOf(position, seat).unfinished.length > 0 ? 1 : 0;
  return position.rules.trains - count(position.links, (link) => link.seat === seat) - unfinished;
}

function lay<P extends Position>(position: P, seat: Seat, { lay: hex, from, to }: Lay): Placed<P> {
  const { money, unfinished } = companyOf(position, seat);
  const tile = { hex, from, to };
  const openEnd = unfinished.at(-1);
  if (openEnd && (openEnd.to !== hex || openEnd.hex !== from)) {
    return refuse({ code: "extend-unfinished", hex: openEnd.to, from: openEnd.hex });
  }
  const tracks = tracksOn(position, hex);
  const refusal =
    (openEnd ? undefined : checkStart(position, seat, from)) ??
    checkGround(position, tile, tracks) ??
    checkExit(position, tile, tracks, unfinished[0]?.from ?? from);
  if (refusal) return refuse(refusal);

  const cell = cellAt(boardOf(position.map), hex);
  const price = tilePrice(position.rules, cell, tracks.length > 0);
  if (price > money) {
    const ground = tracks.length > 0 ? "crossing" : cell.terrain === "hill" ? "hill" : "mountain";
    return refuse({ code: "track-too-dear", hex, ground, price, money });
  }
  return extend(position, seat, tile, price);
}

function swap<P extends Position>(position: P, seat: Seat, { swap: hex, to }: Swap): Placed<P> {
  const { unfinished } = companyOf(position, seat);
  const openEnd = unfinished.at(-1);
  const lifted = lift(position, seat, hex);
  if (!lifted.ok || !openEnd) return lifted;
  if (openEnd.to === to) return refuse({ code: "swap-changes-nothing", hex });
  const tile = { hex, from: openEnd.from, to };
  const refusal = checkExit(lifted.position, tile, tracksOn(lifted.position, hex), (unfinished[0] ?? openEnd).from);
  return refusal ? refuse(refusal) : extend(lifted.position, seat, tile, 0);
}

function lift<P extends Position>(position: P, seat: Seat, hex: Hex): Placed<P> {
  const { unfinished } = companyOf(position, seat);
  const openEnd = unfinished.at(-1);
  if (!openEnd) return refuse({ code: "no-unfinished-link" });
  if (openEnd.hex !== hex) return refuse({ code: "not-last-tile", hex: openEnd.hex });
  const companies = withCompany(position, seat, { unfinished: unfinished.slice(0, -1) });
  return { ok: true, position: { ...position, companies } };
}

function checkStart(position: Position, seat: Seat, city: Hex): Refusal | undefined {
  if (!boardOf(position.map).at.get(city)?.place) return { code: "start-at-city", hex: city };
  const left = trainsLeft(position, seat);
  if (left < position.rules.trains && !isLinked(position, city, seat)) return { code: "start-on-network", city };
  return left === 0 ? { code: "no-trains" } : undefined;
}

function checkGround(position: Position, { hex, from }: Tile, tracks: readonly Tile[]): Refusal | undefined {
  const cell = boardOf(position.map).at.get(hex);
  if (!cell || cell.terrain === "off") return { code: "cannot-build", hex, ground: "off" };
  if (cell.terrain === "water") return { code: "cannot-build", hex, ground: "water" };
  if (cell.place) return { code: "cannot-build", hex, ground: "city" };
  if (edgeTowards(cell, from) < 0) return { code: "not-neighbours", hex, other: from };
  if (tracks.length >= TRACKS_PER_HEX) return { code: "hex-full", hex };
  return usesEdge(tracks, from) ? { code: "edge-in-use", hex, other: from } : undefined;
}

function checkExit(position: Position, tile: Tile, tracks: readonly Tile[], start: Hex): Refusal | undefined {
  const { hex, from, to } = tile;
  const board = boardOf(position.map);
  const target = board.at.get(to);
  if (to === from) return { code: "same-edge", hex };
  if (target && edgeTowards(target, hex) < 0) return { code: "not-neighbours", hex, other: to };
  if (!target || !isLand(target)) return { code: "dead-end", hex, other: to };
  if (usesEdge(tracks, to)) return { code: "edge-in-use", hex, other: to };
  if (target.place === placeOf(board, start)) return { code: "loops", city: start };
  const joins = position.companies.some(({ unfinished }) => {
    const openEnd = unfinished.at(-1);
    return openEnd?.hex === to && openEnd.to === hex;
  });
  return joins ? { code: "joins-unfinished", hex, other: to } : undefined;
}

function usesEdge(tracks: readonly Tile[], towards: Hex): boolean {
  return tracks.some((track) => track.from === towards || track.to === towards);
}

function extend<P extends Position>(position: P, seat: Seat, tile: Tile, price: number): Placed<P> {
  const { money, unfinished } = companyOf(position, seat);
  const tiles = [...unfinished, tile];
  const arrives = cellAt(boardOf(position.map), tile.to).place !== undefined;
  const companies = withCompany(position, seat, { money: money - price, unfinished: arrives ? [] : tiles });
  const links = arrives
    ? [...position.links, { seat, from: (unfinished[0] ?? tile).from, to: tile.to, tiles }]
    : position.links;
  return { ok: true, position: { ...position, companies, links } };
}
