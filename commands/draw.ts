import { action } from "../src/discord/command.ts";
import { playHere } from "../src/discord/panel/moves.ts";

export const draw = action({}, (request) =>
  playHere(request, ({ view }) => ({ order: { seat: view.seat, do: "draw" } })),
);
