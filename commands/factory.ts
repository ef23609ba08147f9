import { action } from "../src/discord/command.ts";
import { cityNames, narrowed, readCity } from "../src/discord/input/cities.ts";
import { integer, type Suggest, text } from "../src/discord/input/options.ts";
import { siteScreen, sitesScreen, wordSite } from "../src/discord/panel/drafts/factory.ts";
import { moverHere, play } from "../src/discord/panel/moves.ts";
import { sitHere, watch } from "../src/discord/request.ts";
import { withNote } from "../src/discord/screen.ts";
import { rankedSites } from "../src/planning/rankings.ts";
import { hexName } from "../src/text/names.ts";
import { dotted, say } from "../src/text/phrase.ts";

const suggestCity: Suggest = (request, typed) => {
  const { view } = watch(request);
  return narrowed(rankedSites(view), typed, (city) => [...cityNames(view.map, city), city]).map((city) => ({
    value: hexName(view.map, city),
    label: dotted([hexName(view.map, city), say("price", { money: 0 }), wordSite(view, city)]),
  }));
};

export const factory = action({ city: text(suggestCity), extra: integer(-1, 1) }, (request, { city, extra }) => {
  if (!city) return sitesScreen(request, sitHere(request));
  const player = moverHere(request);
  const { hex, sure } = readCity(player.view.map, city);
  if (!sure) return withNote(siteScreen(player, { kind: "factory", city: hex, extra }), say("typed.check-guess"));
  return play(request, player, { order: { seat: player.view.seat, do: "factory", city: hex, extra } });
});
