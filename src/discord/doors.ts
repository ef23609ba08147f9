import type { Leagues, Tournaments } from "../competitions/index.ts";
import type { Games, Viewer } from "../games/index.ts";
import { Refused } from "../games/index.ts";
import type { Ratings } from "../ratings/index.ts";
import type { Services } from "../services.ts";
import type { Sharing } from "../sharing/index.ts";
import { Denial } from "../text/denial.ts";
import type { Phrase } from "../text/phrase.ts";
import { wordServiceRefusal } from "../text/refusals.ts";
import { mapValues } from "../util/functions.ts";

/** A door as one asker uses it, who need not name themselves. */
type OpenTo<Asker, Door> = {
  readonly [Name in keyof Door as Door[Name] extends (asker: Asker, ...args: never[]) => unknown
    ? Name
    : never]: Door[Name] extends (asker: Asker, ...args: infer A) => infer T ? (...args: A) => T : never;
};

export interface Doors<Asker = Viewer> {
  readonly games: { readonly [Area in keyof Games]: OpenTo<Asker, Games[Area]> };
  readonly tournaments: OpenTo<Asker, Tournaments>;
  readonly leagues: OpenTo<Asker, Leagues>;
  readonly ratings: OpenTo<Asker, Ratings>;
  readonly sharing: OpenTo<Asker, Sharing>;
}

type Requests = Readonly<Record<string, (...args: never) => unknown>>;

export function doorsFor<Asker extends Viewer>(services: Services, asker: Asker): Doors<Asker> {
  const { games, tournaments, leagues, ratings, sharing } = services;
  const open = (door: Requests): unknown =>
    mapValues(
      door,
      (request) =>
        (...args: unknown[]) =>
          Reflect.apply(request, undefined, [asker, ...args]),
    );
  return {
    games: mapValues(games, open),
    ...mapValues<Requests, Omit<Doors<Asker>, "games">>({ tournaments, leagues, ratings, sharing }, open),
  };
}

/** Why a request was turned down, by a service or by this front end. Any other error is thrown on. */
export function reasonFor(error: unknown): Phrase {
  if (error instanceof Refused) return wordServiceRefusal(error.refusal);
  if (error instanceof Denial) return error.phrase;
  throw error;
}

export function isTurnedDown(error: unknown): boolean {
  return error instanceof Refused || error instanceof Denial;
}

/** For when a refusal only means that there is nothing to do. */
export function unlessRefused<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
