// What the editor's canvas shows.
import { boardOf, isLand } from "../../../engine/board.ts";
import { must } from "../../../engine/lists.ts";
import type { GameMap, Hex, Terrain } from "../../../engine/vocabulary.ts";
import { pointOf } from "../../../formats/map-edits.ts";
import { hexesOf } from "../../../formats/problems.ts";
import { cityPieces } from "../../../render/cities.ts";
import { flagPieces } from "../../../render/flags.ts";
import { centreOf, grown, RADIUS, touches, traceHexes } from "../../../render/geometry.ts";
import { GOLD, GROUND, INK, WHITE } from "../../../render/palette.ts";
import { disc, fill, polyline, type Rect, stroke, through } from "../../../render/pen.ts";
import { drawEach } from "../../../render/piece.ts";
import { COORDINATE_SIZE, drawTerrain } from "../../../render/terrain.ts";
import type { Editor } from "../state/editor.ts";
import { isBrush } from "../state/tools.ts";

type Context = CanvasRenderingContext2D;

export const TINTS: Readonly<Record<Terrain, string>> = {
  plain: GROUND.plain,
  hill: GROUND.hillShade,
  mountain: GROUND.mountainShade,
  water: GROUND.sea,
  off: GROUND.frontier,
};

/** Bolder than any printed board. */
export const TOKENS: Readonly<Record<Terrain, string>> = {
  plain: "#ffe873",
  hill: "#3fae3f",
  mountain: "#b3412a",
  water: "#2b8cf0",
  off: INK,
};

/** The game's own terrain. It is slow to draw, so it is kept, and stretched while the view moves. */
export class Backdrop {
  private readonly canvas = document.createElement("canvas");
  private drawn: { readonly looks: string; readonly window: Rect; readonly view: string } | undefined;

  draw(pen: Context, map: GameMap, sight: Rect, scale: number, isMoving: boolean): void {
    const looks = JSON.stringify([map.terrain, map.rivers, Object.keys(map.cities)]);
    const view = JSON.stringify([sight, scale]);
    if (this.drawn?.looks !== looks || (this.drawn.view !== view && !isMoving)) {
      const window = grown(sight, Math.min(sight.width, sight.height) / 8);
      Object.assign(this.canvas, { width: Math.ceil(window.width * scale), height: Math.ceil(window.height * scale) });
      const own = must(this.canvas.getContext("2d"));
      const lettered = scale * COORDINATE_SIZE > 8 * devicePixelRatio;
      through(own, window, scale, () => drawTerrain(own, map, window, lettered ? COORDINATE_SIZE : 0));
      this.drawn = { looks, window, view };
    }
    const { x, y, width, height } = this.drawn.window;
    pen.drawImage(this.canvas, x, y, width, height);
  }
}

/** The photograph, with a token on each hex that has been decided. */
export function drawTracing(pen: Context, { drawing, tracing }: Editor): void {
  const { photo, box, decided } = must(tracing.value);
  const { map, origin } = drawing.value;
  const shift = centreOf(origin);
  pen.drawImage(photo, box.x - shift.x, box.y - shift.y, box.width, box.height);
  for (const cell of boardOf(map).cells.filter(
    ({ hex, place }) => !place && decided.has(pointOf(drawing.value, hex)),
  )) {
    // Above the middle, so that what is printed there can still be seen.
    const { x, y } = centreOf(cell);
    disc(pen, { x, y: y - 52 }, 34, TOKENS[cell.terrain]);
    stroke(pen, INK, 5);
  }
  for (const { course } of map.rivers ?? []) drawCourse(pen, course);
}

/** On top of the ground: the grid, the cities, what is wrong, and the stroke that is under the finger. */
export function drawOverlay(
  pen: Context,
  editor: Editor,
  sight: Rect,
  trail: readonly Hex[],
  cursor: Hex | null,
): void {
  const { map } = editor.drawing.value;
  const { problems, warnings } = editor.findings.value;
  const [tool, chosen] = [editor.tool.value, editor.chosen.value];
  const isTracing = editor.tracing.value?.isShown;
  const bare = boardOf(map).cells.filter((cell) => isTracing || !isLand(cell));
  traceHexes(pen, bare.map(centreOf), RADIUS);
  stroke(pen, isTracing ? `${INK}99` : `${INK}26`, 3);

  if (isBrush(tool)) {
    traceHexes(pen, trail.map(centreOf), RADIUS);
    fill(pen, TINTS[tool]);
    stroke(pen, WHITE, 6);
  }
  if (tool === "river") drawCourse(pen, trail);
  const pieces = [...cityPieces(map), ...flagPieces(problems.flatMap(hexesOf), warnings.flatMap(hexesOf))];
  drawEach(
    pen,
    pieces.filter(({ at }) => touches(sight, at)),
  );
  const marked = [chosen, cursor, tool === "city" ? trail.at(-1) : null].flatMap((hex) => hex ?? []);
  traceHexes(pen, marked.map(centreOf), RADIUS + 18);
  stroke(pen, INK, 20);
  stroke(pen, GOLD, 11);
}

function drawCourse(pen: Context, course: readonly Hex[]): void {
  polyline(pen, course.map(centreOf));
  stroke(pen, WHITE, 30);
  stroke(pen, GROUND.river, 20);
}
