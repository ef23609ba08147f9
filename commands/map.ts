import { action, type Command } from "../src/discord/command.ts";
import { downloadMapFile } from "../src/discord/download.ts";
import { mapSuggestions, suggestMaps } from "../src/discord/input/maps.ts";
import { file, required, type Suggest, text } from "../src/discord/options.ts";
import { requireManager } from "../src/discord/request.ts";
import { withNote } from "../src/discord/screen.ts";
import { mapScreen, mapsScreen, problemsScreen } from "../src/discord/screens/maps.ts";
import { readMap } from "../src/formats/map.ts";
import { chooseMap, removeMap, uploadMap } from "../src/games/maps.ts";
import { say } from "../src/text/phrase.ts";
import { wordProblem } from "../src/text/problems.ts";

const suggestOwn: Suggest = ({ world, guildId }, typed) => mapSuggestions(world.store.maps.customMaps(guildId), typed);

export const map: Command = {
  subcommands: {
    list: action({}, (request) => mapsScreen(request, 0)),
    show: action({ map: text(suggestMaps) }, (request, given) =>
      mapScreen(request, chooseMap(request.world, request.guildId, given.map)),
    ),
    upload: action({ file: required(file) }, async (request, given) => {
      requireManager(request);
      const reading = readMap(await downloadMapFile(given.file, request.rest.options.api));
      if (!reading.ok) return problemsScreen(request, reading.problems.map(wordProblem));
      uploadMap(request.world, request.guildId, reading.value);
      return withNote(mapScreen(request, reading.value), say("map.uploaded"));
    }),
    remove: action({ map: required(text(suggestOwn)) }, (request, given) => {
      requireManager(request);
      return { text: say("map.removed", { map: removeMap(request.world, request.guildId, given.map).name }) };
    }),
  },
};
