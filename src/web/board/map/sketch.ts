// The first picture is small and of the whole map, so that the worker can begin it before the page is laid out.
import type { Position } from "../../../engine/game.ts";
import type { GameMap } from "../../../engine/vocabulary.ts";
import { atLeast, landOf } from "../../../render/geometry.ts";
import type { Level } from "./drawing/jobs.ts";
import { type Square, squaresOver } from "./drawing/squares.ts";
import type { Workshop } from "./workshop.ts";

/** About how much of the window's height the map will have. */
const SHARE = 0.7;

export interface Sketch {
  readonly level: Level;
  readonly squares: readonly Square[];
}

export function sketchOf(map: GameMap): Sketch {
  const land = landOf(map, 50);
  const zoom = Math.min(innerWidth / land.width, (innerHeight * SHARE) / land.height);
  const window = atLeast(land, 0, (innerHeight * SHARE) / zoom);
  return { level: { scale: zoom, zoom }, squares: squaresOver(window, zoom) };
}

/** The worker keeps the ground and the pieces, so the picture itself is thrown away. */
export async function beginSketch(workshop: Workshop, position: Position): Promise<void> {
  const { level, squares } = sketchOf(position.map);
  const wanted = squares.map((square) => ({ ...square, contents: undefined }));
  const drawn = await workshop.squares({ position, marks: {}, offers: [], lifted: [], named: [] }, level, wanted);
  for (const { picture } of drawn.squares) picture.close();
}
