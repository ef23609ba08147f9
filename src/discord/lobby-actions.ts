import type { Level } from "../ai/levels.ts";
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
import { channelUrl, type Screen } from "./screen.ts";
import { openThread } from "./threads.ts";
import { gameWithId, sitAt, type Visit } from "./visit.ts";

// What a lobby's buttons and the `/game` subcommands have in common.

export async function newGame(visit: Visit, game: NewGame, inNewThread: boolean): Promise<Screen> {
  const { world, guildId } = visit;
  requirePermissions(visit.permissions, neededToPlay(visit.inThread || inNewThread));
  if (!inNewThread) return opened(visit, openLobby(world, visit, visit, game));

  checkNewGame(world, visit, visit, game);
  const title =
    game.name ??
    asPlain(say("thread.name", { map: mapName(game.map), host: visit.name }), serverLanguage(world, guildId));
  const thread = { guildId, channelId: await openThread(visit, title), parentId: visit.parentId ?? visit.channelId };
  openLobby(world, thread, visit, game);
  return {
    text: say("lobby.opened-in", { where: channelLink(thread.channelId) }),
    rows: [[{ label: say("button.go-there"), action: channelUrl(thread) }]],
  };
}

/** A new lobby with the same map, clock and opponents, and seats reserved for the same people. Later taps join it. */
export function rematch(visit: Visit, old: Match): Screen {
  const { world, userId } = visit;
  if (!old.players.some((player) => player.userId === userId)) throw new Denial(say("lobby.rematch-players"));
  const called = world.store.matches.openIn(visit.channelId);
  if (called?.status === "lobby" && seatOf(called, userId) !== undefined) return joinLobby(visit, called);
  requirePermissions(visit.permissions, neededToPlay(visit.inThread));
  const invited = old.players.flatMap((it) =>
    it.userId && it.userId !== userId && it.presence === "seated" ? [it.userId] : [],
  );
  const { name, mode, clock, rated } = old;
  const match = world.store.transaction(() => {
    const lobby = openLobby(world, visit, visit, {
      name,
      mode,
      clock,
      rated,
      invited,
      map: world.store.boards.get(old.board),
    });
    for (const { level, difficulty } of old.players) if (level) addOpponent(world, lobby.id, visit, level, difficulty);
    return lobby;
  });
  return opened(visit, match);
}

export function joinLobby(visit: Visit, match: Match): Screen {
  join(visit.world, match.id, visit);
  return { text: say("lobby.joined"), rows: [[{ label: say("button.learn"), action: control("help") }]] };
}

export function leaveLobby(visit: Visit, match: Match): Screen {
  leave(visit.world, match.id, visit.userId);
  return { text: say("lobby.left") };
}

export function closeLobby(visit: Visit, match: Match): Screen {
  cancelLobby(visit.world, match.id, visit);
  return { text: say("lobby.cancelled") };
}

export function seatOpponent(visit: Visit, match: Match, level: Level, difficulty: number): Screen {
  addOpponent(visit.world, match.id, visit, level, difficulty);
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

export function startLobby(visit: Visit, { id }: Match): Screen {
  start(visit.world, id, visit);
  return { text: say(isWaitingFor(gameWithId(visit, id), visit.userId) ? "lobby.you-begin" : "lobby.begun") };
}

function opened(visit: Visit, match: Match): Screen {
  return match.mode === "solo" ? homeScreen(visit, sitAt(visit, match)) : { text: say("lobby.opened") };
}
