import type { Level } from "../../ai/levels.ts";
import { isSolo } from "../../engine/rules.ts";
import type { GameView, NewGame, Venue } from "../../games/index.ts";
import { gameTitle } from "../../text/games.ts";
import { channelLink, dateTime, mention } from "../../text/mentions.ts";
import type { Phrase } from "../../text/phrase.ts";
import { allOf, say } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { control } from "../controls.ts";
import { homeScreen } from "../panel/home.ts";
import { panelScreen } from "../panel/opening.ts";
import { neededToPlay, requirePermissions } from "../permissions.ts";
import type { Request } from "../request.ts";
import { serverLanguage, venueOf } from "../request.ts";
import { channelUrl, type Screen, withNote } from "../screen.ts";
import { notingQueue } from "../screens/find.ts";
import { openThread, requireRoomToPlay } from "../threads.ts";

// What a lobby's buttons and the `/game` subcommands have in common.

const JOINED: Screen = { text: say("lobby.joined"), rows: [[{ label: say("button.learn"), action: control("help") }]] };

export async function newGame(request: Request, game: NewGame, inNewThread: boolean): Promise<Screen> {
  const { games, guildId } = request;
  if (!inNewThread) {
    await requireRoomToPlay(request);
    return opening(request, game, venueOf(request), (lobby) => opened(request, lobby));
  }
  requirePermissions(request.permissions, neededToPlay(true));

  const { id, map } = games.lobby.checkNewGame(venueOf(request), game);
  const title =
    game.name ??
    asPlain(
      say("thread.name", { map: gameTitle({ id, map, name: null }), host: request.name }),
      serverLanguage(request),
    );
  const channelId = await openThread(request, title);
  const venue = { channelId, parentId: request.parentId ?? request.channelId };
  return opening(request, { ...game, map: map.id }, venue, () => ({
    text: say("lobby.opened-in", { where: channelLink(channelId) }),
    rows: [[{ label: say("button.go-there"), action: channelUrl({ guildId, channelId }) }]],
  }));
}

function opening(request: Request, game: NewGame, venue: Venue, show: (lobby: GameView) => Screen): Screen {
  return notingQueue(request, () => {
    const lobby = request.games.lobby.newGame(venue, game);
    return withNote(show(lobby), wordUnreserved(lobby, game.invited ?? []));
  });
}

function wordUnreserved({ players }: GameView, invited: readonly string[]): Phrase | false {
  const missing = invited.filter((userId) => !players.some((it) => it.userId === userId));
  return missing.length > 0 && say("lobby.not-reserved", { who: allOf(missing.map(mention)) });
}

export async function rematch(request: Request, { id }: GameView): Promise<Screen> {
  await requireRoomToPlay(request);
  return notingQueue(request, () => {
    const { game, joined, invited } = request.games.lobby.rematch(venueOf(request), id);
    return joined ? afterJoining(request, game.id) : withNote(opened(request, game), wordUnreserved(game, invited));
  });
}

export function joinLobby(request: Request, game: GameView): Screen {
  const elsewhere = game.channelId !== request.channelId;
  const screen = notingQueue(request, () => {
    request.games.lobby.join(game.id);
    return afterJoining(request, game.id);
  });
  if (!elsewhere) return screen;
  return { ...screen, rows: [[{ label: say("button.go-there"), action: channelUrl(game) }], ...(screen.rows ?? [])] };
}

function afterJoining(request: Request, id: number): Screen {
  const { status, stopsForHolidays } = request.games.looking.game(id);
  const { until } = request.games.clocks.holiday();
  const warning = until !== null && !stopsForHolidays && say("away.live-clock", { when: dateTime(until) });
  return withNote(status === "lobby" ? JOINED : begun(request, id), warning);
}

function begun({ games, userId }: Request, id: number): Screen {
  return { text: say(games.looking.game(id).waitsFor === userId ? "lobby.you-begin" : "lobby.begun") };
}

export function leaveLobby(request: Request, game: GameView): Screen {
  request.games.lobby.leave(game.id);
  return { text: say("lobby.left") };
}

export function closeLobby(request: Request, game: GameView): Screen {
  request.games.lobby.cancelLobby(game.id);
  return { text: say("lobby.cancelled") };
}

export function seatOpponent(request: Request, game: GameView, level: Level, difficulty: number): Screen {
  request.games.lobby.addOpponent(game.id, level, difficulty);
  if (game.purpose) return panelScreen(request, game.id);
  if (request.games.looking.game(game.id).status !== "lobby") return begun(request, game.id);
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
  request.games.lobby.start(id);
  return purpose ? panelScreen(request, id) : begun(request, id);
}

function opened(request: Request, game: GameView): Screen {
  if (game.status !== "lobby" && !isSolo(game)) return begun(request, game.id);
  return isSolo(game)
    ? homeScreen(request, request.games.play.watch(game.id))
    : { text: say(game.terms.seats === null ? "lobby.opened" : "lobby.opened-seats") };
}

/** A private game like one that has ended, or else a first one against the easiest opponent. */
export function playPrivately(request: Request, like: GameView | undefined): Screen {
  const games = request.games.private;
  if (!like) return panelScreen(request, games.playAtOnce("easy").id);
  const { name, map, rules, terms, players } = like;
  const game = { name, map: map.id, mode: rules.mode, houseRules: terms.houseRules, opponents: players };
  return panelScreen(request, games.newPrivateGame(game).id);
}
