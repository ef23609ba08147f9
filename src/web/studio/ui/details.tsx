// The dialogs that change a map beside its canvas.
import type { VNode } from "preact";
import { range } from "../../../engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS, TILE_MIX } from "../../../engine/numbers.ts";
import { COLOURS } from "../../../engine/vocabulary.ts";
import { LONGEST_MAP_NAME } from "../../../formats/map-checks.ts";
import { type Details, edgesOf } from "../../../formats/map-edits.ts";
import { tileCount, tilesFor } from "../../../formats/map-warnings.ts";
import { hexesOf } from "../../../formats/problems.ts";
import { clamp } from "../../../render/geometry.ts";
import { iconOf } from "../../../text/icons.ts";
import { say, spaced } from "../../../text/phrase.ts";
import { wordProblem } from "../../../text/problems.ts";
import { tidyName } from "../../../util/strings.ts";
import { Chip, IconButton } from "../../page/controls.tsx";
import { plain, words } from "../../page/words.tsx";
import type { Editor } from "../state/editor.ts";
import { resized } from "../state/tools.ts";
import { Dialog, type DialogProps } from "./parts.tsx";

const MOST_TILES = 50;

export function DetailsDialog({ editor, onClose }: DialogProps): VNode {
  const {
    about,
    tiles = TILE_MIX,
    players: [fewest, most] = [FEWEST_SEATS, MOST_SEATS],
    cities,
  } = editor.drawing.value.map;
  const set = (details: Partial<Details>): void => editor.change({ details }, Object.keys(details).join());
  const seats = (value: number, label: string, choose: (chosen: number) => Details["players"]): VNode => (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => set({ players: choose(Number(currentTarget.value)) })}
    >
      {range(MOST_SEATS + 1)
        .slice(Math.min(value, FEWEST_SEATS))
        .map((n) => (
          <option value={n}>{n}</option>
        ))}
    </select>
  );
  return (
    <Dialog title={say("studio.details")} onClose={onClose}>
      <NameField editor={editor} />
      <label>
        {words(say("studio.about"))}
        <input
          defaultValue={about}
          maxLength={200}
          onInput={({ currentTarget }) => set({ about: tidyName(currentTarget.value) || null })}
        />
      </label>
      <div class="row">
        {words(say("studio.players"))}
        {seats(fewest, plain(say("studio.fewest")), (n) => [n, Math.max(n, most)])}–
        {seats(most, plain(say("studio.most")), (n) => [Math.min(n, fewest), n])}
      </div>
      <h3>{words(say("studio.tiles", { tiles: tileCount(tiles), cities: Object.keys(cities).length }))}</h3>
      <div class="row tiles">
        {COLOURS.map((colour) => (
          <label>
            {words(iconOf(colour))}
            <input
              type="number"
              min={0}
              max={MOST_TILES}
              value={tiles[colour]}
              onChange={({ currentTarget }) =>
                set({
                  tiles: { ...tiles, [colour]: clamp(Math.round(currentTarget.valueAsNumber || 0), 0, MOST_TILES) },
                })
              }
            />
          </label>
        ))}
      </div>
      <FitTiles editor={editor} />
    </Dialog>
  );
}

export function NameField({ editor }: { editor: Editor }): VNode {
  const rename = (name: string): unknown => name !== "" && editor.change({ details: { name } }, "name");
  return (
    <label>
      {words(say("studio.name"))}
      <input
        defaultValue={editor.drawing.value.map.name}
        maxLength={LONGEST_MAP_NAME}
        onInput={({ currentTarget }) => rename(tidyName(currentTarget.value))}
      />
    </label>
  );
}

export function SizeDialog({ editor, onClose }: DialogProps): VNode {
  const drawing = editor.drawing.value;
  const { left, top, right, bottom } = edgesOf(drawing);
  return (
    <Dialog title={say("studio.dimensions", { columns: right - left, rows: bottom - top })} onClose={onClose}>
      <div class="edges">
        {(["top", "bottom", "left", "right"] as const).map((edge) => (
          <div class="row">
            <span>{words(say(`studio.${edge}`))}</span>
            {([-1, 1] as const).map((by) => {
              const edit = resized(drawing, edge, by);
              const label = spaced([say(`studio.${edge}`), by > 0 ? "+" : "−"]);
              return (
                <IconButton
                  glyph={by > 0 ? "plus" : "minus"}
                  label={label}
                  disabled={!edit}
                  onClick={() => edit && editor.change(edit)}
                />
              );
            })}
          </div>
        ))}
      </div>
      <p class="hint">{words(say("studio.size-how"))}</p>
    </Dialog>
  );
}

/** A tap on one shows where it is. */
export function FindingsDialog({ editor, onClose }: DialogProps): VNode {
  const { problems, warnings } = editor.findings.value;
  const all = [...problems.map((it) => ["❌", it] as const), ...warnings.map((it) => ["⚠️", it] as const)];
  const show = (hex: string): void => {
    editor.tool.value = "move";
    editor.chosen.value = hex;
    onClose();
  };
  return (
    <Dialog title={say("studio.findings")} onClose={onClose}>
      {all.length === 0 && <p>{words(say("studio.sound-how"))}</p>}
      {all.map(([sign, finding]) => {
        const [hex] = hexesOf(finding);
        const text = spaced([sign, wordProblem(finding)]);
        return hex ? <Chip label={text} onClick={() => show(hex)} /> : <p>{words(text)}</p>;
      })}
      {all.some(([, { code }]) => code === "map.many-spare" || code === "map.too-many-cities") && (
        <FitTiles editor={editor} />
      )}
    </Dialog>
  );
}

function FitTiles({ editor }: { editor: Editor }): VNode | null {
  const { cities, tiles } = editor.drawing.value.map;
  const fitting = tilesFor(Object.keys(cities).length);
  if (JSON.stringify(fitting) === JSON.stringify(tiles)) return null;
  return (
    <Chip
      label={say("studio.fit-tiles")}
      leading
      onClick={() => editor.change({ details: { tiles: fitting ?? null } })}
    />
  );
}
