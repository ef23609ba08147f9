import { action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { downloadMapFile } from "../src/discord/input/download.ts";
import { isNameTaken, mapSuggestions, readMapId, suggestMaps } from "../src/discord/input/maps.ts";
import { file, required, type Suggest, text } from "../src/discord/input/options.ts";
import { withNote } from "../src/discord/screen.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { mapScreen, mapsScreen, problemsScreen } from "../src/discord/screens/maps.ts";
import { readMap } from "../src/formats/map.ts";
import { Denial } from "../src/text/denial.ts";
import { withoutDetails } from "../src/text/matching.ts";
import { oneOf, say } from "../src/text/phrase.ts";
import { wordProblem } from "../src/text/problems.ts";
import { fold } from "../src/util/strings.ts";

const suggestOwn: Suggest = ({ games }, typed) => mapSuggestions(games.servers.uploadedMaps(), typed);

export const map: Command = {
  subcommands: {
    list: action({}, (request) => mapsScreen(request, 0)),
    show: action({ map: text(suggestMaps) }, (request, given) =>
      mapScreen(request, request.games.servers.chooseMap(given.map && readMapId(request, given.map))),
    ),
    upload: action({ file: required(file) }, async (request, given) => {
      // Asked first, so that nothing is downloaded for someone who may not upload.
      request.games.servers.uploadedMaps();
      const reading = readMap(await downloadMapFile(given.file, request.rest.options.api));
      if (!reading.ok) return problemsScreen(request, reading.problems.map(wordProblem));
      if (isNameTaken(request, reading.value)) throw new Denial(say("map.taken"));
      request.games.servers.uploadMap(reading.value);
      return withNote(mapScreen(request, reading.value), say("map.uploaded"));
    }),
    remove: action({ map: required(text(suggestOwn)) }, (request, given) => {
      const maps = request.games.servers.uploadedMaps();
      if (maps.length === 0) throw new Denial(say("map.none-uploaded"));
      const named = fold(withoutDetails(given.map));
      const meant =
        maps.find(({ id }) => id === given.map) ?? maps.find(({ id, name }) => [id, name].map(fold).includes(named));
      if (!meant) throw new Denial(say("map.which-upload", { maps: oneOf(maps.map(({ name }) => name)) }));
      return confirmScreen(
        say("map.ask-remove", { map: meant.name }),
        say("button.remove-map"),
        control("remove-map", null, meant.id),
      );
    }),
  },
};
