import { randomUUID } from "node:crypto";
import type { Address } from "../games/posts/types.ts";

const NOWHERE = "none-";

/** Stands for the channel of a game that has none. Whatever is posted to it is dropped. */
export function noChannel(guildId: string): Address {
  return { guildId, channelId: NOWHERE + randomUUID() };
}

export function hasChannel({ channelId }: Pick<Address, "channelId">): boolean {
  return !channelId.startsWith(NOWHERE);
}
