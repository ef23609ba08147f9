import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardOf } from "../../../engine/board.ts";
import { must } from "../../../engine/lists.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { centreOf, middleOf } from "../../../render/geometry.ts";
import { mapName } from "../../../text/names.ts";
import { joined, say } from "../../../text/phrase.ts";
import { IconButton } from "../../page/controls.tsx";
import { plain } from "../../page/words.tsx";
import { hexAfterKey } from "../map/keys.ts";
import { hexNear } from "../map/pointing.ts";
import { Surface } from "../map/surface.ts";
import type { WithStore } from "../state/store.ts";
import { doubleTaps } from "./echoes.ts";
import { hexFacts, hexLabel } from "./sheets/city.ts";

const ZOOM_STEP = 1.5;

export function MapView({ store }: WithStore): VNode {
  const element = useRef<HTMLDivElement>(null);
  const plane = useRef<HTMLDivElement>(null);
  const surface = useSignal<Surface | null>(null);
  const cursor = useSignal<Hex | null>(null);

  useLayoutEffect(() => {
    const map = must(element.current);
    let made: Surface | undefined;
    // The sheet comes later in the page, and must be there before the map is framed.
    const frame = requestAnimationFrame(() => {
      made = new Surface(store, {
        element: map,
        plane: must(plane.current),
        covers: () => document.querySelectorAll(".sheet, [data-covers-map]"),
        price: (money) => plain(say("money", { money })),
        doubleTaps,
      });
      surface.value = made;
    });
    return () => {
      cancelAnimationFrame(frame);
      made?.dispose();
    };
  }, [store]);

  const zoomBy = (factor: number): void => surface.value?.camera.zoomBy(factor);
  const zoomOn = (hex: Hex, factor: number): void => {
    surface.value?.camera.zoomBy(factor, centreOf(hex));
    surface.value?.reveal([hex]);
  };
  const firstHex = (): Hex => {
    const middle = surface.value && hexNear(store.map, middleOf(surface.value.camera.sight));
    return surface.value?.home().at(-1) ?? middle ?? must(boardOf(store.map).cities[0]).hex;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = cursor.value ?? firstHex();
    const next = hexAfterKey(store.map, here, event.key);
    if (next) surface.value?.reveal([next]);
    else if (event.key === "Enter" || event.key === " ") store.tap(here);
    else if (event.key === "+" || event.key === "=") zoomOn(here, ZOOM_STEP);
    else if (event.key === "-") zoomOn(here, 1 / ZOOM_STEP);
    else return;
    cursor.value = next ?? here;
    event.preventDefault();
  };

  const fault = surface.value?.stage.fault.value;
  if (fault) throw fault;
  const hex = cursor.value;
  // Without a cursor, nothing here changes with the scene.
  const scene = hex ? surface.value?.scene.value : undefined;
  const offer = scene?.offers.find((it) => it.hex === hex);
  const told = scene &&
    hex && [
      hexLabel(scene.position, hex),
      hexFacts(scene.position, store.cast.value, hex),
      offer && !offer.next && say("board.offered"),
      offer?.price !== undefined && say("price", { money: offer.price }),
    ];
  return (
    <div class="viewport">
      <div
        class="map"
        ref={element}
        role="application"
        tabIndex={0}
        data-ready={surface.value?.stage.ready.value ?? false}
        aria-label={plain(joined([say("board.map"), mapName(store.map)], ": "))}
        aria-describedby="map-keys"
        onKeyDown={onKeyDown}
        onFocus={() => {
          if (element.current?.matches(":focus-visible")) cursor.value ??= firstHex();
        }}
      >
        <div class="plane" ref={plane} aria-hidden="true">
          {hex && <span class="cursor" style={{ translate: `${centreOf(hex).x}px ${centreOf(hex).y}px` }} />}
        </div>
      </div>
      <p id="map-keys" hidden>
        {plain(say("board.map-keys"))}
      </p>
      <p class="cursor-note" role="status">
        {told && plain(joined(told, ", "))}
      </p>
      <div class="zoom" data-covers-map>
        <IconButton glyph="whole" label={say("board.whole-map")} onClick={() => surface.value?.toggleWhole()} />
        <IconButton glyph="plus" label={say("board.zoom-in")} repeats onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton glyph="minus" label={say("board.zoom-out")} repeats onClick={() => zoomBy(1 / ZOOM_STEP)} />
      </div>
    </div>
  );
}
