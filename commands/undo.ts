import { action } from "../src/discord/command.ts";
import { takeBack } from "../src/discord/panel/moves.ts";
import { gameHere } from "../src/discord/visit.ts";

export const undo = action({}, (visit) => takeBack(visit, gameHere(visit)));
