// The first screen: the person's drafts, and the ways to begin one.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Meaning } from "../../../atlas/places.ts";
import { must } from "../../../engine/lists.ts";
import type { GameMap } from "../../../engine/vocabulary.ts";
import type { Beginning } from "../../../games/index.ts";
import { atLeast, landOf } from "../../../render/geometry.ts";
import { through } from "../../../render/pen.ts";
import { drawTerrain } from "../../../render/terrain.ts";
import { wordGenerated, wordNoMap, wordOffer } from "../../../text/map-reports.ts";
import { mapName } from "../../../text/names.ts";
import { dotted, say } from "../../../text/phrase.ts";
import { wordProblem } from "../../../text/problems.ts";
import { Chip } from "../../page/controls.tsx";
import { plain, words } from "../../page/words.tsx";
import type { Shelf } from "../../studio-protocol.ts";
import { ask } from "../state/server.ts";
import type { Studio } from "../state/studio.ts";
import { FilePicker, Notes } from "./parts.tsx";
import { pickPhoto } from "./tracing.tsx";

const THUMBNAIL = 144;
const LARGEST_FILE_KIB = 256;
const MOST_NOTES = 10;
const MOST_SUGGESTIONS = 6;

interface Props {
  readonly studio: Studio;
  readonly shelf: Shelf;
}

export function ShelfView({ studio, shelf }: Props): VNode {
  const { drafts, mostDrafts } = shelf;
  return (
    <main class="shelf" aria-busy={studio.isBusy.value}>
      <p class="brand">Steam Power</p>
      <h1>{words(say("studio.title"))}</h1>
      {drafts.length > 0 && (
        <section class="paper form">
          <h2>{words(say("drafts.title", { drafts: drafts.length, limit: mostDrafts }))}</h2>
          {drafts.map((draft) => (
            <button key={draft.id} type="button" class="draft" onClick={() => void studio.open(draft).save()}>
              <Thumbnail map={draft.map} />
              <span>
                <b>{draft.map.name}</b>
                <span class="hint">
                  {words(
                    dotted([say("picture.cities", { cities: Object.keys(draft.map.cities).length }), wordOffer(draft)]),
                  )}
                </span>
              </span>
            </button>
          ))}
        </section>
      )}
      <section class="paper form">
        <h2>{words(say("studio.new"))}</h2>
        {drafts.length < mostDrafts ? <Beginnings studio={studio} shelf={shelf} /> : <p>{words(say("studio.full"))}</p>}
      </section>
    </main>
  );
}

function Beginnings({ studio, shelf }: Props): VNode {
  const begin = (from: Beginning): Promise<void> => studio.run(async () => studio.open(await ask("begin", { from })));
  const unnamed = { name: plain(say("studio.unnamed")) };
  const trace = async (file: File): Promise<void> => {
    if (await pickPhoto(studio, file)) await begin(unnamed);
  };
  return (
    <>
      <PlaceForm studio={studio} />
      <Notes studio={studio} />
      <div class="row">
        <Chip label={say("studio.from-nothing")} onClick={() => begin(unnamed)} />
        <FilePicker label={say("studio.from-photo")} accept="image/*" onPick={(file) => void trace(file)} />
        <FilePicker
          label={say("studio.from-file")}
          onPick={(file) => void studio.run(() => importFile(studio, file))}
        />
      </div>
      <h3>{words(say("studio.from-map"))}</h3>
      <div class="row">
        {shelf.maps.map((map) => (
          <Chip label={mapName(map)} onClick={() => begin({ copyOf: map.id })} />
        ))}
      </div>
    </>
  );
}

function PlaceForm({ studio }: { studio: Studio }): VNode {
  const typed = useSignal("");
  const meanings = useSignal<readonly Meaning[]>([]);
  const isAsking = useRef(false);
  // One request at a time, and another if more was typed meanwhile.
  const suggest = async (): Promise<void> => {
    if (isAsking.current) return;
    isAsking.current = true;
    const asked = typed.value;
    const found = asked.trim() === "" ? [] : await ask("places", { typed: asked }).catch(() => []);
    isAsking.current = false;
    if (!studio.isBusy.value) meanings.value = found.slice(0, MOST_SUGGESTIONS);
    if (asked !== typed.value) await suggest();
  };
  const generate = (place: string, label: string): Promise<void> =>
    studio.run(async () => {
      meanings.value = [];
      studio.notes.value = [say("place.making", { place: label })];
      const made = await ask("generate", { place });
      if (!("code" in made)) return studio.open(made.draft, wordGenerated(made));
      studio.notes.value = [wordNoMap(made)];
      meanings.value = "meanings" in made ? made.meanings : [];
      return undefined;
    });

  return (
    <form
      class="place"
      onSubmit={(event) => {
        event.preventDefault();
        void generate(typed.value, typed.value);
      }}
    >
      <label>
        {words(say("studio.from-place"))}
        <input
          value={typed.value}
          required
          maxLength={100}
          autocomplete="off"
          enterKeyHint="go"
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
            void suggest();
          }}
        />
      </label>
      <button type="submit" class="primary">
        {words(say("studio.make"))}
      </button>
      <div class="row">
        {meanings.value.map(({ key, label }) => (
          <Chip label={label} onClick={() => generate(key, label)} />
        ))}
      </div>
    </form>
  );
}

async function importFile(studio: Studio, file: File): Promise<void> {
  if (file.size > LARGEST_FILE_KIB * 1024) {
    const isPicture = file.type.startsWith("image/");
    studio.notes.value = [isPicture ? say("file.picture") : say("file.too-big", { kibibytes: LARGEST_FILE_KIB })];
    return;
  }
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const read = await ask("import", { file: btoa(bytes.join("")) });
  if ("draft" in read) studio.open(read.draft, read.warnings.map(wordProblem));
  else studio.notes.value = read.problems.slice(0, MOST_NOTES).map(wordProblem);
}

function Thumbnail({ map }: { map: GameMap }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = must(canvas.current?.getContext("2d"));
    const land = landOf(map, 100);
    const window = atLeast(land, land.height, land.width);
    through(pen, window, THUMBNAIL / window.width, () => drawTerrain(pen, map, window, 0));
  }, [map]);
  return <canvas ref={canvas} width={THUMBNAIL} height={THUMBNAIL} />;
}
