import { action } from "../src/discord/command.ts";
import { cityNames, narrowed } from "../src/discord/input/cities.ts";
import { type Suggest, text } from "../src/discord/input/options.ts";
import { latestGameHere } from "../src/discord/request.ts";
import { AREAS, areaNames, zoomScreen } from "../src/discord/screens/zoom.ts";
import { hexName } from "../src/text/names.ts";
import { say } from "../src/text/phrase.ts";

const suggestNear: Suggest = (request, typed) => {
  const { map } = latestGameHere(request);
  const cities = Object.keys(map.cities)
    .map((hex) => ({ name: hexName(map, hex), names: cityNames(map, hex) }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  return [
    ...narrowed(AREAS, typed, areaNames).map((area) => ({ value: area, label: say(`area.${area}`) })),
    ...narrowed(cities, typed, ({ names }) => names).map(({ name }) => ({ value: name, label: name })),
  ];
};

export const board = action({ near: text(suggestNear) }, (request, { near = "all" }) =>
  zoomScreen(request, latestGameHere(request), near),
);
