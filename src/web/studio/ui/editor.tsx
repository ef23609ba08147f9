import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { must, range } from "../../../engine/lists.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { LONGEST_CITY_NAME } from "../../../formats/map-checks.ts";
import { dotted, type Phrase, say } from "../../../text/phrase.ts";
import { tidyName } from "../../../util/strings.ts";
import { Chip, IconButton } from "../../page/controls.tsx";
import { plain, words } from "../../page/words.tsx";
import { Surface } from "../canvas/surface.ts";
import type { Editor } from "../state/editor.ts";
import { ask } from "../state/server.ts";
import type { Studio } from "../state/studio.ts";
import { cityMoved, isBrush, painted, riverEdit, withCity, withoutCity } from "../state/tools.ts";
import { DetailsDialog, FindingsDialog, SizeDialog } from "./details.tsx";
import { FinishDialog, PlaytestDialog } from "./finish.tsx";
import { LineUp } from "./line-up.tsx";
import { FilePicker, Notes } from "./parts.tsx";
import { Toolbox } from "./toolbox.tsx";
import { beginTracing, noteExamples, pickPhoto, TracingButtons } from "./tracing.tsx";

const DIALOGS = {
  details: DetailsDialog,
  size: SizeDialog,
  findings: FindingsDialog,
  playtest: PlaytestDialog,
  finish: FinishDialog,
};
const ZOOM_STEP = 1.6;

interface Props {
  readonly studio: Studio;
  readonly editor: Editor;
}

export function EditorView({ studio, editor }: Props): VNode {
  const picture = studio.photo.value;
  if (!picture) return <Workbench studio={studio} editor={editor} />;
  const onClose = (): unknown => Object.assign(studio.photo, { value: null });
  return (
    <LineUp
      picture={picture}
      onDone={(photo, grid) => [beginTracing(editor, photo, grid), onClose()]}
      onClose={onClose}
    />
  );
}

function Workbench({ studio, editor }: Props): VNode {
  const dialog = useSignal<keyof typeof DIALOGS | null>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const nameField = useRef<HTMLInputElement>(null);
  const surface = useRef<Surface | null>(null);
  const open = (name: typeof dialog.value) => (): void => {
    if (dialog.value === "findings" && editor.chosen.value) surface.current?.show(editor.chosen.value);
    studio.notes.value = [];
    dialog.value = name;
  };
  useLayoutEffect(() => {
    const made = new Surface(must(canvas.current), editor, (hexes) => {
      studio.notes.value = [];
      applyTool(editor, hexes, must(nameField.current));
    });
    surface.current = made;
    return () => made.dispose();
  }, [editor]);
  useEffect(() => {
    const shortcut = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || event.target instanceof HTMLInputElement)
        return;
      event.preventDefault();
      editor.step(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  }, [editor]);

  const { map } = editor.drawing.value;
  const tracing = editor.tracing.value;
  const { problems, warnings } = editor.findings.value;
  const Shown = dialog.value && DIALOGS[dialog.value];
  return (
    <main class="editor">
      <header>
        <IconButton glyph="earlier" label={say("button.drafts")} onClick={() => void studio.close()} />
        <button type="button" class="heading" onClick={open("details")}>
          <h1>{map.name}</h1>
          <span class="hint">
            {words(dotted([say("picture.cities", { cities: Object.keys(map.cities).length }), wordSaving(editor)]))}
          </span>
        </button>
        <IconButton
          glyph="undo"
          label={say("button.undo")}
          disabled={editor.undos.value.length === 0}
          onClick={() => editor.step("undo")}
        />
        <IconButton
          glyph="redo"
          label={say("studio.redo")}
          disabled={editor.redos.value.length === 0}
          onClick={() => editor.step("redo")}
        />
      </header>
      <Prompt editor={editor} field={nameField} />
      <div class="sheet">
        <canvas ref={canvas} tabIndex={0} role="application" aria-label={plain(say("studio.canvas"))} />
        {!Shown && <Notes studio={studio} />}
        <SaveFailure studio={studio} editor={editor} />
      </div>
      <div class="row status">
        {!tracing?.isShown && (
          <Chip label={wordFindings(problems.length, warnings.length)} onClick={open("findings")} />
        )}
        {tracing && <TracingButtons editor={editor} tracing={tracing} />}
        <div class="zoom">
          <IconButton glyph="plus" label={say("board.zoom-in")} onClick={() => surface.current?.zoomBy(ZOOM_STEP)} />
          <IconButton glyph="whole" label={say("board.whole-map")} onClick={() => surface.current?.showAll()} />
        </div>
      </div>
      <Toolbox editor={editor} />
      <nav class="row">
        <Chip label={say("studio.size")} onClick={open("size")} />
        <FilePicker label={say("studio.photo")} accept="image/*" onPick={(file) => void pickPhoto(studio, file)} />
        <Chip label={say("button.playtest")} onClick={open("playtest")} />
        <Chip label={say("studio.finish")} leading onClick={open("finish")} />
      </nav>
      {Shown && <Shown studio={studio} editor={editor} onClose={open(null)} />}
    </main>
  );
}

