import { count } from "../../engine/lists.ts";
import { freeSeats, isListed } from "../lobby/seating.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { maySee } from "../match/audience.ts";
import type { Match } from "../match/types.ts";
import { barrierTo } from "../seats/admission.ts";
import { seatOf } from "../seats/players.ts";
import type { Viewer, World } from "../world.ts";
import { lapseOf, wishOf } from "./queue.ts";
import type { Pace, Wish } from "./types.ts";

export interface OpenTables {
  /** The lobbies that the viewer could join, the nearest to full first. */
  readonly lobbies: readonly GameView[];
  /** How many are in the queue at each pace. */
  readonly waiting: Readonly<Record<Pace, number>>;
  /** The viewer's own place in it. */
  readonly own: (Wish & { readonly lapsesAt: number }) | null;
}

export function openTables(world: World, viewer: Viewer): OpenTables {
  const { guildId, userId } = viewer;
  const { matches, seekers } = world.store;
  // Someone who is at their limit is told so when they ask.
  const mayJoin = (match: Match): boolean =>
    userId === null ||
    (seatOf(match, userId) === undefined &&
      [undefined, "at-limit"].includes(barrierTo(world, match, { userId, entrance: "join" })));
  const queue = seekers.onServer(guildId);
  const at = (pace: Pace): number => count(queue, (seeker) => seeker.pace === pace);
  const own = queue.find((seeker) => seeker.userId === userId);
  return {
    lobbies: matches
      .lobbiesOn(guildId)
      .filter((match) => isListed(match) && maySee(world, viewer, match) && mayJoin(match))
      .toSorted((a, b) => freeSeats(a) - freeSeats(b))
      .map((match) => viewOf(world, match, userId)),
    waiting: { live: at("live"), daily: at("daily"), relaxed: at("relaxed") },
    own: own ? { ...wishOf(own), lapsesAt: lapseOf(own) } : null,
  };
}
