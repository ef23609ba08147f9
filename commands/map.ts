import { action, type Command } from "../src/discord/command.ts";
import { downloadMapFile } from "../src/discord/download.ts";
import { file, required, type Suggest, text } from "../src/discord/options.ts";
import { withNote } from "../src/discord/screen.ts";
import { mapScreen, mapsScreen, problemsScreen } from "../src/discord/screens/maps.ts";
import { mapSuggestions, suggestMaps } from "../src/discord/typed/maps.ts";
import { requireManager } from "../src/discord/visit.ts";
import { readMap } from "../src/formats/map.ts";
import { chooseMap, removeMap, uploadMap } from "../src/games/maps.ts";
import { say } from "../src/text/phrase.ts";

const suggestOwn: Suggest = ({ world, guildId }, typed) =>
  mapSuggestions(world.store.boards.customMaps(guildId), typed);

export const map: Command = {
  subcommands: {
    list: action({}, (visit) => mapsScreen(visit, 0)),
    show: action({ map: text(suggestMaps) }, (visit, given) =>
      mapScreen(visit, chooseMap(visit.world, visit.guildId, given.map)),
    ),
    upload: action({ file: required(file) }, async (visit, given) => {
      requireManager(visit);
      const reading = readMap(await downloadMapFile(given.file, visit.rest.options.api));
      if (!reading.ok) return problemsScreen(visit, reading.problems);
      uploadMap(visit.world, visit.guildId, reading.value);
      return withNote(mapScreen(visit, reading.value), say("map.uploaded"));
    }),
    remove: action({ map: required(text(suggestOwn)) }, (visit, given) => {
      requireManager(visit);
      return { text: say("map.removed", { map: removeMap(visit.world, visit.guildId, given.map).name }) };
    }),
  },
};
