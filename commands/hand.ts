import { action } from "../src/discord/command.ts";
import { handScreen } from "../src/discord/panel/hand.ts";
import { sitHere } from "../src/discord/request.ts";

export const hand = action({}, (request) => handScreen(sitHere(request)));
