import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOf, isLand } from "../../src/engine/board.ts";
import { hexAt, neighboursOf } from "../../src/engine/hex.ts";
import { publicView } from "../../src/engine/view.ts";
import { factsOf } from "../../src/render/clutter.ts";
import { layOutCrop } from "../../src/render/crop-layout.ts";
import { centreOf, middleOf, overlap, rectAround } from "../../src/render/geometry.ts";
import { LABEL, layOutLabels } from "../../src/render/label-layout.ts";
import { nameWidths } from "../../src/render/labels.ts";
import { changedBy } from "../../src/render/picture.ts";
import { frameBoard } from "../../src/render/server/board.ts";
import { ruler } from "../../src/render/server/sheet.ts";
import { box, playedGame } from "../support/games.ts";

const holds = (outer, inner) => overlap(outer, inner) > inner.width * inner.height * 0.999;
const shows = ({ window }, hex) => holds(window, rectAround([centreOf(hex)], 0));

function expectLegible(labels, scene, { window, zoom }, measure) {
  const { named } = scene;
  const facts = factsOf(scene, { window, zoom });
  const frame = { x: 0, y: 0, width: window.width * zoom, height: window.height * zoom };
  expect(labels.map(({ city }) => city)).toEqual(named);
  for (const [n, label] of labels.entries()) {
    expect(holds(frame, label.box)).toBe(true);
    expect(label.box.width).toBeGreaterThan(measure(label.city));
    expect(labels.slice(0, n).filter((other) => overlap(other.box, label.box) > 0)).toEqual([]);
    expect(facts.filter((fact) => overlap(fact, label.box) > 0)).toEqual([]);
    expect(label.kind === "pointer" || holds(frame, { ...label.target, width: 1, height: 1 })).toBe(true);
  }
}

describe.each(box.maps)("on $name", (map) => {
  const { steps } = playedGame({ players: ["normal", "normal", "normal", "normal"], map });
  const measure = nameWidths(ruler, map);
  const land = boardOf(map).cells.filter(isLand);
  const scenes = fc
    .record({
      step: fc.nat(steps.length - 1),
      named: fc.shuffledSubarray(Object.keys(map.cities), { maxLength: 8 }),
    })
    .map(({ step, named }) => {
      const changed = changedBy(steps.slice(Math.max(0, step - 2), step).map(({ event }) => event));
      return { view: publicView(steps[step].before), marks: { changed }, named };
    });
  const opening = { view: publicView(steps[0].before), marks: {}, named: [] };

  test("a crop shows its first hex, and labels or points to every named city", () => {
    const focuses = fc.shuffledSubarray(
      land.map(({ hex }) => hex),
      { maxLength: 4 },
    );
    const shapes = fc.constantFrom("wide", "tall");
    fc.assert(
      fc.property(scenes, focuses, shapes, (scene, focus, shape) => {
        const layout = layOutCrop({ ...scene, focus, shape }, measure);
        expectLegible(layout.labels, scene, layout, measure);
        expect([...focus, ...scene.named].slice(0, 1).every((hex) => shows(layout, hex))).toBe(true);
        const middle = { x: layout.width / 2, y: layout.height / 2 };
        const astray = layout.labels.filter(({ kind, box: plate, target }) => {
          const away = ({ x, y }) => Math.hypot(x - target.x, y - target.y);
          return kind === "pointer" && away(middleOf(plate)) > away(middle) + plate.width / 2;
        });
        // In a crowd, a pointer would rather stand on the far side than hide a fact.
        expect(scene.named.length > 4 ? [] : astray).toEqual([]);
      }),
      { numRuns: 150 },
    );
  });

  test("the board calls out every named city", () => {
    const frame = frameBoard(map);
    fc.assert(
      fc.property(scenes, (scene) => {
        const labels = layOutLabels(scene, frame, measure);
        expectLegible(labels, scene, frame, measure);
        expect(labels.filter(({ kind }) => kind === "pointer")).toEqual([]);
      }),
      { numRuns: 50 },
    );
  });

  test("a hex and its neighbours fit, with coordinates as large as a label", () => {
    const onLand = (hex) => land.some((cell) => cell.hex === hex);
    for (const cell of land) {
      const focus = [cell.hex, ...neighboursOf(cell).map(hexAt).filter(onLand)];
      const layout = layOutCrop({ ...opening, focus }, measure);
      expect(focus.every((hex) => shows(layout, hex))).toBe(true);
      expect(layout.coordinateSize * layout.zoom).toBeCloseTo(LABEL.size);
    }
  });

  test("with nothing to show, a crop shows the map", () => {
    const layout = layOutCrop({ ...opening, focus: [] }, measure);
    expect(land.every(({ hex }) => shows(layout, hex))).toBe(true);
  });
});
