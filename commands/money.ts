import { action } from "../src/discord/command.ts";
import { moverHere, playSimply } from "../src/discord/panel/moves.ts";

export const money = action({}, (request) => playSimply(request, moverHere(request), "money"));
