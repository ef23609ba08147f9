import { serverUnavailable } from "./clocks/downtime.ts";
import { comeBack, goAway, holidayOf } from "./clocks/holidays.ts";
import { nudge } from "./clocks/reminders.ts";
import type { Bound, Door } from "./door.ts";
import { bindWorld, makeDoor } from "./door.ts";
import { listPosted } from "./finding/notices.ts";
import { openTables } from "./finding/open-tables.ts";
import { joinQueue, leaveQueue } from "./finding/queue.ts";
import { threadOpened, threadPosted } from "./finding/threads.ts";
import { historyOf } from "./history/career.ts";
import { logOf, recordOf } from "./history/record.ts";
import { guestsToCall } from "./lobby/admission.ts";
import { addOpponent, cancelLobby, invite, join, leave, managedLobby, removeSeat, start } from "./lobby/lobby.ts";
import { checkNewGame, newGame, rematch } from "./lobby/new-game.ts";
import { block, ownBlocks, unblock } from "./people/blocks.ts";
import { makeLink } from "./people/links.ts";
import { erasePerson, personalData } from "./people/privacy.ts";
import {
  endSessions,
  liveSession,
  noteMembership,
  onSessionsEnded,
  pruneSessions,
  redeem,
  sessionFor,
  tableOf,
} from "./people/sessions.ts";
import { changePerson, personalSettings, tipSeen } from "./people/settings.ts";
import { saveNote, savePlan } from "./plans/jotting.ts";
import { hint } from "./play/hints.ts";
import { liveView, startPosition } from "./play/live-view.ts";
import { prepareMove, sit, unseenCards, watch } from "./play/player-view.ts";
import { requestOnce, sessionActor } from "./play/requests.ts";
import { act } from "./play/turns.ts";
import { undo } from "./play/undo.ts";
import { comingTimer, moverLeft, pingDelivered, posted, postIdOf, wentBack } from "./posts.ts";
import { attemptChallenge, challengeWithId, thisWeeksChallenge } from "./private/challenge.ts";
import { learn } from "./private/lesson.ts";
import { newPrivateGame } from "./private/private-games.ts";
import { tryFrom } from "./private/trials.ts";
import type { GameRefusal } from "./refusals.ts";
import { resultView } from "./results/outcome.ts";
import { askForReview, reviewProgress } from "./reviews/reviews.ts";
import { proposalPosted } from "./seats/proposal-posts.ts";
import { answer, needsNoConsent, offerSeat, proposalsFor, proposalWithId, propose } from "./seats/proposals.ts";
import { checkResignation, resign } from "./seats/resigning.ts";
import { bringHere, channelLost, strandedGame } from "./servers/channels.ts";
import { chooseMap, mapsOn, removeMap, uploadedMaps, uploadMap } from "./servers/maps.ts";
import { onlyInServers, serverPresent, serverRemoved } from "./servers/presence.ts";
import { changeServer, requireManager, serverSettings } from "./servers/settings.ts";
import { boardView, gameIn, gamesOf, gamesWaiting, gameWithId, latestGameIn } from "./views.ts";
import type { World } from "./world.ts";

/**
 * The game service's only door. A request says who asks, for which game, at which version, and what, as plain data.
 * The answer is a view, or a refusal as a code with facts. Who may do what is decided in here and nowhere else.
 */

const REQUESTS = {
  // Looking
  game: gameWithId,
  gameIn,
  latestGameIn,
  gamesOf,
  gamesWaiting,
  board: boardView,
  result: resultView,
  log: logOf,
  record: recordOf,
  history: historyOf,
  watch,
  unseenCards,
  live: liveView,
  startPosition,
  // Playing
  sit,
  prepareMove,
  act,
  undo,
  requestOnce,
  hint,
  savePlan,
  saveNote,
  sessionActor,
  // Finding a game
  openTables,
  joinQueue,
  leaveQueue,
  blocks: ownBlocks,
  block,
  unblock,
  // Lobbies
  checkNewGame,
  newGame,
  rematch,
  join,
  invite,
  leave,
  managedLobby,
  addOpponent,
  removeSeat,
  start,
  cancelLobby,
  // Private games and the coach
  newPrivateGame,
  learn,
  challenge: thisWeeksChallenge,
  pastChallenge: challengeWithId,
  attemptChallenge,
  review: askForReview,
  reviewProgress,
  tryFrom,
  // Seats and clocks
  checkResignation,
  resign,
  propose,
  needsNoConsent,
  offerSeat,
  answer,
  proposal: proposalWithId,
  proposalsFor,
  nudge,
  holiday: holidayOf,
  goAway,
  comeBack,
  strandedGame,
  bringHere,
  // People and servers
  personalSettings,
  changePerson,
  tipSeen,
  personalData,
  erasePerson,
  endSessions,
  serverSettings,
  changeServer,
  requireManager,
  maps: mapsOn,
  uploadedMaps,
  chooseMap,
  uploadMap,
  removeMap,
};

