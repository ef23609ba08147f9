import { action } from "../src/discord/command.ts";
import { prose } from "../src/discord/input/options.ts";
import { noteScreen } from "../src/discord/panel/note.ts";
import { gameHere, watch } from "../src/discord/request.ts";
import { LONGEST_NOTE } from "../src/util/strings.ts";

export const note = action({ text: prose(LONGEST_NOTE) }, (request, given) => {
  if (given.text !== undefined) request.games.plans.saveNote(gameHere(request).id, given.text);
  return noteScreen(watch(request));
});
