import type { Leagues, TournamentRefusal, Tournaments } from "../competitions/index.ts";
import type { Answer, GameRefusal, Games, Viewer } from "../games/index.ts";
import type { Ratings } from "../ratings/index.ts";
import type { Services } from "../services.ts";
import { Denial } from "../text/denial.ts";
import { wordServiceRefusal } from "../text/refusals.ts";
import { wrapEach } from "../util/functions.ts";

/** A door as one asker uses it: they need not name themselves, and a refusal is thrown in words. */
type OpenTo<Asker, Door> = {
  readonly [Name in keyof Door as Door[Name] extends (asker: Asker, ...args: never[]) => unknown
    ? Name
    : never]: Door[Name] extends (asker: Asker, ...args: infer A) => Answer<infer T, unknown>
    ? (...args: A) => T
    : never;
};

export interface Doors<Asker = Viewer> {
  readonly games: OpenTo<Asker, Games>;
  readonly tournaments: OpenTo<Asker, Tournaments>;
  readonly leagues: OpenTo<Asker, Leagues>;
  readonly ratings: OpenTo<Asker, Ratings>;
}

type AnyAnswer = Answer<unknown, GameRefusal | TournamentRefusal>;

export function doorsFor<Asker extends Viewer>(
  { games, tournaments, leagues, ratings }: Services,
  asker: Asker,
): Doors<Asker> {
  const ask = (operation: (...args: never[]) => AnyAnswer, args: never[]): unknown =>
    granted(Reflect.apply(operation, undefined, [asker, ...args]));
  return {
    games: wrapEach(games, ask),
    tournaments: wrapEach(tournaments, ask),
    leagues: wrapEach(leagues, ask),
    ratings: wrapEach(ratings, ask),
  };
}

export function granted<T>(answer: Answer<T, GameRefusal | TournamentRefusal>): T {
  if (!answer.ok) throw new Denial(wordServiceRefusal(answer.refusal));
  return answer.value;
}
