import { expect, test } from "vitest";
import { factBox } from "../../src/render/cities.ts";
import { overlap } from "../../src/render/geometry.ts";
import { ruler } from "../../src/render/server/sheet.ts";
import { layPlates } from "../../src/web/board/map/drawing/plates.ts";
import { box } from "../support/games.ts";

test.each(box.maps)("on $name, no name plate hides a city's facts or another plate", (map) => {
  const cities = Object.keys(map.cities);
  // A factory with goods is the largest building.
  const position = { tiles: {}, factories: cities.map((city) => ({ city, goods: 4 })) };
  for (const zoom of [0.08, 0.12, 0.15, 0.18, 0.22, 0.26]) {
    const plates = layPlates(map, zoom, ruler);
    expect(plates.map(({ city }) => city).toSorted()).toEqual(cities.toSorted());
    const others = (plate) => [
      ...cities.map((city) => factBox(position, city)),
      ...plates.filter((it) => it !== plate).map((it) => it.box),
    ];
    const clashing = plates.filter((plate) => others(plate).some((other) => overlap(plate.box, other) > 1));
    expect({ zoom, clashing: clashing.map(({ city }) => map.cities[city]) }).toEqual({ zoom, clashing: [] });
  }
});
