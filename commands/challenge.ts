import { action } from "../src/discord/command.ts";
import { challengeScreen } from "../src/discord/screens/challenge.ts";

export const challenge = action({}, (request) => challengeScreen(request, request.games.private.challenge()));
