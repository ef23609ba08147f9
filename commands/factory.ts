import { action } from "../src/discord/command.ts";
import { findCity, narrowed } from "../src/discord/input/cities.ts";
import { integer, type Suggest, text } from "../src/discord/options.ts";
import { rankedSites, sitesScreen, wordSite } from "../src/discord/panel/factory.ts";
import { play } from "../src/discord/panel/moves.ts";
import { gameHere, sitAt, watch } from "../src/discord/request.ts";
import { hexName } from "../src/text/names.ts";
import { dotted, say } from "../src/text/phrase.ts";

const suggestCity: Suggest = (request, typed) => {
  const { view } = watch(request);
  return narrowed(rankedSites(view), typed, (city) => [hexName(view.map, city), city]).map((city) => ({
    value: hexName(view.map, city),
    label: dotted([hexName(view.map, city), say("price", { money: 0 }), wordSite(view, city)]),
  }));
};

export const factory = action({ city: text(suggestCity), extra: integer(-1, 1) }, (request, { city, extra }) => {
  const match = gameHere(request);
  if (!city) return sitesScreen(request, sitAt(request, match), 0);
  return play(request, match, ({ view }) => ({
    order: { seat: view.seat, do: "factory", city: findCity(view.map, city), extra },
  }));
});
