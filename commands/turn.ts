import { action } from "../src/discord/command.ts";
import { homeScreen } from "../src/discord/panel/home.ts";
import { gameHere, sitAt } from "../src/discord/visit.ts";

export const turn = action({}, (visit) => homeScreen(visit, sitAt(visit, gameHere(visit))));
