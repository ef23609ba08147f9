import { action } from "../src/discord/command.ts";
import { gamesScreen } from "../src/discord/screens/games.ts";

export const games = action({}, (request) => gamesScreen(request, 0));
