import type { Text } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { withNote } from "../screen.ts";
import { privateLobbyScreen } from "../screens/lobby.ts";
import { resultScreen } from "../screens/result.ts";
import { homeScreen } from "./home.ts";

/** Whatever a game's panel shows now. A private game's is also its lobby and its result, and follows the AI's turns. */
export function panelScreen(request: Request, id: number, news: Text | false = false): Screen {
  const { games } = request;
  const game = games.looking.game(id);
  if (game.purpose && game.status === "lobby") return withNote(privateLobbyScreen(game), news);
  if (game.purpose && game.status === "over") return withNote(resultScreen(request, game), news);
  const player = games.play.sit({ id });
  const screen = withNote(homeScreen(request, player), news);
  if (!game.purpose || player.onTurn || game.status !== "playing") return screen;
  const when = (): boolean => {
    const { status, waitsFor } = games.looking.game(id);
    return status !== "playing" || waitsFor !== null;
  };
  return { ...screen, sequel: { gameId: id, when, screen: () => panelScreen(request, id) } };
}
