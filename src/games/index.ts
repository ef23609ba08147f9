import { mapValues } from "../util/functions.ts";
import { serverUnavailable } from "./clocks/downtime.ts";
import { CLOCK_REQUESTS } from "./clocks/requests.ts";
import type { Bound, Door } from "./door.ts";
import { bindWorld, makeDoor } from "./door.ts";
import { listPosted } from "./finding/notices.ts";
import { FINDING_REQUESTS } from "./finding/requests.ts";
import { confirmTable, threadOpened, threadPosted } from "./finding/threads.ts";
import { LOBBY_REQUESTS } from "./lobby/requests.ts";
import { guestsToCall } from "./lobby/seating.ts";
import { LOOKING_REQUESTS } from "./looking/requests.ts";
import { MAP_REQUESTS } from "./maps/requests.ts";
import { makeLink } from "./people/links.ts";
import { PEOPLE_REQUESTS } from "./people/requests.ts";
import {
  audienceFor,
  liveSession,
  noteMembership,
  onSessionsEnded,
  pruneSessions,
  redeem,
  sessionIn,
} from "./people/sessions.ts";
import { PLAN_REQUESTS } from "./plans/requests.ts";
import { sessionActor } from "./play/once.ts";
import { PLAY_REQUESTS } from "./play/requests.ts";
import { comingTimer, moverLeft, pingDelivered, posted, postIdOf, wentBack } from "./posts/reports.ts";
import { PRIVATE_REQUESTS } from "./private/requests.ts";
import { puzzlePosted, puzzlePostOf } from "./puzzles/posts.ts";
import { PUZZLE_REQUESTS } from "./puzzles/requests.ts";
import { REVIEW_REQUESTS } from "./reviews/requests.ts";
import { peopleToAsk, proposalPosted } from "./seats/proposal-posts.ts";
import { SEAT_REQUESTS } from "./seats/requests.ts";
import { channelLost } from "./servers/channels.ts";
import { onlyInServers, serverPresent, serverRemoved } from "./servers/presence.ts";
import { SERVER_REQUESTS } from "./servers/requests.ts";
import type { World } from "./world.ts";

/**
 * The game service's only door. A request says who asks, for which game, at which version, and what, as plain data.
 * The answer is a view, or else `Refused` is thrown. Who may do what is decided in here and nowhere else.
 */
export const GAME_REQUESTS = {
  looking: LOOKING_REQUESTS,
  play: PLAY_REQUESTS,
  plans: PLAN_REQUESTS,
  finding: FINDING_REQUESTS,
  lobby: LOBBY_REQUESTS,
  private: PRIVATE_REQUESTS,
  reviews: REVIEW_REQUESTS,
  puzzles: PUZZLE_REQUESTS,
  seats: SEAT_REQUESTS,
  clocks: CLOCK_REQUESTS,
  people: PEOPLE_REQUESTS,
  servers: SERVER_REQUESTS,
  maps: MAP_REQUESTS,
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
  peopleToAsk,
  moverLeft,
  wentBack,
  guestsToCall,
  listPosted,
  puzzlePostOf,
  puzzlePosted,
  confirmTable,
  threadPosted,
  threadOpened,
};

/** How a browser comes to be someone. */
const SESSIONS = {
  audienceFor,
  actorFor: sessionActor,
  makeLink,
  redeem,
  sessionIn,
  live: liveSession,
  noteMembership,
  prune: pruneSessions,
  onEnded: onSessionsEnded,
};

export type Games = { readonly [Area in keyof typeof GAME_REQUESTS]: Door<(typeof GAME_REQUESTS)[Area]> };
export type Platform = Bound<typeof REPORTS>;
export type Sessions = Bound<typeof SESSIONS>;

export function openGames(world: World): Games {
  return mapValues(GAME_REQUESTS, (requests) => makeDoor(world, requests));
}

export function openPlatform(world: World): Platform {
  return bindWorld(world, REPORTS);
}

export function openSessions(world: World): Sessions {
  return bindWorld(world, SESSIONS);
}

// Front ends take types and constants from here. The functions that need a `World` are for competitions, ratings and
// the scheduler, as no front end is given one.

