import { action } from "../src/discord/command.ts";
import { scoresScreen } from "../src/discord/screens/scores.ts";
import { latestGameHere } from "../src/discord/visit.ts";

export const score = action({}, (visit) => scoresScreen(visit, latestGameHere(visit)));
