import type { Match } from "../match/types.ts";
import { peoplePresent } from "../seats/players.ts";
import type { World } from "../world.ts";
import type { News } from "./news.ts";
import type { Address } from "./types.ts";

/** Tells a channel something. Only the people in `ping` are notified. */
export function tell({ store }: World, address: Address, news: News, ping: readonly string[] = []): void {
  store.outbox.post(address, { kind: "announcement", news, ping, callOut: false });
}

/** Like `tell`, for news that everyone still playing should hear. */
export function alert({ store }: World, match: Match, news: News): void {
  store.outbox.post(match, { kind: "announcement", news, ping: peoplePresent(match), callOut: true });
}
