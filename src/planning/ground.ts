import { tilePrice } from "../engine/actions/track.ts";
import { type Board, boardOf, type Cell, cellAt, edgeTowards, isLand } from "../engine/board.ts";
import type { Position, Tile } from "../engine/game.ts";
import { TRACKS_PER_HEX } from "../engine/numbers.ts";
import type { Rules } from "../engine/rules.ts";

export const CLOSED = -1;

/** Where more track can go, by cell index, in a form that is quick to search. */
export interface Ground {
  readonly board: Board;
  /** The price of a tile, or `CLOSED`. */
  readonly prices: Int8Array;
  /** One bit for each edge that track already uses, from either side. */
  readonly usedEdges: Uint8Array;
}

const barePrices = new WeakMap<Board, { readonly terrainPrice: string; readonly prices: Int8Array }>();

export function groundOf(position: Position): Ground {
  const board = boardOf(position.map);
  const prices = barePricesOf(position.rules, board).slice();
  const usedEdges = new Uint8Array(board.cells.length);
  const tracks = new Uint8Array(board.cells.length);

  const useEdge = (cell: Cell, edge: number): void => {
    const beyond = cell.neighbours[edge];
    usedEdges[cell.index] = (usedEdges[cell.index] ?? 0) | (1 << edge);
    if (beyond) usedEdges[beyond.index] = (usedEdges[beyond.index] ?? 0) | (1 << ((edge + 3) % 6));
  };
  const add = ({ hex, from, to }: Tile): void => {
    const cell = cellAt(board, hex);
    const laid = (tracks[cell.index] ?? 0) + 1;
    tracks[cell.index] = laid;
    prices[cell.index] = laid < TRACKS_PER_HEX ? tilePrice(position.rules, cell, true) : CLOSED;
    useEdge(cell, edgeTowards(cell, from));
    useEdge(cell, edgeTowards(cell, to));
  };
  for (const link of position.links) link.tiles.forEach(add);
  for (const company of position.companies) company.unfinished.forEach(add);
  return { board, prices, usedEdges };
}

function barePricesOf(rules: Rules, board: Board): Int8Array {
  const terrainPrice = Object.values(rules.terrainPrice).join();
  const known = barePrices.get(board);
  if (known?.terrainPrice === terrainPrice) return known.prices;
  const prices = Int8Array.from(board.cells, (cell) =>
    isLand(cell) && !cell.place ? tilePrice(rules, cell, false) : CLOSED,
  );
  barePrices.set(board, { terrainPrice, prices });
  return prices;
}
