// What a label would hide, wherever it were put.
import { boardOf } from "../engine/board.ts";
import type { Position, Tile } from "../engine/game.ts";
import type { Hex } from "../engine/vocabulary.ts";
import { NAME_TOP } from "./buildings.ts";
import { factBox } from "./cities.ts";
import { centreOf, clamp, type Framing, HEX_WIDTH, overlap, shownAt, touches } from "./geometry.ts";
import { laidTiles, type Marks, plannedTiles, shippedLinks } from "./marks.ts";
import type { Point, Rect } from "./pen.ts";
import { along, locomotivePieces } from "./track.ts";

/** What hiding a square pixel of each thing costs. */
const WORTH = { track: 5, city: 1.6, focus: 1.5, marked: 8, named: 12 } as const;
const CELL = 2;

export interface Scene {
  readonly view: Position;
  readonly marks: Marks;
  readonly named: readonly Hex[];
  readonly focus?: readonly Hex[];
}

/** The cost of covering a box, in the framing's pixels. With `plates`, a named city's own name is free to cover. */
export function clutterOf(scene: Scene, framing: Framing, plates: boolean): (box: Rect) => number {
  const { view, marks, named, focus = [] } = scene;
  const { window, zoom } = framing;
  const columns = Math.ceil((window.width * zoom) / CELL) + 1;
  const rows = Math.ceil((window.height * zoom) / CELL) + 1;
  const column = (x: number): number => clamp(Math.round(x / CELL), 0, columns - 1);
  const row = (y: number): number => clamp(Math.round(y / CELL), 0, rows - 1) * columns;
  const table = new Float32Array(columns * rows);

  const add = (centre: Point, side: number, worth: number, share = 1): void => {
    if (!touches(window, centre)) return;
    const { x, y } = shownAt(centre, framing);
    const reach = (side * zoom) / 2;
    const [left, right, bottom] = [column(x - reach), column(x + reach), row(y + reach * (2 * share - 1))];
    for (let start = row(y - reach) + columns; start <= bottom; start += columns) {
      for (let n = start + left + 1; n <= start + right; n++) table[n] = (table[n] ?? 0) + worth;
    }
  };
  const addTrack = (tiles: readonly Tile[], worth: number): void => {
    for (const tile of tiles.filter(({ hex }) => touches(window, centreOf(hex)))) {
      for (const point of along(tile, [0.17, 0.5, 0.83])) add(point, 60, worth);
    }
  };
  const addHexes = (hexes: readonly Hex[], worth: number): void => {
    for (const hex of new Set(hexes)) if (!named.includes(hex)) add(centreOf(hex), HEX_WIDTH, worth);
  };
  addTrack(laidTiles(view), WORTH.track);
  addTrack([...plannedTiles(marks), ...shippedLinks(view, marks).flat()], WORTH.marked);
  addHexes(
    boardOf(view.map).cities.map(({ hex }) => hex),
    WORTH.city,
  );
  addHexes(marks.changed ?? [], WORTH.marked);
  addHexes(focus, WORTH.focus);
  for (const hex of named) add(centreOf(hex), HEX_WIDTH, WORTH.named, plates ? 0.5 + NAME_TOP / HEX_WIDTH : 1);

  accumulate(table, columns);
  const upTo = (x: number, y: number): number => table[row(y) + column(x)] ?? 0;
  return ({ x, y, width, height }) =>
    (upTo(x + width, y + height) - upTo(x, y + height) - upTo(x + width, y) + upTo(x, y)) * CELL * CELL;
}

/** What no label may cover, in the framing's pixels: what cities say, and the locomotives that say whose a line is. */
export function factsOf({ view }: Scene, framing: Framing): Rect[] {
  const cities = boardOf(view.map).cities.map(({ hex }) => factBox(view, hex));
  const locomotives = locomotivePieces(view).map(({ at }) => ({ x: at.x - 56, y: at.y - 42, width: 112, height: 72 }));
  return [...cities, ...locomotives]
    .filter((box) => overlap(box, framing.window) > 0)
    .map((box) => {
      const { x, y } = shownAt(box, framing);
      return { x, y, width: box.width * framing.zoom, height: box.height * framing.zoom };
    });
}

/** Makes each cell the sum of all above and to the left of it, so that four cells give the sum of any box. */
function accumulate(table: Float32Array, columns: number): void {
  for (let start = columns; start < table.length; start += columns) {
    let run = 0;
    for (let n = start; n < start + columns; n++) {
      run += table[n] ?? 0;
      table[n] = run + (table[n - columns] ?? 0);
    }
  }
}
