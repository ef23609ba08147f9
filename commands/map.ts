import { action, type Command } from "../src/discord/command.ts";
import { downloadFile } from "../src/discord/input/download.ts";
import { mapSuggestions, readMapId, suggestMaps } from "../src/discord/input/maps.ts";
import { file, ranged, required, type Suggest, text } from "../src/discord/input/options.ts";
import { cardsScreen, deckScreen } from "../src/discord/screens/maps/cards.ts";
import { askToRemove, mapScreen, mapsScreen } from "../src/discord/screens/maps/catalogue.ts";
import { copyScreen, draftsScreen, placeScreen } from "../src/discord/screens/maps/drafts.ts";
import { uploadScreen } from "../src/discord/screens/maps/offers.ts";
import { seatCountSchema } from "../src/games/index.ts";
import { Denial } from "../src/text/denial.ts";
import { withoutDetails } from "../src/text/matching.ts";
import { oneOf, say } from "../src/text/phrase.ts";
import { fold } from "../src/util/strings.ts";

const suggestOwn: Suggest = ({ games }, typed) => mapSuggestions(games.maps.own(), typed);

const place = text(async ({ games, language }, typed) =>
  (await games.maps.suggestPlaces({ typed, language })).map(({ key, label }) => ({ label, value: key })),
);

export const map: Command = {
  subcommands: {
    list: action({}, (request) => mapsScreen(request, 0)),

    show: action({ map: text(suggestMaps) }, (request, given) =>
      mapScreen(request, request.games.maps.choose(given.map && readMapId(request, given.map))),
    ),

    new: action({ place: required(place), players: ranged(seatCountSchema) }, (request, given) =>
      placeScreen(request, given.place, given.players),
    ),

    edit: action({ map: text(suggestMaps) }, (request, given) =>
      given.map ? copyScreen(request, readMapId(request, given.map)) : draftsScreen(request),
    ),

    upload: action({ file: required(file) }, async (request, given) =>
      uploadScreen(request, await downloadFile(given.file, request.rest.options.api)),
    ),

    deck: action({ file }, async (request, given) => {
      // Asked first, so that nothing is downloaded for someone who may not change them.
      const cards = request.games.maps.cards("used");
      return given.file
        ? deckScreen(request, await downloadFile(given.file, request.rest.options.api))
        : cardsScreen(cards);
    }),

    remove: action({ map: required(text(suggestOwn)) }, (request, given) => {
      const maps = request.games.maps.own();
      if (maps.length === 0) throw new Denial(say("map.none-uploaded"));
      const named = fold(withoutDetails(given.map));
      const meant =
        maps.find(({ id }) => id === given.map) ?? maps.find(({ id, name }) => [id, name].map(fold).includes(named));
      if (!meant) throw new Denial(say("map.which-upload", { maps: oneOf(maps.map(({ name }) => name)) }));
      return askToRemove(request, meant);
    }),
  },
};
