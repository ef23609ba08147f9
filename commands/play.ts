import { action } from "../src/discord/command.ts";
import { startScreen } from "../src/discord/screens/start/start.ts";

export const play = action({}, (request) => startScreen(request));
