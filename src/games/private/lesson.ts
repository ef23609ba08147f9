import { makeRules } from "../../engine/rules.ts";
import { begin } from "../lobby/start.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { tipSeen } from "../people/settings.ts";
import { newOpponent } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import { openPrivately, privateGamesOf } from "./private-games.ts";
import { LESSON_DEAL, LESSON_MAP, LESSON_ROUNDS } from "./script.ts";

/** The guided game, or the one that this person has left open. */
export function learn(world: World, actor: Actor): GameView {
  const open = privateGamesOf(world, actor).find(({ purpose }) => purpose?.kind === "lesson");
  if (open) return viewOf(world, open, actor.userId);
  const seats = [null, newOpponent("easy", 0)];
  const particulars = { name: null, rules: makeRules(seats.length), map: LESSON_MAP, seats };
  return openPrivately(world, actor, { ...particulars, purpose: { kind: "lesson" } }, (match) => {
    tipSeen(world, actor, "lesson");
    begin(world, match, LESSON_DEAL);
    const game = { ...world.store.states.load(match).current, cutOff: LESSON_ROUNDS };
    world.store.states.save(match, { current: game, turnStart: game });
  });
}
