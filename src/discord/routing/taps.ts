import { LEVELS } from "../../ai/levels.ts";
import type { TournamentView } from "../../competitions/index.ts";
import type { GameView } from "../../games/index.ts";
import { type BareKey, say, small } from "../../text/phrase.ts";
import { askTable, askToResign } from "../actions/game.ts";
import {
  closeLobby,
  joinLobby,
  leaveLobby,
  playPrivately,
  rematch,
  seatOpponent,
  startLobby,
} from "../actions/lobby.ts";
import { openPuzzle } from "../actions/puzzle.ts";
import { askToWithdraw, enterTournament, leaveTournament } from "../actions/tournament.ts";
import { type Control, control, type Intent, numberIn } from "../controls.ts";
import { TOPICS } from "../input/topics.ts";
import { suggestionScreen } from "../panel/hint.ts";
import { noteForm } from "../panel/note.ts";
import { panelScreen } from "../panel/opening.ts";
import { PANEL_TAPS, type Tap } from "../panel/taps.ts";
import type { Request } from "../request.ts";
import type { Form, Screen } from "../screen.ts";
import { withNote } from "../screen.ts";
import { challengeScreen } from "../screens/challenge.ts";
import { enterLeague, leagueScreen, quitLeague } from "../screens/competitions/leagues.ts";
import { interventionsScreen, letBackIn, takenBackScreen } from "../screens/competitions/organiser.ts";
import { standingsScreen, tablesScreen, tournamentsScreen } from "../screens/competitions/tournaments.ts";
import { confirmScreen } from "../screens/confirm.ts";
import { findScreen, notingQueue, queueFor, readWish, wishScreen } from "../screens/find.ts";
import { gamesScreen } from "../screens/games.ts";
import { helpScreen, rulesScreen } from "../screens/help.ts";
import { animationScreen, exportScreen, logScreen, replayScreen } from "../screens/history.ts";
import { opponentsScreen, seatsScreen } from "../screens/lobby.ts";
import { pasteForm, tilesForm } from "../screens/maps/cards.ts";
import { MAP_TAPS } from "../screens/maps/taps.ts";
import { blocksScreen } from "../screens/people/blocks.ts";
import { historyScreen } from "../screens/people/career.ts";
import { hallScreen } from "../screens/people/hall.ts";
import { comeBackScreen } from "../screens/people/holiday.ts";
import { leaderboardScreen } from "../screens/people/ratings.ts";
import { dataScreen, tapSetting } from "../screens/people/settings.ts";
import { proposalScreen } from "../screens/proposals.ts";
import { daysScreen } from "../screens/puzzles.ts";
import { resultScreen } from "../screens/result.ts";
import { lessonScreen, reviewScreen } from "../screens/review.ts";
import { scoresScreen } from "../screens/scores.ts";
import { makeShareScreen, sharableIn, sharedReplayScreen, shareScreen, withdrawScreen } from "../screens/sharing.ts";
import { playAlone } from "../screens/start/alone.ts";
import { friendsScreen, hostLobby } from "../screens/start/friends.ts";
import { startScreen } from "../screens/start/start.ts";
import { watchListScreen, watchScreen } from "../screens/watch.ts";
import { zoomScreen } from "../screens/zoom.ts";

type Args = Control["args"];

function onGame(handle: (request: Request, game: GameView, args: Args) => Screen | Promise<Screen>): Tap {
  return (request, { id, args }) => handle(request, request.games.looking.game(id), args);
}

function onTournament(handle: (request: Request, tournament: TournamentView, args: Args) => Screen): Tap {
  return (request, { id, args }) => handle(request, request.tournaments.tournament(id), args);
}

const done = (key: BareKey): Screen => ({ text: say(key) });
const cameFrom = (request: Request, id: number): GameView | undefined =>
  id === 0 ? undefined : request.games.looking.game(id);
const vote = (agrees: boolean): Tap =>
  onGame((request, game, [id]) =>
    notingQueue(request, () => done(`proposal.is-${request.games.seats.answer(game.id, numberIn(id), agrees)}`)),
  );

