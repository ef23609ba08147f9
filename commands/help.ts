import { action } from "../src/discord/command.ts";
import { helpScreen } from "../src/discord/screens/help.ts";

export const help = action({}, () => helpScreen(undefined, 0));
