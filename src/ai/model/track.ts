import { must } from "../../engine/lists.ts";
import { MOST_SEATS, TRACKS_PER_HEX } from "../../engine/numbers.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import { PURPLE } from "./layout.ts";
import { FAR, NO_CELL, type Path } from "./paths.ts";
import { add, countOf, ONE_TRACK, type State, UNREACHED } from "./state.ts";

export const BLOCKED = 999;

/** The price of a path's first `steps` placements, or `BLOCKED`. */
export function priceOfPath({ layout, ground }: State, { cells, edges, prices }: Path, steps: number): number {
  let price = 0;
  for (let n = 0; n < steps && n < cells.length; n++) {
    const cell = cells[n] ?? NO_CELL;
    if (cell === NO_CELL) continue;
    const used = ground[cell] ?? 0;
    if (used & (edges[n] ?? 0) || used >= TRACKS_PER_HEX * ONE_TRACK) return BLOCKED;
    price += used >= ONE_TRACK ? layout.rules.crossingPrice : (prices[n] ?? 0);
  }
  return price;
}

/** Takes a path's hexes all at once, so in the model no rival gets in the way of a link that has been begun. */
export function beginLink(state: State, seat: Seat, index: number, placements: number): void {
  const path = must(state.layout.paths[index]);
  const { cells, edges } = path;
  const now = priceOfPath(state, path, placements);
  add(state.money, seat, -now);
  state.owed[seat] = priceOfPath(state, path, cells.length) - now;
  for (let n = 0; n < cells.length; n++) {
    const cell = cells[n] ?? NO_CELL;
    if (cell !== NO_CELL) state.ground[cell] = ((state.ground[cell] ?? 0) | (edges[n] ?? 0)) + ONE_TRACK;
  }
  state.undecided[seat] = 0;
  aim(state, seat, index);
}

/** Makes a path the seat's unfinished link. */
export function aim(state: State, seat: Seat, index: number): void {
  const { from, to, cells } = must(state.layout.paths[index]);
  state.path[seat] = index;
  state.tilesLeft[seat] = cells.length;
  if (state.networkSize[seat] === 0) approach(state, seat, from);
  approach(state, seat, to);
}

export function approach({ layout: { places, distances }, distance }: State, seat: Seat, place: number): void {
  for (let n = 0; n < places; n++) {
    const from = distances[place * places + n] ?? FAR;
    if (from < (distance[seat * places + n] ?? FAR)) distance[seat * places + n] = from;
  }
}

/** Makes up to `placements` on the unfinished link, and returns how many are left over. */
export function extendLink(state: State, seat: Seat, placements: number): number {
  const left = (state.tilesLeft[seat] ?? 0) - placements;
  state.tilesLeft[seat] = Math.max(0, left);
  if (left > 0) return 0;
  const { from, to } = must(state.layout.paths[state.path[seat] ?? 0]);
  addLink(state, seat, from, to);
  return 0 - left;
}

export function addLink(state: State, seat: Seat, from: number, to: number): void {
  const { hops, layout } = state;
  const link = state.linkCount++;
  state.linkFrom[link] = from;
  state.linkTo[link] = to;
  state.linkSeat[link] = seat;
  add(state.trainsLeft, seat, -1);
  join(state, seat, from);
  join(state, seat, to);
  for (let each = 0; each < layout.seats; each++) {
    const base = each * layout.places;
    if (each === seat || Math.abs((hops[base + from] ?? 0) - (hops[base + to] ?? 0)) > 1) shortenHops(state, base);
  }
}

export function purpleShare(worth: number, holders: number): number {
  return holders === MOST_SEATS || holders === 0 ? 0 : Math.floor(worth / holders);
}

function join(state: State, seat: Seat, place: number): void {
  const { layout } = state;
  const holders = state.holders[place] ?? 0;
  if (holders & (1 << seat)) return;
  state.holders[place] = holders | (1 << seat);
  state.hops[seat * layout.places + place] = 0;
  add(state.networkSize, seat, 1);
  for (let town = layout.firstTown[PURPLE] ?? 0; town < layout.placeOf.length; town++) {
    if (layout.placeOf[town] !== place) continue;
    const worth = layout.worth[PURPLE] ?? 0;
    const share = purpleShare(worth, countOf(holders) + 1);
    const loss = purpleShare(worth, countOf(holders)) - share;
    add(state.points, seat, share);
    for (let rival = 0; rival < layout.seats; rival++) if (holders & (1 << rival)) add(state.points, rival, -loss);
  }
}

function shortenHops({ hops, linkFrom, linkTo, linkCount }: State, base: number): void {
  for (let changed = true; changed; ) {
    changed = false;
    for (let link = linkCount - 1; link >= 0; link--) {
      const from = base + (linkFrom[link] ?? 0);
      const to = base + (linkTo[link] ?? 0);
      const gap = (hops[from] ?? UNREACHED) - (hops[to] ?? UNREACHED);
      if (gap > 1) hops[from] = (hops[to] ?? 0) + 1;
      else if (gap < -1) hops[to] = (hops[from] ?? 0) + 1;
      else continue;
      changed = true;
    }
  }
}
