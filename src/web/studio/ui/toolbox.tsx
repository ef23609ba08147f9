import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { must } from "../../../engine/lists.ts";
import { drawTown } from "../../../render/buildings.ts";
import { ORIGIN, RADIUS, traceHexes } from "../../../render/geometry.ts";
import { GROUND, INK } from "../../../render/palette.ts";
import { fill, type Pen, stroke, strokeShape, through } from "../../../render/pen.ts";
import { reaching } from "../../../render/piece.ts";
import { drawRelief } from "../../../render/relief.ts";
import { say } from "../../../text/phrase.ts";
import { words } from "../../page/words.tsx";
import { TINTS, TOKENS } from "../canvas/scene.ts";
import type { Editor } from "../state/editor.ts";
import { isBrush, TOOLS, type Tool } from "../state/tools.ts";

const SWATCH = 72;
const SIGNS = {
  move: "M-60 0H60M0-60V60M-38-22L-60 0-38 22M38-22L60 0 38 22M-22-38L0-60 22-38M-22 38L0 60 22 38",
  river: "M-60-45C10-55-50 10 5 5S20 55 60 45",
};

export function Toolbox({ editor }: { editor: Editor }): VNode {
  const choose = (tool: Tool): void => {
    editor.tool.value = tool;
    editor.chosen.value = null;
  };
  return (
    <div class="tools">
      {TOOLS.map((tool) => (
        <button type="button" aria-pressed={editor.tool.value === tool} onClick={() => choose(tool)}>
          <Swatch tool={tool} />
          {editor.tracing.value?.isShown && isBrush(tool) && <i style={{ background: TOKENS[tool] }} />}
          {words(say(`tool.${tool}`))}
        </button>
      ))}
    </div>
  );
}

function Swatch({ tool }: { tool: Tool }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = must(canvas.current?.getContext("2d"));
    const window = reaching(RADIUS + 6);
    through(pen, window, SWATCH / window.width, () => drawSwatch(pen, tool));
  }, [tool]);
  return <canvas ref={canvas} width={SWATCH} height={SWATCH} />;
}

function drawSwatch(pen: Pen, tool: Tool): void {
  traceHexes(pen, [ORIGIN], RADIUS);
  fill(pen, isBrush(tool) ? TINTS[tool] : GROUND.plain);
  stroke(pen, INK, 6);
  if (isBrush(tool)) drawRelief(pen, tool);
  else if (tool === "city") drawTown(pen, undefined);
  else strokeShape(pen, SIGNS[tool], tool === "river" ? GROUND.river : INK, tool === "river" ? 24 : 11);
}
