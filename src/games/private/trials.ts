import { isDeepStrictEqual } from "node:util";
import { redeal } from "../../engine/redeal.ts";
import { begin } from "../lobby/start.ts";
import { wholeRecord } from "../looking/record.ts";
import { objectionToReview } from "../looking/rights.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { findMatch } from "../match/audience.ts";
import { refused, refuseIf } from "../refusals.ts";
import { newOpponent } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import { openPrivately, privateGamesOf } from "./private-games.ts";

/** A private game that goes on from just before one move of a finished one, with the asker in the mover's seat. */
export function tryFrom(world: World, actor: Actor, id: number, move: number): GameView {
  const original = findMatch(world, actor, id);
  refuseIf(objectionToReview(world, original));
  const purpose = { kind: "trial", of: id, move } as const;
  const open = privateGamesOf(world, actor).find((it) => isDeepStrictEqual(it.purpose, purpose));
  if (open) return viewOf(world, open, actor.userId);

  const record = wholeRecord(world, original);
  const seat = record.moves[move]?.seat;
  if (seat === undefined || record.seats[seat]?.automa) throw refused({ code: "review.no-such-move" });
  const seats = original.players.map(({ level, difficulty }, each) =>
    each === seat ? null : newOpponent(level ?? "expert", difficulty),
  );
  const { rules, map, tiles, spare } = record;
  const { deck, moves } = redeal(record, move, seat, world.dice);
  return openPrivately(
    world,
    actor,
    { name: null, rules, map, seats, purpose, terms: { houseRules: original.terms.houseRules } },
    (match) => begin(world, match, { tiles, spare, deck }, moves),
  );
}
