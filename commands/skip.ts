import { action } from "../src/discord/command.ts";
import { play } from "../src/discord/panel/moves.ts";
import { gameHere } from "../src/discord/request.ts";

export const skip = action({}, (request) =>
  play(request, gameHere(request), ({ view }) => ({ order: { seat: view.seat, do: "skip" } })),
);
