import { action } from "../src/discord/command.ts";
import { homeScreen } from "../src/discord/panel/home.ts";
import { sitHere } from "../src/discord/request.ts";

export const turn = action({}, (request) => homeScreen(request, sitHere(request)));