/** The field is focused here and now, as a phone opens its keyboard only during a tap. */
function applyTool(editor: Editor, stroke: readonly Hex[], field: HTMLInputElement): void {
  const [tool, drawing] = [editor.tool.value, editor.drawing.value];
  const [from, to] = [must(stroke[0]), must(stroke.at(-1))];
  const { cities } = drawing.map;
  editor.chosen.value = null;
  if (tool === "river") editor.change(riverEdit(drawing, stroke));
  if (isBrush(tool)) {
    editor.change(painted(drawing, stroke, tool));
    noteExamples(editor, stroke);
  }
  if (tool !== "city") return;
  if (from !== to && cities[from]) return cities[to] ? undefined : editor.change(cityMoved(drawing, from, to));

  const taken = Object.values(cities);
  const unused = range(taken.length + 1).map((n) => plain(say("studio.city", { n: n + 1 })));
  const name = cities[to] ?? must(unused.find((it) => !taken.includes(it)));
  // A printed city hides its ground, so whatever was filled in for it is wrong.
  const ground = editor.tracing.value && painted(drawing, [to], "plain");
  if (!cities[to]) editor.change({ ...withCity(drawing, to, name), ...ground }, `city ${to}`);
  editor.chosen.value = to;
  field.value = name;
  field.focus({ preventScroll: true });
  field.select();
}

/** How to use the tool, or the name of the city that was tapped. It keeps its height, so that the map stays still. */
function Prompt({ editor, field }: { editor: Editor; field: RefObject<HTMLInputElement | null> }): VNode {
  const [tool, hex, drawing, tracing] = [
    editor.tool.value,
    editor.chosen.value,
    editor.drawing.value,
    editor.tracing.value,
  ];
  const city = tool === "city" && hex !== null && drawing.map.cities[hex] !== undefined ? hex : null;
  const done = (): void => {
    editor.chosen.value = null;
    field.current?.blur();
  };
  const brushHint = say(tracing?.isShown ? "trace.how" : "studio.how-paint");
  return (
    <div class="prompt">
      {city === null && <p class="hint">{words(isBrush(tool) ? brushHint : say(`studio.how-${tool}`))}</p>}
      <div class={city === null ? "spoken" : "row"}>
        <input
          ref={field}
          aria-label={plain(say("studio.city-name"))}
          tabIndex={city === null ? -1 : 0}
          maxLength={LONGEST_CITY_NAME}
          autocomplete="off"
          enterKeyHint="done"
          onInput={({ currentTarget }) => {
            const name = tidyName(currentTarget.value);
            if (city !== null && name !== "") editor.change(withCity(drawing, city, name), `city ${city}`);
          }}
          onKeyDown={({ key }) => key === "Enter" && done()}
        />
        {city !== null && (
          <>
            <Chip label={say("studio.remove")} onClick={() => [editor.change(withoutCity(drawing, city)), done()]} />
            <Chip label={say("studio.done")} leading onClick={done} />
          </>
        )}
      </div>
    </div>
  );
}

function SaveFailure({ studio, editor }: Props): VNode | null {
  const failure = editor.failure.value;
  if (!failure || (failure.refusal.code === "studio.offline" && !editor.isUnsaved)) return null;
  const keep = (): Promise<void> =>
    studio.run(async () => studio.open(await ask("begin", { from: { map: editor.drawing.value.map } })));
  return (
    <div class="notes failure" role="alert">
      <p>{words(failure.phrase)}</p>
      {failure.refusal.code === "map-draft.gone" && <Chip label={say("studio.keep")} onClick={keep} />}
    </div>
  );
}

function wordSaving(editor: Editor): Phrase {
  if (editor.isUnsaved) return say(editor.failure.value ? "studio.unsaved" : "studio.saving");
  return say(editor.failure.value?.refusal.code === "map-draft.gone" ? "studio.unsaved" : "studio.saved");
}

function wordFindings(problems: number, warnings: number): Phrase {
  if (problems + warnings === 0) return say("studio.sound");
  return dotted([
    problems > 0 && say("studio.problems", { problems }),
    warnings > 0 && say("studio.warnings", { warnings }),
  ]);
}
