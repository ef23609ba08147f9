import { action } from "../src/discord/command.ts";
import { moverHere, playSimply } from "../src/discord/panel/moves.ts";

export const skip = action({}, (request) => playSimply(request, moverHere(request), "skip"));
