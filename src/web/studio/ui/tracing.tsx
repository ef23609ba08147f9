import type { VNode } from "preact";
import { boardOf } from "../../../engine/board.ts";
import { hexAt } from "../../../engine/hex.ts";
import { range } from "../../../engine/lists.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { edgesOf, pointOf } from "../../../formats/map-edits.ts";
import { centreOf } from "../../../render/geometry.ts";
import { say } from "../../../text/phrase.ts";
import { Chip } from "../../page/controls.tsx";
import type { Editor } from "../state/editor.ts";
import type { Studio } from "../state/studio.ts";
import { painted } from "../state/tools.ts";
import type { Grid } from "../trace/grid.ts";
import { filledIn, sheetFor, type Tracing } from "../trace/tracing.ts";
import { pixelsOf } from "./line-up.tsx";

/** Returns whether the browser could read it. */
export async function pickPhoto(studio: Studio, file: File): Promise<boolean> {
  studio.photo.value = await createImageBitmap(file).catch(() => null);
  if (!studio.photo.value) studio.notes.value = [say("trace.unreadable")];
  return studio.photo.value !== null;
}

/** The map grows to hold the photograph. One that has been worked on keeps all that it has. */
export function beginTracing(editor: Editor, photo: HTMLCanvasElement, grid: Grid): void {
  const { columns, rows, box } = sheetFor(grid);
  const drawing = editor.drawing.value;
  const { left, top, right, bottom } = edgesOf(drawing);
  const isBlank = Object.keys(drawing.map.cities).length === 0 && /^\.*$/.test(drawing.map.terrain.join(""));
  const edges = { right: left + columns, bottom: top + rows };
  const hexes = range(rows).flatMap((row) => range(columns).map((column) => hexAt({ column, row })));
  editor.change(
    isBlank
      ? { edges, ...painted(drawing, hexes, "plain") }
      : { edges: { right: Math.max(right, edges.right), bottom: Math.max(bottom, edges.bottom) } },
  );
  const shift = centreOf(drawing.origin);
  const kept = new Set(
    boardOf(drawing.map).cells.flatMap(({ hex, terrain }) => (terrain === "plain" ? [] : [pointOf(drawing, hex)])),
  );
  const placed = { ...box, x: box.x + shift.x, y: box.y + shift.y };
  editor.tracing.value = { photo, box: placed, examples: new Set(), decided: kept, kept, isShown: true };
  editor.tool.value = "water";
}

export function noteExamples({ tracing, drawing }: Editor, hexes: readonly Hex[]): void {
  if (!tracing.value) return;
  const { examples, decided } = tracing.value;
  const points = hexes.map((hex) => pointOf(drawing.value, hex));
  tracing.value = {
    ...tracing.value,
    examples: new Set([...examples, ...points]),
    decided: new Set([...decided, ...points]),
  };
}

export function TracingButtons({ editor, tracing }: { editor: Editor; tracing: Tracing }): VNode {
  const drawing = editor.drawing.value;
  const { cells } = boardOf(drawing.map);
  const kinds = new Set(
    cells.flatMap(({ hex, terrain }) => (tracing.examples.has(pointOf(drawing, hex)) ? [terrain] : [])),
  );
  const update = (changes: Partial<Tracing>): void => {
    editor.tracing.value = { ...tracing, ...changes };
  };
  const fillIn = (): void => {
    editor.change(filledIn(drawing, pixelsOf(tracing.photo), tracing));
    update({ decided: new Set(cells.map(({ hex }) => pointOf(drawing, hex))) });
  };
  return (
    <>
      {tracing.isShown && kinds.size > 1 && <Chip label={say("trace.fill")} leading onClick={fillIn} />}
      <Chip
        label={say(tracing.isShown ? "trace.hide" : "trace.show")}
        onClick={() => update({ isShown: !tracing.isShown })}
      />
    </>
  );
}