/** What the chat platform reports, on nobody's behalf. */
const REPORTS = {
  serverPresent,
  serverRemoved,
  serverUnavailable,
  onlyInServers,
  channelLost,
  postIdOf,
  comingTimer,
  pingDelivered,
  posted,
  proposalPosted,
  moverLeft,
  wentBack,
  guestsToCall,
  listPosted,
  threadPosted,
  threadOpened,
};

/** How a browser comes to be someone. */
const SESSIONS = {
  tableOf,
  makeLink,
  redeem,
  sessionFor,
  live: liveSession,
  noteMembership,
  prune: pruneSessions,
  onEnded: onSessionsEnded,
};

export type Games = Door<typeof REQUESTS, GameRefusal>;
export type Platform = Bound<typeof REPORTS>;
export type Sessions = Bound<typeof SESSIONS>;

export function openGames(world: World): Games {
  return makeDoor(world, REQUESTS);
}

export function openPlatform(world: World): Platform {
  return bindWorld(world, REPORTS);
}

export function openSessions(world: World): Sessions {
  return bindWorld(world, SESSIONS);
}

// Front ends take types and constants from here. The functions that need a `World` are for competitions, ratings and
// the scheduler, as no front end is given one.

export { hasChannel } from "../store/address.ts";
export { isDiskError } from "../store/database.ts";
export type { PlanFault, PlanOutcome } from "../store/jottings.ts";
export type { Heading, Motion, Proposal, QuietHours, TableRef, Timer } from "../store/match.ts";
export type { Holder, MapLabel, News, RoundLabel, TableLabel } from "../store/news.ts";
export type { ReminderNotice, TurnNotice } from "../store/outbox.ts";
export type { Person, Server } from "../store/preferences.ts";
export type { SeatResult } from "../store/results.ts";
export { PACES, type Pace, type Wish } from "../store/seekers.ts";
export type { Session } from "../store/sessions.ts";
export { GAME_RINGS, type Ring, type Rings } from "./alarms.ts";
export { forgiveDowntime, HEARTBEAT_INTERVAL } from "./clocks/downtime.ts";
export { DAYS_A_YEAR, type HolidayView } from "./clocks/holidays.ts";
export { pardonSome } from "./clocks/pardons.ts";
export { checkClock, checkSpan } from "./clocks/spans.ts";
export { type Answer, type Bound, bindWorld, type Door, makeDoor, Refused } from "./door.ts";
export type { GameEvent, Listener } from "./events.ts";
export { PACE_TERMS } from "./finding/matching.ts";
export { CALL_INTERVAL } from "./finding/notices.ts";
export type { OpenTables } from "./finding/open-tables.ts";
export type { HistoryView, PastGame } from "./history/career.ts";
export type { LogEntry } from "./history/record.ts";
export type { Venue } from "./lobby/limits.ts";
export { checkVenue } from "./lobby/limits.ts";
export { USUAL_DIFFICULTY } from "./lobby/lobby.ts";
export type { NewGame } from "./lobby/new-game.ts";
export { isUnderWay } from "./matches.ts";
export { tell } from "./news.ts";
export type { LinkOwner } from "./people/links.ts";
export { type Admission, MEMBERSHIP_LIFETIME } from "./people/sessions.ts";
export type { PersonChanges } from "./people/settings.ts";
export type { PlanView } from "./plans/plans.ts";
export type { Hint } from "./play/hints.ts";
export type { LiveView } from "./play/live-view.ts";
export { Opponents, TookTooLong } from "./play/opponents.ts";
export type { PlayerView } from "./play/player-view.ts";
export type { Decision, Report } from "./play/turns.ts";
export type { Attempt, ChallengeView } from "./private/challenge.ts";
export type { Cue, Lesson } from "./private/script.ts";
export type { GameRefusal } from "./refusals.ts";
export { type SoloBest, soloBests } from "./results/bests.ts";
export type { ResultView } from "./results/outcome.ts";
export type { Placing } from "./results/placing.ts";
export { lowestPlaceFor } from "./results/placing.ts";
export { Reviewer } from "./reviews/reviewer.ts";
export type { MistakeView, ReviewProgress, ReviewView } from "./reviews/reviews.ts";
export type { Resignation } from "./seats/resigning.ts";
export type { TableMotion } from "./seats/votes.ts";
export { relocate } from "./servers/channels.ts";
export { chooseMap, offeredAs, RANDOM_MAP } from "./servers/maps.ts";
export { isRemovedFrom } from "./servers/presence.ts";
export {
  correctTable,
  giveSeat,
  releaseTable,
  restoreTable,
  setAllowance,
  startOvertime,
  startTable,
  stopTable,
  tableGame,
  tablePlacing,
  takeSeatAway,
  tiedPlacing,
} from "./tables.ts";
export type { BoardView, GameView, SeatInfo } from "./views.ts";
export type { Actor, GameRef, Someone, Viewer, World } from "./world.ts";
