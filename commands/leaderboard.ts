import { action } from "../src/discord/command.ts";
import { leaderboardScreen } from "../src/discord/screens/people/ratings.ts";

export const leaderboard = action({}, (request) => leaderboardScreen(request, 0));
