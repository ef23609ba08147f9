import { action } from "../src/discord/command.ts";
import { person } from "../src/discord/input/options.ts";
import { statsScreen } from "../src/discord/screens/people/ratings.ts";

export const stats = action({ player: person }, (request, { player }) =>
  statsScreen(request, (player ?? request).userId),
);
