import { action } from "../src/discord/command.ts";
import { type Suggest, text } from "../src/discord/options.ts";
import { AREAS, areaNames, zoomScreen } from "../src/discord/screens/zoom.ts";
import { narrowed } from "../src/discord/typed/cities.ts";
import { latestGameHere } from "../src/discord/visit.ts";
import { say } from "../src/text/phrase.ts";

const suggestNear: Suggest = (visit, typed) => {
  const cities = Object.values(visit.world.store.boards.get(latestGameHere(visit).board).cities).toSorted();
  return [
    ...narrowed(AREAS, typed, areaNames).map((area) => ({ value: area, label: say(`area.${area}`) })),
    ...narrowed(cities, typed, (city) => [city]).map((city) => ({ value: city, label: city })),
  ];
};

export const board = action({ near: text(suggestNear) }, (visit, { near = "all" }) =>
  zoomScreen(visit, latestGameHere(visit), near),
);
