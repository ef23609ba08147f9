import { lessonsOf } from "../../ai/coach/account.ts";
import { orderOf } from "../../ai/coach/lines.ts";
import type { Advice } from "../../ai/coach/verdict.ts";
import { type GameRecord, replay } from "../../engine/record.ts";
import { redeal } from "../../engine/redeal.ts";
import { begin } from "../lobby/start.ts";
import { wholeRecord } from "../looking/record.ts";
import { objectionToReview } from "../looking/rights.ts";
import { type GameView, viewOf } from "../looking/views.ts";
import { findMatch } from "../match/audience.ts";
import { refused, refuseIf } from "../refusals.ts";
import { newOpponent } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import { openPrivately, privateGamesOf } from "./private-games.ts";

/**
 * A private game that goes on from just before one move of a finished one, with the asker in the mover's seat.
 * An earlier one is given again only if it is still at that move.
 */
export function tryFrom(world: World, actor: Actor, id: number, move: number): GameView {
  const original = findMatch(world, actor, id);
  refuseIf(objectionToReview(world, original));
  const open = privateGamesOf(world, actor).find(
    ({ purpose: it, progress }) => it?.kind === "trial" && it.of === id && it.move === move && progress.moves === move,
  );
  if (open) return viewOf(world, open, actor.userId);

  const record = wholeRecord(world, original);
  const seat = record.moves[move]?.seat;
  if (seat === undefined || record.seats[seat]?.automa) throw refused({ code: "review.no-such-move" });
  const seats = original.players.map(({ level, difficulty }, each) =>
    each === seat ? null : newOpponent(level ?? "expert", difficulty),
  );
  const { rules, map, tiles, spare } = record;
  const { deck, moves } = redeal(record, move, seat, world.dice);
  const purpose = { kind: "trial", of: id, move, advice: adviceAt(world, id, record, move) } as const;
  return openPrivately(
    world,
    actor,
    { name: null, rules, map, seats, purpose, terms: { houseRules: original.terms.houseRules } },
    (match) => begin(world, match, { tiles, spare, deck }, moves),
  );
}

/** The rest of the review's better turn, if it has one that goes as the game did up to that move. */
function adviceAt({ store }: World, id: number, record: GameRecord, move: number): readonly Advice[] {
  const review = store.reviews.get(id)?.review;
  const isAsPlayed = ({ order }: Advice, at: number): boolean => {
    const played = record.moves[at];
    return played !== undefined && JSON.stringify(order) === JSON.stringify(orderOf(played));
  };
  const lesson = (review ? lessonsOf(replay(record), review) : []).find(
    ({ move: first, better }) =>
      first <= move &&
      move < first + better.length &&
      better.slice(0, move - first).every((it, n) => isAsPlayed(it, first + n)),
  );
  return lesson?.better.slice(move - lesson.move) ?? [];
}
