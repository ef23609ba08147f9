import { action } from "../src/discord/command.ts";
import { latestGameHere } from "../src/discord/request.ts";
import { scoresScreen } from "../src/discord/screens/scores.ts";

export const score = action({}, (request) => scoresScreen(request, latestGameHere(request)));
