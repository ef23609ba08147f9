import { action } from "../src/discord/command.ts";
import { homeScreen } from "../src/discord/panel/home.ts";
import { gameHere, sitAt } from "../src/discord/request.ts";

export const turn = action({}, (request) => homeScreen(request, sitAt(request, gameHere(request))));
