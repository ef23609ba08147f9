import { LEVELS } from "../ai/levels.ts";
import { cancelTournament } from "../competitions/tournaments/organising.ts";
import { HARDEST_AUTOMA } from "../engine/numbers.ts";
import { resign } from "../games/absence.ts";
import { removeSeat } from "../games/lobby.ts";
import { findMap, mapsOn } from "../games/maps.ts";
import { erasePerson } from "../games/privacy.ts";
import { answer } from "../games/proposals.ts";
import type { Match } from "../store/match.ts";
import type { Tournament } from "../store/tournaments.ts";
import { type BareKey, say } from "../text/phrase.ts";
import { type Control, control, type Intent, numberIn } from "./controls.ts";
import { askTable } from "./game-actions.ts";
import { TOPICS } from "./input/topics.ts";
import { closeLobby, joinLobby, leaveLobby, rematch, seatOpponent, startLobby } from "./lobby-actions.ts";
import { PANEL_TAPS, type Tap } from "./panel/taps.ts";
import { gameWithId, type Request } from "./request.ts";
import type { Screen } from "./screen.ts";
import { confirmScreen } from "./screens/confirm.ts";
import { gamesScreen } from "./screens/games.ts";
import { helpScreen, rulesScreen } from "./screens/help.ts";
import { animationScreen, exportScreen, logScreen, replayScreen } from "./screens/history.ts";
import { opponentsScreen, seatsScreen } from "./screens/lobby.ts";
import { mapScreen, mapsScreen } from "./screens/maps.ts";
import { leaderboardScreen } from "./screens/ratings.ts";
import { scoresScreen } from "./screens/scores.ts";
import { dataScreen, tapSetting } from "./screens/settings.ts";
import {
  requireOrganiser,
  standingsScreen,
  tablesScreen,
  tournamentsScreen,
  tournamentWithId,
} from "./screens/tournaments.ts";
import { zoomScreen } from "./screens/zoom.ts";
import { askToWithdraw, enterTournament, leaveTournament } from "./tournament-actions.ts";

type Args = Control["args"];

function onGame(handle: (request: Request, match: Match, args: Args) => Screen): Tap {
  return (request, { id, args }) => handle(request, gameWithId(request, id), args);
}

function onTournament(handle: (request: Request, tournament: Tournament, args: Args) => Screen): Tap {
  return (request, { id, args }) => handle(request, tournamentWithId(request, id), args);
}

const done = (key: BareKey): Screen => ({ text: say(key) });
const cameFrom = (request: Request, id: number): Match | undefined => (id === 0 ? undefined : gameWithId(request, id));
const vote = (agrees: boolean): Tap =>
  onGame((request, match, [id]) =>
    done(`proposal.is-${answer(request.world, match.id, numberIn(id), request, agrees)}`),
  );

/** What every button and menu entry does. Each checks afresh who tapped, as anyone may tap a public post. */
export const TAPS: Readonly<Record<Intent, Tap>> = {
  ...PANEL_TAPS,

  join: onGame(joinLobby),
  leave: onGame(leaveLobby),
  start: onGame(startLobby),
  opponents: onGame(opponentsScreen),
  "add-ai": onGame((request, match, [name, difficulty]) => {
    const level = LEVELS.find((it) => it === name) ?? "normal";
    return seatOpponent(request, match, level, Math.max(0, Math.min(HARDEST_AUTOMA, numberIn(difficulty))));
  }),
  seats: onGame(seatsScreen),
  remove: onGame((request, match, [seat, who = ""]) => {
    removeSeat(request.world, match.id, request, numberIn(seat), who);
    return done("lobby.removed");
  }),
  "ask-cancel": onGame((_, match) =>
    confirmScreen(say("lobby.ask-cancel"), say("button.cancel-lobby"), control("cancel-lobby", match)),
  ),
  "cancel-lobby": onGame(closeLobby),

  zoom: onGame((request, match, [near, page]) => zoomScreen(request, match, near || "network", numberIn(page))),
  scores: onGame(scoresScreen),
  log: onGame((request, match, [page]) => logScreen(request, match, page === undefined ? undefined : numberIn(page))),
  replay: onGame((request, match, [turn]) => replayScreen(request, match, numberIn(turn))),
  animate: onGame(animationScreen),
  export: onGame(exportScreen),

  agree: vote(true),
  refuse: vote(false),
  cancel: onGame((request, match) => askTable(request, match, { kind: "cancel" })),
  resign: onGame((request, match) => {
    resign(request.world, match.id, request.userId);
    return done("resign.done");
  }),
  rematch: onGame(rematch),

  enter: onTournament(enterTournament),
  "ask-withdraw": onTournament(askToWithdraw),
  withdraw: onTournament(leaveTournament),
  standings: onTournament((request, tournament, [page]) => standingsScreen(request, tournament, numberIn(page))),
  tables: onTournament((request, tournament, [page]) => tablesScreen(request, tournament, numberIn(page))),
  "cancel-tournament": onTournament((request, { id }) => {
    requireOrganiser(request);
    cancelTournament(request.world, id);
    return done("organiser.done");
  }),

  games: (request, { args: [page] }) => gamesScreen(request, numberIn(page)),
  tournaments: (request, { args: [page] }) => tournamentsScreen(request, numberIn(page)),
  leaderboard: (request, { args: [page] }) => leaderboardScreen(request, numberIn(page)),
  help: (request, { id, args: [page] }) => helpScreen(request, cameFrom(request, id), numberIn(page)),
  rules: (request, { id, args: [name] }) =>
    rulesScreen(
      request,
      cameFrom(request, id),
      TOPICS.find((topic) => topic === name),
    ),
  maps: (request, { args: [page] }) => mapsScreen(request, numberIn(page)),
  map: (request, { args: [id = ""] }) => mapScreen(request, findMap(mapsOn(request.world, request.guildId), id)),
  settings: tapSetting,
  "my-data": dataScreen,
  "ask-erase": () => confirmScreen(say("settings.ask-erase"), say("button.erase"), control("erase")),
  erase: ({ world, userId }) => {
    erasePerson(world, userId);
    return done("settings.erased");
  },
  dismiss: () => done("reply.dismissed"),
};
