import { apply } from "../../engine/apply.ts";
import type { Event } from "../../engine/event.ts";
import type { Position } from "../../engine/game.ts";
import { companyOf, type Game } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import { type Order, rollChance } from "../../engine/order.ts";
import { isSolo } from "../../engine/rules.ts";
import { seatView } from "../../engine/view.ts";
import type { Decision } from "../../planning/drafts/draft.ts";
import type { Heading } from "../../planning/drafts/track.ts";
import { isPossible } from "../../planning/options.ts";
import { comeBack } from "../clocks/holidays.ts";
import { stopTimer } from "../clocks/timers.ts";
import { viewOf } from "../looking/views.ts";
import { findMatch } from "../match/audience.ts";
import { changeMatch } from "../match/change.ts";
import { requireKnownRules } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import { takePlan } from "../plans/plans.ts";
import { diceFor } from "../private/chance.ts";
import { checkCue } from "../private/script.ts";
import { refused } from "../refusals.ts";
import { finish } from "../results/ending.ts";
import { countKeptTurn } from "../seats/absence.ts";
import { forfeitAbsent } from "../seats/forfeits.ts";
import { isAiTurn, isDecided, mover } from "../seats/players.ts";
import type { Actor, GameRef, World } from "../world.ts";
import { playerViewOf, requireOwnOrders, requireTurn, requireVersion } from "./player-view.ts";
import { callMover, withToken } from "./turn-order.ts";

export interface Report {
  readonly events: readonly Event[];
  /** The ids of the cards drawn, for the mover's eyes only. */
  readonly drawn: readonly number[];
  readonly turnEnded: boolean;
  /** The move ended its player's holiday. */
  readonly cameBack?: boolean;
}

/** A person's action. With a version, it is made only if the game has not changed since. */
export function act(world: World, actor: Actor, { id, version }: GameRef, decision: Decision): Report {
  const cameBack = !findMatch(world, actor, id).purpose && comeBack(world, actor);
  const report = changeMatch(world, id, (match) => {
    const player = playerViewOf(world, match, actor.userId);
    requireTurn(player);
    requireVersion(match, version);
    requireOwnOrders(player, [decision]);
    if (match.purpose?.kind === "puzzle" && decision.order.do === "draw") throw refused({ code: "puzzle.no-draw" });
    checkCue(match, player.view, decision.order);
    return decide(world, match, decision, player.view, false);
  });
  return { ...report, ...(cameBack && { cameBack }) };
}

/** A move of the person's own, made by hand or by their plan. */
function decide(
  world: World,
  match: Match,
  { order, heading }: Decision,
  position: Position,
  planned: boolean,
): Report {
  const player = mover(match);
  const company = must(position.turn.seat);
  const headingBefore = player.headings[company];
  const starting = order.do === "track" && companyOf(position, company).unfinished.length === 0;
  if (heading || starting) player.headings[company] = heading && position.tiles[heading.to] ? heading : undefined;
  player.timeoutsInARow = 0;
  return makeMove(world, match, order, { headingBefore, planned });
}

interface Circumstances {
  readonly headingBefore?: Heading;
  readonly planned?: boolean;
}

/** The one place where a move is made, by a person or an AI. */
export function makeMove(
  world: World,
  match: Match,
  order: Order,
  { headingBefore, planned = false }: Circumstances = {},
): Report {
  const { states } = world.store;
  requireKnownRules(match);
  const snapshots = states.load(match);
  const events: Event[] = [];
  const drawn: number[] = [];
  let game = snapshots.current;

  const step = (next: Order, automatic: boolean): void => {
    const move = rollChance(game, next, diceFor(world, match));
    const outcome = apply(game, move);
    if (!outcome.ok) throw refused({ code: "illegal-move", reason: outcome.refusal, game: viewOf(world, match, null) });
    const { event } = outcome;
    states.record({
      matchId: match.id,
      number: match.progress.moves++,
      round: game.turn.round,
      move,
      event,
      automatic,
      headingBefore: headingBefore ?? null,
    });
    events.push(event);
    if (move.do === "draw") drawn.push(...move.cards);
    game = outcome.game;
  };
  step(order, false);
  const { seat } = order;
  if (game.turn.bonus && !isPossible(seatView(game, seat), game.turn.bonus)) step({ seat, do: "skip" }, true);

  const turnEnded = game.turn.number !== match.progress.turn;
  if (turnEnded) game = withToken(world, game);
  states.save(match, { current: game, turnStart: turnEnded ? game : snapshots.turnStart });
  if (turnEnded) passTurn(world, match, game, seat, planned);
  return { events, drawn, turnEnded };
}

function passTurn(world: World, match: Match, game: Game, company: number, planned: boolean): void {
  const { progress } = match;
  const player = mover(match);
  const heading = player.headings[company];
  if (heading && isLinked(game, heading.to, company)) delete player.headings[company];
  // Someone whose plan has played the turn has yet to see what led up to it.
  if (!isAiTurn(match) && !planned) {
    player.seenMoves = progress.moves;
    world.store.plans.dropPlan(match.id, player.userId);
  }
  if (player.presence === "seated") player.turns++;
  countKeptTurn(world, match);
  stopTimer(world, match);

  const newRound = game.turn.round !== progress.round;
  Object.assign(progress, {
    turn: game.turn.number,
    round: game.turn.round,
    turnBegan: progress.moves,
    timedOut: false,
    extended: false,
  });
  match.nudgedAt = null;
  forfeitAbsent(world, match, game.over);
  if (game.over) return finish(world, match, game);
  if (!isSolo(match)) progress.seat = must(game.turn.seat);
  if (isDecided(match) || (isSolo(match) && !newRound)) return;
  if (!playPlan(world, match, game)) callMover(world, match, game);
}

/** In the transaction that passes the turn, so that a plan is played once or not at all. True if it ended the turn. */
function playPlan(world: World, match: Match, game: Game): boolean {
  let turnEnded = false;
  for (const step of takePlan(world, match, game)) {
    ({ turnEnded } = decide(world, match, step, world.store.states.load(match).current, true));
  }
  return turnEnded;
}
