import { openPuzzle } from "../src/discord/actions/puzzle.ts";
import { action } from "../src/discord/command.ts";

export const puzzle = action({}, (request) => openPuzzle(request));
