import { action } from "../src/discord/command.ts";
import { hintScreen } from "../src/discord/panel/hint.ts";
import { gameHere, sitAt } from "../src/discord/visit.ts";

export const hint = action({}, (visit) => hintScreen(visit, sitAt(visit, gameHere(visit))));
