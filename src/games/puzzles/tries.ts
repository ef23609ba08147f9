import { withoutHiddenCards } from "../../ai/puzzles/solve.ts";
import { dateOf } from "../../util/dates.ts";
import { begin } from "../lobby/start.ts";
import { type GameView, viewOf } from "../looking/views.ts";
import { isUnderWay } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import type { Member } from "../people/types.ts";
import { TookTooLong } from "../play/opponents.ts";
import { storePrivately } from "../private/private-games.ts";
import { refused } from "../refusals.ts";
import { newOpponent } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import { makePuzzle } from "./maker.ts";
import { isDone } from "./results.ts";
import { findPuzzle, requireOpenDay } from "./views.ts";

/** Of a person's tries in a server, only so many of the latest are kept as games. Their results stay. */
const MOST_KEPT = 4;

/** Resolves once a day's puzzle is there. Only one from before the bot first ran has to be made. */
export function preparePuzzle(world: World, _: Member, date: string): Promise<void> {
  requireOpenDay(world, date);
  return makePuzzle(world, date).catch((error: unknown) =>
    Promise.reject(error instanceof TookTooLong ? refused({ code: "puzzle.unmade" }) : error),
  );
}

/** Begins the person's next try, or finds the one that is open. It is a private game that counts towards no limit. */
export function tryPuzzle(world: World, actor: Actor, date: string): GameView {
  const { store } = world;
  const { record } = findPuzzle(world, date);
  if (isDone(store.puzzles.result(actor.userId, date))) throw refused({ code: "puzzle.done" });
  const earlier = store.matches.puzzlesOf(actor.userId, actor.guildId);
  const open = earlier.find((it) => isUnderWay(it) && it.purpose?.kind === "puzzle" && it.purpose.date === date);
  if (open) return viewOf(world, open, actor.userId);
  const isTodays = (it: Match): boolean =>
    isUnderWay(it) && it.purpose?.kind === "puzzle" && it.purpose.date === dateOf(world.now());
  for (const old of earlier.slice(MOST_KEPT - 1)) if (!isTodays(old)) store.matches.remove(old.id);

  const { rules, map, tiles, spare, deck, moves } = record;
  const seats = [...record.seats.slice(1).map(() => newOpponent("normal", 0)), null];
  return storePrivately(world, actor, { name: null, rules, map, seats, purpose: { kind: "puzzle", date } }, (match) => {
    begin(world, match, { tiles, spare, deck }, moves);
    const game = withoutHiddenCards(store.states.load(match).current);
    store.states.save(match, { current: game, turnStart: game });
  });
}
