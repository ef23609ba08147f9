import type { Level } from "../ai/levels.ts";
import { isSolo } from "../engine/rules.ts";
import { addOpponent, cancelLobby, checkNewGame, join, leave, type NewGame, openLobby, start } from "../games/lobby.ts";
import { isWaitingFor, seatOf } from "../games/players.ts";
import { serverLanguage } from "../games/servers.ts";
import type { Match } from "../store/match.ts";
import { Denial } from "../text/denial.ts";
import { channelLink } from "../text/mentions.ts";
import { mapName } from "../text/names.ts";
import { say } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { control } from "./controls.ts";
import { homeScreen } from "./panel/home.ts";
import { neededToPlay, requirePermissions } from "./permissions.ts";
import { gameWithId, type Request, sitAt } from "./request.ts";
import { channelUrl, type Screen } from "./screen.ts";
import { openThread } from "./threads.ts";

// What a lobby's buttons and the `/game` subcommands have in common.

export async function newGame(request: Request, game: NewGame, inNewThread: boolean): Promise<Screen> {
  const { world, guildId } = request;
  requirePermissions(request.permissions, neededToPlay(request.inThread || inNewThread));
  if (!inNewThread) return opened(request, openLobby(world, request, request, game));

  checkNewGame(world, request, request, game);
  const title =
    game.name ??
    asPlain(say("thread.name", { map: mapName(game.map), host: request.name }), serverLanguage(world, guildId));
  const thread = {
    guildId,
    channelId: await openThread(request, title),
    parentId: request.parentId ?? request.channelId,
  };
  openLobby(world, thread, request, game);
  return {
    text: say("lobby.opened-in", { where: channelLink(thread.channelId) }),
    rows: [[{ label: say("button.go-there"), action: channelUrl(thread) }]],
  };
}

/** A new lobby with the same map, clock and opponents, and seats reserved for the same people. Later taps join it. */
export function rematch(request: Request, old: Match): Screen {
  const { world, userId } = request;
  if (!old.players.some((player) => player.userId === userId)) throw new Denial(say("lobby.rematch-players"));
  const called = world.store.matches.openIn(request.channelId);
  if (called?.status === "lobby" && seatOf(called, userId) !== undefined) return joinLobby(request, called);
  requirePermissions(request.permissions, neededToPlay(request.inThread));
  const invited = old.players.flatMap((it) =>
    it.userId && it.userId !== userId && it.presence === "seated" ? [it.userId] : [],
  );
  const { name, clock, rated } = old;
  const { mode } = old.rules;
  const match = world.store.transaction(() => {
    const lobby = openLobby(world, request, request, {
      name,
      mode,
      clock,
      rated,
      invited,
      map: world.store.maps.get(old.board),
    });
    for (const { level, difficulty } of old.players)
      if (level) addOpponent(world, lobby.id, request, level, difficulty);
    return lobby;
  });
  return opened(request, match);
}

export function joinLobby(request: Request, match: Match): Screen {
  join(request.world, match.id, request);
  return { text: say("lobby.joined"), rows: [[{ label: say("button.learn"), action: control("help") }]] };
}

export function leaveLobby(request: Request, match: Match): Screen {
  leave(request.world, match.id, request.userId);
  return { text: say("lobby.left") };
}

export function closeLobby(request: Request, match: Match): Screen {
  cancelLobby(request.world, match.id, request);
  return { text: say("lobby.cancelled") };
}

export function seatOpponent(request: Request, match: Match, level: Level, difficulty: number): Screen {
  addOpponent(request.world, match.id, request, level, difficulty);
  return {
    text: say("lobby.added", { who: say(`ai.${level}`) }),
    rows: [
      [
        { label: say("button.start"), style: "success", action: control("start", match) },
        { label: say("button.add-ai"), action: control("opponents", match) },
      ],
    ],
  };
}

export function startLobby(request: Request, { id }: Match): Screen {
  start(request.world, id, request);
  return { text: say(isWaitingFor(gameWithId(request, id), request.userId) ? "lobby.you-begin" : "lobby.begun") };
}

function opened(request: Request, match: Match): Screen {
  return isSolo(match) ? homeScreen(request, sitAt(request, match)) : { text: say("lobby.opened") };
}
