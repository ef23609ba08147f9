import type { Logger } from "pino";
import type { Dice } from "../engine/dice.ts";
import type { Box } from "../formats/box.ts";
import type { Match } from "../store/match.ts";
import type { Store } from "../store/store.ts";
import { Denial } from "../text/denial.ts";
import { mention } from "../text/mentions.ts";
import { lines, say, spaced, type Text } from "../text/phrase.ts";

/** Everything outside the rules that games depend on. Tests pass their own clock and dice. */
export interface World {
  readonly store: Store;
  readonly box: Box;
  readonly now: () => number;
  readonly dice: Dice;
  readonly log: Logger;
}

/** The person who asks for something. */
export interface Actor {
  readonly userId: string;
  readonly name: string;
  readonly moderator: boolean;
}

/** Loads a game, lets `change` alter it and saves it, all in one transaction. */
export function changeMatch<T>({ store }: World, matchId: number, change: (match: Match) => T): T {
  return store.transaction(() => {
    const match = store.matches.get(matchId);
    if (!match) throw new Denial(say("game.gone"));
    const result = change(match);
    store.matches.save(match);
    return result;
  });
}

/** Tells a channel something. Only the people in `ping` are notified. */
export function tell(
  { store }: World,
  address: Pick<Match, "guildId" | "channelId">,
  text: Text,
  ping: readonly string[] = [],
): void {
  store.outbox.post(address, { kind: "news", text, ping });
}

export function isUnderWay({ status }: Match): boolean {
  return status === "playing" || status === "paused";
}

export function requireUnderWay(match: Match): void {
  if (isUnderWay(match)) return;
  throw new Denial(say(match.status === "lobby" ? "game.not-started" : "game.ended"));
}

/** Like `tell`, for news that does not name the people who should hear it. */
export function alert(world: World, match: Match, text: Text, people: readonly string[]): void {
  tell(world, match, lines([text, spaced(people.map(mention))]), people);
}