export type { LessonView } from "../ai/coach/account.ts";
export type { Advice } from "../ai/coach/verdict.ts";
export type { Decision } from "../planning/drafts/draft.ts";
export type { Heading } from "../planning/drafts/track.ts";
export { hasChannel } from "../store/address.ts";
export { isDiskError, unlessDiskFails } from "../store/database.ts";
export { type AlarmHandler, type AlarmHandlers, GAME_ALARMS } from "./alarms.ts";
export { creditSome } from "./clocks/credits.ts";
export { forgiveDowntime, HEARTBEAT_INTERVAL } from "./clocks/downtime.ts";
export { DAYS_A_YEAR, type HolidayView } from "./clocks/holidays.ts";
export type { QuietHours, Timer } from "./clocks/types.ts";
export { type Bound, bindWorld, change, type Door, makeDoor, orRefuse, query, Refused } from "./door.ts";
export type { GameEvent, Listener } from "./events.ts";
export { PACE_TERMS, PACES } from "./finding/matching.ts";
export { CALL_INTERVAL } from "./finding/notices.ts";
export type { OpenTables } from "./finding/open-tables.ts";
export type { Pace, Wish } from "./finding/types.ts";
export type { Venue } from "./lobby/limits.ts";
export { checkVenue } from "./lobby/limits.ts";
export { USUAL_DIFFICULTY } from "./lobby/lobby.ts";
export type { NewGame } from "./lobby/new-game.ts";
export { INVITATION_LIFE } from "./lobby/seating.ts";
export type { Agenda } from "./looking/agenda.ts";
export type { HistoryView, PastGame } from "./looking/career.ts";
export type { LiveView } from "./looking/live-view.ts";
export type { LogEntry } from "./looking/record.ts";
export { type BoardView, type GameView, gameWithId, type SeatInfo } from "./looking/views.ts";
export {
  bareMap,
  type Exposure,
  exposureOf,
  type Sketch,
  type Spectacle,
  sketchOf,
  spectacleOf,
  type Watchable,
} from "./looking/watching.ts";
export { type CardsView, newBoard } from "./maps/cards.ts";
export { chooseMap, offeredAs, RANDOM_MAP, requireManager, stampOf } from "./maps/catalogue.ts";
export { type Beginning, type DraftView, MOST_DRAFTS } from "./maps/drafts.ts";
export type { GeneratedDraft } from "./maps/jobs.ts";
export type { OfferView } from "./maps/offers.ts";
export { Quota } from "./maps/quota.ts";
export { beginningSchema, editsSchema } from "./maps/requests.ts";
export { type Audience, isInAudience } from "./match/audience.ts";
export { isUnderWay } from "./match/status.ts";
export type { Place, TableRef } from "./match/types.ts";
export type { LinkOwner, Page } from "./people/links.ts";
export { type Admission, MEMBERSHIP_LIFETIME, type Redeemed } from "./people/sessions.ts";
export type { PersonChanges } from "./people/settings.ts";
export type { Person, Session } from "./people/types.ts";
export type { PlanView } from "./plans/plans.ts";
export type { PlanFault, PlanOutcome } from "./plans/types.ts";
export type { Hint } from "./play/hints.ts";
export { Opponents, TookTooLong } from "./play/opponents.ts";
export type { PlayerView } from "./play/player-view.ts";
export { sessionRequestSchema } from "./play/schemas.ts";
export type { Report } from "./play/turns.ts";
export type { Holder, MapLabel, News, RoundLabel, TableLabel } from "./posts/news.ts";
export { tell } from "./posts/telling.ts";
export type { Notice, ReminderNotice, TurnNotice } from "./posts/types.ts";
export type { Attempt, ChallengeView } from "./private/challenge.ts";
export { MOST_PRIVATE_GAMES } from "./private/private-games.ts";
export type { Cue, Lesson } from "./private/script.ts";
export { PuzzleMaker } from "./puzzles/maker.ts";
export type { PuzzleView } from "./puzzles/views.ts";
export type { GameRefusal } from "./refusals.ts";
export { type SoloBest, soloBests } from "./results/bests.ts";
export type { Conclusion } from "./results/conclusion.ts";
export type { ResultView } from "./results/outcome.ts";
export type { Placing } from "./results/placing.ts";
export { lowestPlaceFor } from "./results/placing.ts";
export type { Correction, RatingBound, Result, SeatResult } from "./results/types.ts";
export { Reviewer } from "./reviews/reviewer.ts";
export type { MistakeView, ReviewProgress, ReviewView } from "./reviews/reviews.ts";
export * from "./schemas.ts";
export type { Tally } from "./seats/proposals.ts";
export type { Motion, Proposal } from "./seats/types.ts";
export type { TableMotion } from "./seats/votes.ts";
export { relocate } from "./servers/channels.ts";
export { isRemovedFrom } from "./servers/removal.ts";
export { serverChangesSchema } from "./servers/requests.ts";
export type { Server } from "./servers/types.ts";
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
export type { Actor, GameRef, Remote, Someone, Viewer, World } from "./world.ts";
