import { action } from "../src/discord/command.ts";
import { hexesLike, narrowed } from "../src/discord/input/cities.ts";
import { decideTrack } from "../src/discord/input/track.ts";
import { choice, integer, type Suggest, text } from "../src/discord/options.ts";
import { play } from "../src/discord/panel/moves.ts";
import { destinations, tracksScreen, wordCity, wordRoute } from "../src/discord/panel/track.ts";
import { gameHere, sitAt, watch } from "../src/discord/request.ts";
import { PLACEMENTS_PER_ACTION } from "../src/engine/numbers.ts";
import { legalPlacements, startingCities } from "../src/planning/options.ts";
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
    const match = gameHere(request);
    if (typed.to || typed.path || typed.swap || typed.lift)
      return play(request, match, (player) => decideTrack(player, typed));
    return tracksScreen(request, sitAt(request, match), 0);
  },
);
