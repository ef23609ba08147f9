import { action } from "../src/discord/command.ts";
import { play } from "../src/discord/panel/moves.ts";
import { gameHere } from "../src/discord/visit.ts";

export const money = action({}, (visit) =>
  play(visit, gameHere(visit), ({ view }) => ({ order: { seat: view.seat, do: "money" } })),
);
