import type { Event } from "../../engine/event.ts";
import type { PublicView } from "../../engine/view.ts";
import { publicView } from "../../engine/view.ts";
import type { GameMap, Seat } from "../../engine/vocabulary.ts";
import { clockStoppedUntil, stopsForHolidays } from "../clocks/timers.ts";
import { findMatch, maySee } from "../match/audience.ts";
import { isUnderWay } from "../match/status.ts";
import type { LobbyTerms, Match, Player, Purpose } from "../match/types.ts";
import { sealedUntil } from "../private/chance.ts";
import { refused } from "../refusals.ts";
import type { Conclusion } from "../results/conclusion.ts";
import { conclusionOf } from "../results/conclusion.ts";
import { factsOf, gatherFacts } from "../results/facts.ts";
import type { Placing } from "../results/placing.ts";
import { placingOf } from "../results/placing.ts";
import { isAiTurn, isDecided, mover, seatOf, turnsLeft } from "../seats/players.ts";
import type { Viewer, World } from "../world.ts";
import { objectionToRecord, objectionToReview } from "./rights.ts";

export interface SeatInfo
  extends Readonly<Pick<Player, "userId" | "name" | "level" | "difficulty" | "presence" | "forfeit">> {
  /** The end of the holiday that they are on. */
  readonly awayUntil: number | null;
  /** How many more turns the AI can play for them before they forfeit, where that can happen. */
  readonly turnsLeft: number | null;
}

type Shown =
  "id" | "guildId" | "channelId" | "parentId" | "hostId" | "name" | "rules" | "rated" | "status" | "pause" | "clock";

/** What anyone in a server may know about a game without looking at its board. It is a copy, and changes nothing. */
export interface GameView extends Readonly<Pick<Match, Shown>> {
  readonly map: GameMap;
  /** To be sent back with a move. It is 0 for all but the mover, as it would betray a half-played turn. */
  readonly version: number;
  readonly players: readonly SeatInfo[];
  readonly turn: number;
  readonly round: number;
  readonly mover: Seat;
  /** The person whose move is awaited. */
  readonly waitsFor: string | null;
  readonly deadline: number | null;
  /** The mover is on holiday, and is not to be reminded. */
  readonly onHold: boolean;
  readonly stopsForHolidays: boolean;
  readonly terms: LobbyTerms;
  readonly endedAt: number | null;
  /** The viewer's own. */
  readonly seat: Seat | null;
  /** Too few people would be left if the viewer resigned, so the game would end at once. */
  readonly endsWithoutViewer: boolean;
  readonly selfGoverned: boolean;
  /** The tournament that seated it. */
  readonly tournamentId: number | null;
  /** Set on a private game, which has no channel. */
  readonly purpose: Purpose | null;
  /** Until when its record stays closed, as others may still play the same deal. */
  readonly sealedUntil: number | null;
  /** What can be asked for now. Try it goes with the review. */
  readonly may: { readonly record: boolean; readonly review: boolean };
}

export interface BoardView {
  readonly game: GameView;
  /** For the mover, the game as it is. For the others, as the last finished turn left it. */
  readonly position: PublicView;
  readonly lastTurn: readonly Event[];
  /** The result, or what it would be if the game ended now. */
  readonly placing: Placing;
  /** Null while it goes on. */
  readonly conclusion: Conclusion | null;
}

/** Two actions, each with a bonus. */
const LONGEST_TURN = 4;

export function viewOf(world: World, match: Match, userId: string | null): GameView {
  const { store } = world;
  const { id, guildId, channelId, hostId, name, rules, rated, status, pause, clock, progress } = match;
  const seat = userId === null ? null : (seatOf(match, userId) ?? null);
  const showsHolidays = isUnderWay(match) && !match.purpose;
  return {
    id,
    guildId,
    channelId,
    parentId: match.parentId,
    hostId,
    name,
    rules,
    rated,
    status,
    pause,
    clock,
    map: store.maps.get(match.board),
    version: seat === progress.seat ? match.version : 0,
    players: match.players.map((player) => ({
      userId: player.userId,
      name: player.name,
      level: player.level,
      difficulty: player.difficulty,
      presence: player.presence,
      forfeit: player.forfeit,
      turnsLeft: turnsLeft(match, player),
      awayUntil: (showsHolidays && store.holidays.current(guildId, player.userId, world.now())?.until) || null,
    })),
    turn: progress.turn,
    round: progress.round,
    mover: progress.seat,
    waitsFor: status === "playing" && !isAiTurn(match) ? mover(match).userId : null,
    deadline: match.timer?.deadline ?? null,
    onHold: showsHolidays && clockStoppedUntil(world, match) !== undefined,
    stopsForHolidays: stopsForHolidays(match),
    terms: match.terms,
    endedAt: match.endedAt,
    seat,
    endsWithoutViewer: seat !== null && isDecided(match, userId),
    selfGoverned: match.policy.selfGoverned,
    tournamentId: match.tournament?.id ?? null,
    purpose: match.purpose,
    sealedUntil: sealedUntil(world, match),
    may: { record: !objectionToRecord(world, match), review: !objectionToReview(world, match) },
  };
}

export function gameWithId(world: World, viewer: Viewer, id: number): GameView {
  return viewOf(world, findMatch(world, viewer, id), viewer.userId);
}

/** A channel's open game. */
export function gameIn(world: World, viewer: Viewer, channelId: string): GameView {
  const { matches } = world.store;
  const open = ifSeen(world, viewer, matches.openIn(channelId));
  if (open) return viewOf(world, open, viewer.userId);
  throw refused({ code: ifSeen(world, viewer, matches.latestIn(channelId)) ? "game.ended" : "game.none-here" });
}

/** A channel's running game, or else the last one played in it. */
export function latestGameIn(world: World, viewer: Viewer, channelId: string): GameView {
  const match = ifSeen(world, viewer, world.store.matches.latestIn(channelId));
  return match ? viewOf(world, match, viewer.userId) : gameIn(world, viewer, channelId);
}

function ifSeen(world: World, viewer: Viewer, match: Match | undefined): Match | undefined {
  return match && maySee(world, viewer, match) ? match : undefined;
}

export function boardView(world: World, viewer: Viewer, id: number): BoardView {
  return boardViewOf(world, findMatch(world, viewer, id), viewer.userId);
}

export function boardViewOf(world: World, match: Match, userId: string | null): BoardView {
  const { states } = world.store;
  if (match.version === 0) throw refused({ code: "game.not-started" });
  const game = viewOf(world, match, userId);
  const { current, turnStart } = states.load(match);
  const position = publicView(game.seat === game.mover && isUnderWay(match) ? current : turnStart);
  const { turnBegan } = match.progress;
  const recent = states.events(match, turnBegan - LONGEST_TURN, turnBegan);
  const facts = match.status === "over" ? factsOf(world, match) : gatherFacts(match, position);
  const cancelled = match.status === "cancelled";
  return {
    game,
    position,
    lastTurn: recent.filter(({ seat }) => seat === recent.at(-1)?.seat),
    placing: { ...placingOf(facts), ...(cancelled && { winners: [] }) },
    conclusion: isUnderWay(match) ? null : conclusionOf(match, facts, position),
  };
}
