import type { Game } from "../../engine/game.ts";
import { stopGame } from "../../engine/turn.ts";
import { stopTimer } from "../clocks/timers.ts";
import { emit } from "../events.ts";
import type { Match } from "../match/types.ts";
import type { News } from "../posts/news.ts";
import { tell } from "../posts/telling.ts";
import { noteTry } from "../puzzles/results.ts";
import { settleProposal } from "../seats/proposal-posts.ts";
import type { World } from "../world.ts";
import { gatherFacts, recordFacts } from "./facts.ts";
import type { Ending } from "./types.ts";

/** Of a person's lessons, tries and abandoned private games in a server, only so many of the latest are kept. */
const MOST_EXPENDABLE = 20;

export function finish(world: World, match: Match, game: Game, ending: Ending = "played"): void {
  close(world, match, "over", ending === "played");
  recordFacts(world, match, gatherFacts(match, game, ending));
  noteTry(world, match, game, ending === "played");
  world.store.outbox.post(match, { kind: "result", matchId: match.id, from: match.progress.announced });
}

/** Ends a game with a result where it stands, even in the middle of a turn. */
export function finishAtOnce(world: World, match: Match, ending: Exclude<Ending, "played">): void {
  const { states } = world.store;
  const game = stopGame(states.load(match).current);
  states.save(match, { current: game, turnStart: game });
  match.progress.turnBegan = match.progress.moves;
  finish(world, match, game, ending);
}

/** Ends a game without a result. It never opens the snapshot, so it works on a damaged game too. */
export function cancel(world: World, match: Match, news: News | null): void {
  close(world, match, "cancelled", false);
  if (news === null) return;
  tell(world, match, news);
  if (match.postId) world.store.outbox.post(match, { kind: "retire", messageId: match.postId });
  match.postId = null;
}

function close(world: World, match: Match, status: "over" | "cancelled", playedOut: boolean): void {
  const { matches, proposals } = world.store;
  stopTimer(world, match);

  for (const proposal of proposals.openIn(match.id)) settleProposal(world, match, proposal, "moot");
  matches.forgetExclusions(match.id);
  emit(world, { type: "closed", table: match.tournament });
  for (const { userId } of match.players) world.store.plans.forget(match.id, userId);
  const kind = match.purpose?.kind;
  if (kind === "lesson" || kind === "trial" || (kind === "game" && !playedOut))
    matches.makeExpendable(match, MOST_EXPENDABLE);
  match.status = status;
  match.endedAt = world.now();
  match.pause = null;
}
