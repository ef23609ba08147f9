import { action } from "../src/discord/command.ts";
import { cityNames, findCity, hexesLike, narrowed } from "../src/discord/input/cities.ts";
import { choice, integer, type Suggest, text } from "../src/discord/input/options.ts";
import { readTrack, startFrom } from "../src/discord/input/track.ts";
import { moverHere, play } from "../src/discord/panel/moves.ts";
import { draftScreen } from "../src/discord/panel/route.ts";
import { affordable, tracksScreen, wordCity, wordRoute } from "../src/discord/panel/track.ts";
import { sitHere, watch } from "../src/discord/request.ts";
import { withNote } from "../src/discord/screen.ts";
import { FEWEST_SEATS } from "../src/engine/numbers.ts";
import { makeRules } from "../src/engine/rules.ts";
import { legalPlacements, startingCities } from "../src/planning/options.ts";
import { destinations } from "../src/planning/rankings.ts";
import { PREFERENCES } from "../src/planning/routes.ts";
import { hexName } from "../src/text/names.ts";
import { dotted, say, small } from "../src/text/phrase.ts";

const suggestTo: Suggest = (request, typed, sibling) => {
  const { view } = watch(request);
  const [from] = hexesLike(view.map, sibling("from") ?? "").filter((hex) => view.tiles[hex]);
  const routes = affordable(view, destinations(view, from));
  return narrowed(routes, typed, ({ to }) => [...cityNames(view.map, to), to]).map((route) => ({
    value: hexName(view.map, route.to),
    label: dotted([hexName(view.map, route.to), wordCity(view, route.to), wordRoute(view, route)]),
  }));
};

const suggestFrom: Suggest = (request, typed) => {
  const { view } = watch(request);
  const extending = (view.companies[view.seat]?.unfinished.length ?? 0) > 0;
  return narrowed(extending ? [] : startingCities(view, view.seat), typed, (city) => [
    ...cityNames(view.map, city),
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
    lift: integer(1, makeRules(FEWEST_SEATS).placementsPerAction),
  },
  (request, typed) => {
    if (!(typed.to || typed.path || typed.swap || typed.lift)) {
      const player = sitHere(request);
      const from = typed.from && startFrom(player.view, findCity(player.view.map, typed.from));
      return tracksScreen(request, player, 0, from);
    }
    const player = moverHere(request);
    const { steps, heading, doubt } = readTrack(player, typed);
    if (doubt) return withNote(draftScreen(player, steps, heading), doubt === "guess" && say("typed.check-guess"));
    const unused = heading && steps.length < player.view.rules.placementsPerAction && small(say("panel.tile-unused"));
    return play(request, player, { order: { seat: player.view.seat, do: "track", steps }, heading }, unused);
  },
);
