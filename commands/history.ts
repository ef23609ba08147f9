import { action } from "../src/discord/command.ts";
import { person } from "../src/discord/input/options.ts";
import { historyScreen } from "../src/discord/screens/people/career.ts";

export const history = action({ player: person }, (request, { player }) => historyScreen(request, 0, player?.userId));
