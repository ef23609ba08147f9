// The door to links for people outside a server. It works as the game service's does.

import { z } from "zod";
import {
  type Bound,
  bindWorld,
  change,
  type Door,
  idSchema,
  type Listener,
  makeDoor,
  query,
  type World,
} from "../games/index.ts";
import { awaitedFor } from "./rules.ts";
import { agreeToShare, asVisitorsSee, share, shareView, withdrawLink, withdrawShare } from "./shares.ts";
import { visitOf } from "./visits.ts";

const subject = z.object({ kind: z.enum(["game", "tournament", "league"]), id: idSchema });
const form = z.enum(["link", "picture"]);

export const SHARING_REQUESTS = {
  view: query(shareView, subject, form),
  asVisitorsSee: query(asVisitorsSee, subject),
  share: change(share, subject, form),
  agree: change(agreeToShare, idSchema),
  withdraw: change(withdrawShare, subject),
  withdrawLink: change(withdrawLink, z.string().max(100)),
};

/** For those who hold a link, and are nobody. */
const VISITS = {
  visit: visitOf,
  /** What a visit gave may be kept only while this stays the same. */
  retractions: ({ store }: World): number => store.shares.retractions,
  awaited: (world: World, id: number): string[] => {
    const found = world.store.shares.of({ kind: "game", id });
    return found ? awaitedFor(world, found, found) : [];
  },
};

export type Sharing = Door<typeof SHARING_REQUESTS>;
export type Visits = Bound<typeof VISITS>;

export function openSharing(world: World): Sharing {
  return makeDoor(world, SHARING_REQUESTS);
}

export function openVisits(world: World): Visits {
  return bindWorld(world, VISITS);
}

export const SHARING_LISTENER: Listener = {
  personalData: ({ store }, userId) => ({ sharedGames: store.shares.agreedBy(userId) }),
  hear(world, event) {
    const { shares } = world.store;
    // Their erasure must not count as a yes.
    if (event.type === "erasing") {
      for (const it of shares.ofPlayer(event.userId))
        if (awaitedFor(world, it, it).includes(event.userId)) shares.remove(it);
    }
    if (event.type === "sharing-off") shares.removeAll(event.guildId);
    if (event.type === "erasing" || event.type === "name-hidden" || event.type === "server-removed") shares.retract();
  },
};

export type { ShareView } from "./shares.ts";
export type { Form, SharingRefusal, Subject } from "./types.ts";
export type { Visit, Wanted } from "./visits.ts";
