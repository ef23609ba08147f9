import { action } from "../src/discord/command.ts";
import { narrowed } from "../src/discord/input/cities.ts";
import { type Suggest, text } from "../src/discord/input/options.ts";
import { latestGameHere } from "../src/discord/request.ts";
import { AREAS, areaNames, zoomScreen } from "../src/discord/screens/zoom.ts";
import { say } from "../src/text/phrase.ts";

const suggestNear: Suggest = (request, typed) => {
  const cities = Object.values(latestGameHere(request).map.cities).toSorted();
  return [
    ...narrowed(AREAS, typed, areaNames).map((area) => ({ value: area, label: say(`area.${area}`) })),
    ...narrowed(cities, typed, (city) => [city]).map((city) => ({ value: city, label: city })),
  ];
};

export const board = action({ near: text(suggestNear) }, (request, { near = "all" }) =>
  zoomScreen(request, latestGameHere(request), near),
);
