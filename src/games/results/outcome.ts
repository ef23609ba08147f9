import { isSolo } from "../../engine/rules.ts";
import type { BoardView } from "../looking/views.ts";
import { boardView } from "../looking/views.ts";
import { layoutOf } from "../maps/catalogue.ts";
import type { Viewer, World } from "../world.ts";
import { soloBests } from "./bests.ts";
import type { Result } from "./types.ts";

export interface ResultView extends BoardView {
  readonly results: readonly Result[];
  /** In solo, the player's best on this map before this game. */
  readonly earlierBest: number | null;
}

export function resultView(world: World, viewer: Viewer, id: number): ResultView {
  const board = boardView(world, viewer, id);
  const results = world.store.results.ofMatch(id);
  const [own] = isSolo(board.game) ? results : [];
  const layout = layoutOf(board.game.map);
  const best = own && soloBests(world, own, own.sequence).find(({ map }) => layoutOf(map) === layout);
  return { ...board, results, earlierBest: best?.score ?? null };
}
