import { action } from "../src/discord/command.ts";
import { hexesLike, narrowed } from "../src/discord/input/cities.ts";
import { choice, integer, type Suggest, text } from "../src/discord/input/options.ts";
import { decideTrack } from "../src/discord/input/track.ts";
import { playHere } from "../src/discord/panel/moves.ts";
import { tracksScreen, wordCity, wordRoute } from "../src/discord/panel/track.ts";
import { sitHere, watch } from "../src/discord/request.ts";
import { PLACEMENTS_PER_ACTION } from "../src/engine/numbers.ts";
import { legalPlacements, startingCities } from "../src/planning/options.ts";
import { destinations } from "../src/planning/rankings.ts";
import { nextPlacements, PREFERENCES } from "../src/planning/routes.ts";
import { hexName } from "../src/text/names.ts";
import { dotted, say } from "../src/text/phrase.ts";

const suggestTo: Suggest = (request, typed, sibling) => {
  const { view } = watch(request);
  const [from] = hexesLike(view.map, sibling("from") ?? "").filter((hex) => view.tiles[hex]);
  const affordable = destinations(view, from).filter((route) => nextPlacements(view, view.seat, route).length > 0);
  return narrowed(affordable, typed, ({ to }) => [hexName(view.map, to), to]).map((route) => ({
    value: hexName(view.map, route.to),
    label: dotted([hexName(view.map, route.to), wordCity(view, route.to), wordRoute(route)]),
  }));
};

const suggestFrom: Suggest = (request, typed) => {
  const { view } = watch(request);
  const extending = (view.companies[view.seat]?.unfinished.length ?? 0) > 0;
  return narrowed(extending ? [] : startingCities(view, view.seat), typed, (city) => [
    hexName(view.map, city),
    city,
  ]).map((city) => ({
    value: hexName(view.map, city),
    label: dotted([hexName(view.map, city), wordCity(view, city)]),
  }));
};

const suggestSwap: Suggest = (request, typed) => {
  const { view } = watch(request);
  const exits = [...legalPlacements(view, view.seat)].flatMap((step) =>
    "swap" in step ? [hexName(view.map, step.to)] : [],
  );
  return narrowed(exits, typed, (exit) => [exit]).map((exit) => ({
    value: exit,
    label: dotted([exit, say("price", { money: 0 })]),
  }));
};

export const track = action(
  {
    to: text(suggestTo),
    from: text(suggestFrom),
    route: choice(PREFERENCES, (preference) => `preference.${preference}`),
    path: text(),
    swap: text(suggestSwap),
    lift: integer(1, PLACEMENTS_PER_ACTION),
  },
  (request, typed) => {
    if (typed.to || typed.path || typed.swap || typed.lift)
      return playHere(request, (player) => decideTrack(player, typed));
    return tracksScreen(request, sitHere(request), 0);
  },
);
