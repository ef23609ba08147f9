import { action } from "../src/discord/command.ts";
import { hintScreen } from "../src/discord/panel/hint.ts";
import { sitHere } from "../src/discord/request.ts";

export const hint = action({}, (request) => hintScreen(request, sitHere(request)));
