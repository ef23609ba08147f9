import { action } from "../src/discord/command.ts";
import { takeBack } from "../src/discord/panel/moves.ts";
import { gameHere } from "../src/discord/request.ts";

export const undo = action({}, (request) => takeBack(request, { id: gameHere(request).id }));
