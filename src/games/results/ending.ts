import type { Game } from "../../engine/game.ts";
import { must, sum } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { scoresOf } from "../../engine/score.ts";
import type { Match } from "../../store/match.ts";
import type { News } from "../../store/news.ts";
import type { Result } from "../../store/results.ts";
import { stopTimer } from "../clocks/timers.ts";
import { emit } from "../events.ts";
import { tell } from "../news.ts";
import type { World } from "../world.ts";
import { isForfeit, placingsOf } from "./placing.ts";

export function finish(world: World, match: Match, game: Game): void {
  close(world, match, "over");
  recordResults(world, match, game);
  world.store.outbox.post(match, { kind: "result", matchId: match.id, from: match.progress.announced });
}

/** Ends a game without a result. It never opens the snapshot, so it works on a damaged game too. */
export function cancel(world: World, match: Match, news: News | null): void {
  close(world, match, "cancelled");
  if (news === null) return;
  tell(world, match, news);
  if (match.postId) world.store.outbox.post(match, { kind: "retire", messageId: match.postId });
  match.postId = null;
}

function close(world: World, match: Match, status: "over" | "cancelled"): void {
  const { alarms, matches } = world.store;
  stopTimer(world, match);
  alarms.clear(match.id, "idle");
  for (const { id } of matches.proposalsOf(match.id)) matches.dropProposal(id);
  emit(world, { type: "closed", table: match.tournament });
  if (match.status !== "lobby") match.version++;
  match.status = status;
  match.pause = null;
}

function recordResults(world: World, match: Match, game: Game): void {
  const { results, matches } = world.store;
  const solo = isSolo(match);
  const totals = scoresOf(game).map(({ total }) => total);
  const places = solo ? [1] : placingsOf(match, game);
  const former = matches.formerPlayers(match.id);
  const shared = {
    matchId: match.id,
    guildId: match.guildId,
    mode: match.rules.mode,
    mapId: game.map.id,
    ratingBefore: null,
    ratingAfter: null,
    sequence: results.nextSequence(match.guildId),
  };
  // One place behind the table, so that a person who quit ranks below one who stayed and lost.
  const quit = { place: match.players.length + 1, won: false, score: null };

  const stayed = match.players.flatMap((player, seat): Result[] => {
    const { userId, name, turns, timeUsed } = player;
    if (userId === null) return [];
    const place = must(places[seat]);
    const score = solo ? sum(totals, Number) : must(totals[seat]);
    const outcome = isForfeit(match, player) ? quit : { place, won: place === 1 && !solo, score };
    const rated = match.rated && !former.some((earlier) => earlier.seat === seat);
    return [{ ...shared, ...outcome, userId, name, seat, turns, timeUsed, rated }];
  });
  const replaced = former
    .filter(({ original }) => original)
    .map(
      ({ userId, name, seat }): Result => ({
        ...shared,
        ...quit,
        userId,
        name,
        seat,
        turns: 0,
        timeUsed: 0,
        rated: match.rated,
      }),
    );
  // Someone who was replaced and later took their seat back counts once, as replaced.
  for (const result of [...stayed, ...replaced]) results.save(result);
  emit(world, { type: "placed", matchId: match.id, guildId: match.guildId });
}
