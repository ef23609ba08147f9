import { action } from "../src/discord/command.ts";
import { handScreen } from "../src/discord/panel/hand.ts";
import { gameHere, sitAt } from "../src/discord/visit.ts";

export const hand = action({}, (visit) => handScreen(sitAt(visit, gameHere(visit))));
