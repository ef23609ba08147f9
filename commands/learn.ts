import { action } from "../src/discord/command.ts";
import { panelScreen } from "../src/discord/panel/opening.ts";

export const learn = action({}, (request) => panelScreen(request, request.games.private.learn().id));
