import { LEVELS } from "../ai/levels.ts";
import { HARDEST_AUTOMA } from "../engine/numbers.ts";
import { resign } from "../games/absence.ts";
import { removeSeat } from "../games/lobby.ts";
import { findMap, mapsOn } from "../games/maps.ts";
import { erasePerson } from "../games/privacy.ts";
import { answer } from "../games/proposals.ts";
import type { Match } from "../store/match.ts";
import type { Tournament } from "../store/tournaments.ts";
import { type BareKey, say } from "../text/phrase.ts";
import { cancelTournament } from "../tournaments/organising.ts";
import { type Control, control, type Intent, numberIn } from "./controls.ts";
import { askTable } from "./game-actions.ts";
import { closeLobby, joinLobby, leaveLobby, rematch, seatOpponent, startLobby } from "./lobby-actions.ts";
import { PANEL_TAPS, type Tap } from "./panel/taps.ts";
import type { Screen } from "./screen.ts";
import { confirmScreen } from "./screens/confirm.ts";
import { gamesScreen } from "./screens/games.ts";
import { helpScreen, rulesScreen, TOPICS } from "./screens/help.ts";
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
import { gameWithId, type Visit } from "./visit.ts";

type Args = Control["args"];

function onGame(handle: (visit: Visit, match: Match, args: Args) => Screen): Tap {
  return (visit, { id, args }) => handle(visit, gameWithId(visit, id), args);
}

function onTournament(handle: (visit: Visit, tournament: Tournament, args: Args) => Screen): Tap {
  return (visit, { id, args }) => handle(visit, tournamentWithId(visit, id), args);
}

const done = (key: BareKey): Screen => ({ text: say(key) });
const cameFrom = (visit: Visit, id: number): Match | undefined => (id === 0 ? undefined : gameWithId(visit, id));
const vote = (agrees: boolean): Tap =>
  onGame((visit, match, [id]) => done(`proposal.is-${answer(visit.world, match.id, numberIn(id), visit, agrees)}`));

/** What every button and menu entry does. Each checks afresh who tapped, as anyone may tap a public post. */
export const TAPS: Readonly<Record<Intent, Tap>> = {
  ...PANEL_TAPS,

  join: onGame(joinLobby),
  leave: onGame(leaveLobby),
  start: onGame(startLobby),
  opponents: onGame(opponentsScreen),
  "add-ai": onGame((visit, match, [name, difficulty]) => {
    const level = LEVELS.find((it) => it === name) ?? "normal";
    return seatOpponent(visit, match, level, Math.max(0, Math.min(HARDEST_AUTOMA, numberIn(difficulty))));
  }),
  seats: onGame(seatsScreen),
  remove: onGame((visit, match, [seat, who = ""]) => {
    removeSeat(visit.world, match.id, visit, numberIn(seat), who);
    return done("lobby.removed");
  }),
  "ask-cancel": onGame((_, match) =>
    confirmScreen(say("lobby.ask-cancel"), say("button.cancel-lobby"), control("cancel-lobby", match)),
  ),
  "cancel-lobby": onGame(closeLobby),

  zoom: onGame((visit, match, [near, page]) => zoomScreen(visit, match, near || "network", numberIn(page))),
  scores: onGame(scoresScreen),
  log: onGame((visit, match, [page]) => logScreen(visit, match, page === undefined ? undefined : numberIn(page))),
  replay: onGame((visit, match, [turn]) => replayScreen(visit, match, numberIn(turn))),
  animate: onGame(animationScreen),
  export: onGame(exportScreen),

  agree: vote(true),
  refuse: vote(false),
  cancel: onGame((visit, match) => askTable(visit, match, { kind: "cancel" })),
  resign: onGame((visit, match) => {
    resign(visit.world, match.id, visit.userId);
    return done("resign.done");
  }),
  rematch: onGame(rematch),

  enter: onTournament(enterTournament),
  "ask-withdraw": onTournament(askToWithdraw),
  withdraw: onTournament(leaveTournament),
  standings: onTournament((visit, tournament, [page]) => standingsScreen(visit, tournament, numberIn(page))),
  tables: onTournament((visit, tournament, [page]) => tablesScreen(visit, tournament, numberIn(page))),
  "cancel-tournament": onTournament((visit, { id }) => {
    requireOrganiser(visit);
    cancelTournament(visit.world, id);
    return done("organiser.done");
  }),

  games: (visit, { args: [page] }) => gamesScreen(visit, numberIn(page)),
  tournaments: (visit, { args: [page] }) => tournamentsScreen(visit, numberIn(page)),
  leaderboard: (visit, { args: [page] }) => leaderboardScreen(visit, numberIn(page)),
  help: (visit, { id, args: [page] }) => helpScreen(visit, cameFrom(visit, id), numberIn(page)),
  rules: (visit, { id, args: [name] }) =>
    rulesScreen(
      visit,
      cameFrom(visit, id),
      TOPICS.find((topic) => topic === name),
    ),
  maps: (visit, { args: [page] }) => mapsScreen(visit, numberIn(page)),
  map: (visit, { args: [id = ""] }) => mapScreen(visit, findMap(mapsOn(visit.world, visit.guildId), id)),
  settings: tapSetting,
  "my-data": dataScreen,
  "ask-erase": () => confirmScreen(say("settings.ask-erase"), say("button.erase"), control("erase")),
  erase: ({ world, userId }) => {
    erasePerson(world, userId);
    return done("settings.erased");
  },
  dismiss: () => done("reply.dismissed"),
};