/** The taps that open a form, which must be the first answer. */
export const FORMS: Readonly<Partial<Record<Intent, (request: Request, control: Control) => Form>>> = {
  note: ({ games }, { id }) => noteForm(games.play.watch(id)),
  "paste-cards": pasteForm,
  "tile-mix": tilesForm,
};

/** What every button and menu entry does. Each checks afresh who tapped, as anyone may tap a public post. */
export const TAPS: Readonly<Record<Intent, Tap>> = {
  ...PANEL_TAPS,
  ...MAP_TAPS,

  join: onGame(joinLobby),
  leave: onGame(leaveLobby),
  start: onGame(startLobby),
  opponents: ({ games }, { id }) => opponentsScreen(games.lobby.managedLobby(id)),
  "add-ai": onGame((request, game, [name, difficulty]) => {
    const level = LEVELS.find((it) => it === name) ?? "normal";
    return seatOpponent(request, game, level, numberIn(difficulty));
  }),
  seats: ({ games }, { id }) => seatsScreen(games.lobby.managedLobby(id)),
  remove: onGame((request, game, [seat, who = ""]) => {
    request.games.lobby.removeSeat(game.id, numberIn(seat), who);
    return game.purpose ? panelScreen(request, game.id) : done("lobby.removed");
  }),
  "ask-cancel": onGame((_, game) =>
    confirmScreen(say("lobby.ask-cancel"), say("button.cancel-lobby"), control("cancel-lobby", game)),
  ),
  "cancel-lobby": onGame(closeLobby),

  zoom: onGame((request, game, [near, page]) => zoomScreen(request, game, near || "network", numberIn(page))),
  scores: onGame(scoresScreen),
  log: onGame((request, game, [page]) => logScreen(request, game, page === undefined ? undefined : numberIn(page))),
  replay: onGame((request, game, [turn]) => replayScreen(request, game, numberIn(turn))),
  animate: onGame(animationScreen),
  export: onGame(exportScreen),
  result: onGame(resultScreen),
  review: onGame((request, game, [seat]) => reviewScreen(request, game, numberIn(seat, -1))),
  mistake: onGame((request, game, [move]) => lessonScreen(request, game, numberIn(move))),

  watch: onGame(watchScreen),
  "watch-list": (request, { args: [page] }) => watchListScreen(request, numberIn(page)),
  share: (request, tapped) => shareScreen(request, sharableIn(tapped)),
  "make-share": (request, tapped) => makeShareScreen(request, sharableIn(tapped)),
  "agree-to-share": (request, { id }) => shareScreen(request, { kind: "game", id }, request.sharing.agree(id)),
  "share-replay": (request, tapped) => sharedReplayScreen(request, sharableIn(tapped)),
  unshare: withdrawScreen,
  try: (request, { id, args: [move] }) => {
    const player = request.games.play.sit({ id: request.games.private.tryFrom(id, numberIn(move)).id });
    return suggestionScreen(request, player, small(say("trial.begun")));
  },
  suggestion: (request, { id }) => suggestionScreen(request, request.games.play.sit({ id })),
  puzzle: (request, { args: [date] }) => openPuzzle(request, date),
  puzzles: (request, { args: [page] }) => daysScreen(request, numberIn(page)),
  learn: (request) => panelScreen(request, request.games.private.learn().id),
  private: (request, { id }) => playPrivately(request, cameFrom(request, id)),
  challenge: (request, { id, args: [page] }) =>
    challengeScreen(request, request.games.private.challenge(id || undefined), numberIn(page)),
  attempt: (request) => panelScreen(request, request.games.private.attemptChallenge().id),

  proposal: ({ games }, { id, args: [proposalId] }) => {
    const proposal = games.seats.proposal(id, numberIn(proposalId));
    return proposal ? proposalScreen(proposal) : done("proposal.settled");
  },
  agree: vote(true),
  refuse: vote(false),
  cancel: onGame((request, game) => askTable(request, game, { kind: "cancel" })),
  "ask-resign": onGame(askToResign),
  resign: onGame((request, game) => {
    request.games.seats.resign(game.id);
    return game.purpose ? panelScreen(request, game.id) : done("resign.done");
  }),
  rematch: onGame(rematch),

  enter: onTournament(enterTournament),
  "ask-withdraw": onTournament(askToWithdraw),
  withdraw: onTournament(leaveTournament),
  standings: onTournament((request, tournament, [page]) => standingsScreen(request, tournament, numberIn(page))),
  tables: onTournament((request, tournament, [page]) => tablesScreen(request, tournament, numberIn(page))),
  "cancel-tournament": onTournament((request, { id, name }) => {
    request.tournaments.cancel(id);
    return { text: say("organiser.done", { name }) };
  }),
  "tournament-interventions": onTournament((request, tournament, [page]) =>
    interventionsScreen(request, "tournament", tournament, numberIn(page)),
  ),
  "let-into-tournament": onTournament((request, tournament, [mark = ""]) =>
    letBackIn(request, "tournament", tournament, mark),
  ),
  "take-back": ({ tournaments }, { id, args: [correction] }) =>
    takenBackScreen(tournaments.takeBack(id, numberIn(correction))),

  "join-league": (request, { id }) => enterLeague(request, request.leagues.league(id)),
  "leave-league": (request, { id }) => quitLeague(request, request.leagues.league(id)),
  league: (request, { id, args: [season, division, page] }) =>
    leagueScreen(request, request.leagues.league(id), {
      season: numberIn(season) || undefined,
      division: numberIn(division),
      menuPage: numberIn(page),
    }),
  "end-league": ({ leagues }, { id }) => {
    leagues.end(id);
    return { text: say("organiser.done", { name: leagues.league(id).name }) };
  },
  "league-interventions": (request, { id, args: [page] }) =>
    interventionsScreen(request, "league", request.leagues.league(id), numberIn(page)),
  "let-into-league": (request, { id, args: [mark = ""] }) =>
    letBackIn(request, "league", request.leagues.league(id), mark),

  find: (request, { args: [page] }) => findScreen(request, numberIn(page)),
  wish: (request, { args }) => wishScreen(request, readWish(args)),
  queue: (request, { args }) => queueFor(request, readWish(args)),
  unqueue: (request) => {
    request.games.finding.leaveQueue();
    return findScreen(request);
  },
  blocks: (request, { args: [page] }) => blocksScreen(request, numberIn(page)),
  unblock: (request, { args: [mark = ""] }) => {
    request.games.people.unblock(mark);
    return withNote(blocksScreen(request, 0), say("block.lifted"));
  },

  home: startScreen,
  "play-alone": (request, { args: [opposition] }) => playAlone(request, opposition),
  friends: (request, { args }) => friendsScreen(request, args),
  host: hostLobby,

  history: (request, { args: [page, rivalId] }) => historyScreen(request, numberIn(page), rivalId || undefined),
  "come-back": comeBackScreen,
  games: (request, { args: [page] }) => gamesScreen(request, numberIn(page)),
  tournaments: (request, { args: [page] }) => tournamentsScreen(request, numberIn(page)),
  leaderboard: (request, { args: [page] }) => leaderboardScreen(request, numberIn(page)),
  hall: (request, { args: [page] }) => hallScreen(request, numberIn(page)),
  help: (request, { id, args: [page] }) => helpScreen(request, cameFrom(request, id), numberIn(page)),
  rules: (request, { id, args: [name] }) =>
    rulesScreen(
      request,
      cameFrom(request, id),
      TOPICS.find((topic) => topic === name),
    ),
  settings: tapSetting,
  "my-data": dataScreen,
  "end-sessions": ({ games }) => ({ text: say("settings.sessions-ended", { sessions: games.people.endSessions() }) }),
  "ask-erase": () => confirmScreen(say("settings.ask-erase"), say("button.erase"), control("erase")),
  erase: ({ games }) => {
    games.people.erasePerson();
    return done("settings.erased");
  },
  dismiss: () => done("reply.dismissed"),
};
