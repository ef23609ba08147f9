import { action } from "../src/discord/command.ts";
import { planScreen } from "../src/discord/panel/plan.ts";
import { sitHere } from "../src/discord/request.ts";

export const plan = action({}, (request) => planScreen(sitHere(request)));
