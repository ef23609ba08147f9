import type { Level } from "../ai/levels.ts";
import { isSolo } from "../engine/rules.ts";
import type { GameView, NewGame } from "../games/index.ts";
import { gameTitle } from "../text/games.ts";
import { channelLink } from "../text/mentions.ts";
import { say } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { control } from "./controls.ts";
import { homeScreen } from "./panel/home.ts";
import { panelScreen } from "./panel/opening.ts";
import { neededToPlay, requirePermissions } from "./permissions.ts";
import type { Request } from "./request.ts";
import { serverLanguage, venueOf } from "./request.ts";
import { channelUrl, type Screen } from "./screen.ts";
import { openThread } from "./threads.ts";

// What a lobby's buttons and the `/game` subcommands have in common.

const JOINED: Screen = { text: say("lobby.joined"), rows: [[{ label: say("button.learn"), action: control("help") }]] };

export async function newGame(request: Request, game: NewGame, inNewThread: boolean): Promise<Screen> {
  const { games, guildId } = request;
  requirePermissions(request.permissions, neededToPlay(request.inThread || inNewThread));
  if (!inNewThread) return opened(request, games.newGame(venueOf(request), game));

  const { id, map } = games.checkNewGame(venueOf(request), game);
  const title =
    game.name ??
    asPlain(
      say("thread.name", { map: gameTitle({ id, map, name: null }), host: request.name }),
      serverLanguage(request),
    );
  const channelId = await openThread(request, title);
  games.newGame({ channelId, parentId: request.parentId ?? request.channelId }, { ...game, map: map.id });
  return {
    text: say("lobby.opened-in", { where: channelLink(channelId) }),
    rows: [[{ label: say("button.go-there"), action: channelUrl({ guildId, channelId }) }]],
  };
}

export function rematch(request: Request, { id }: GameView): Screen {
  requirePermissions(request.permissions, neededToPlay(request.inThread));
  const { game, joined } = request.games.rematch(venueOf(request), id);
  return joined ? JOINED : opened(request, game);
}

export function joinLobby(request: Request, game: GameView): Screen {
  request.games.join(game.id);
  return JOINED;
}

export function leaveLobby(request: Request, game: GameView): Screen {
  request.games.leave(game.id);
  return { text: say("lobby.left") };
}

export function closeLobby(request: Request, game: GameView): Screen {
  request.games.cancelLobby(game.id);
  return { text: say("lobby.cancelled") };
}

export function seatOpponent(request: Request, game: GameView, level: Level, difficulty: number): Screen {
  request.games.addOpponent(game.id, level, difficulty);
  if (game.purpose) return panelScreen(request, game.id);
  return {
    text: say("lobby.added", { who: say(`ai.${level}`) }),
    rows: [
      [
        { label: say("button.start"), style: "success", action: control("start", game) },
        { label: say("button.add-ai"), action: control("opponents", game) },
      ],
    ],
  };
}

export function startLobby(request: Request, { id, purpose }: GameView): Screen {
  request.games.start(id);
  if (purpose) return panelScreen(request, id);
  return { text: say(request.games.game(id).waitsFor === request.userId ? "lobby.you-begin" : "lobby.begun") };
}

function opened(request: Request, game: GameView): Screen {
  return isSolo(game) ? homeScreen(request, request.games.watch(game.id)) : { text: say("lobby.opened") };
}

/** A private game like one that has ended, or else a first one against the easiest opponent. */
export function playPrivately(request: Request, like: GameView | undefined): Screen {
  const game = like
    ? { name: like.name, map: like.map.id, mode: like.rules.mode, opponents: like.players }
    : { opponents: [{ level: "easy", difficulty: 0 } as const] };
  return panelScreen(request, request.games.newPrivateGame(game).id);
}
