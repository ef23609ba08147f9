import { action } from "../src/discord/command.ts";
import { handScreen } from "../src/discord/panel/hand.ts";
import { gameHere, sitAt } from "../src/discord/request.ts";

export const hand = action({}, (request) => handScreen(sitAt(request, gameHere(request))));
