import { action } from "../src/discord/command.ts";
import { helpScreen } from "../src/discord/screens/help.ts";
import { withOperator } from "../src/discord/screens/operator.ts";

export const help = action({}, (request) => withOperator(request, helpScreen(request, undefined, 0)));
