import { count } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import { hasChannel } from "../../store/address.ts";
import { DAY } from "../../util/durations.ts";
import { isLive } from "../clocks/timers.ts";
import { dropSeeker } from "../finding/places.ts";
import { isAtLimit, personalLimit } from "../lobby/limits.ts";
import type { Match, Player } from "../match/types.ts";
import type { Member } from "../people/types.ts";
import type { GameRefusal } from "../refusals.ts";
import { refused } from "../refusals.ts";
import type { Someone, World } from "../world.ts";
import { maySubstitute } from "./former-players.ts";
import { newPerson } from "./players.ts";

// Who may have a seat. Every rule holds at every entrance, unless that entrance is listed as exempt from it.

const GAMES_REMEMBERED = 10;
const MEMORY = 180 * DAY;
/** One game that was left is always forgiven, and beyond that one in five. */
const FORGIVEN_SHARE = 1 / 5;

export interface Guest {
  readonly userId: string;
  readonly entrance: Entrance;
  /** In a running game, the seat that they would take over. */
  readonly seat?: Seat;
}

const RULES = {
  private: (_, { purpose, hostId }, { userId }) => purpose !== null && userId !== hostId,
  /** The queue has seated it, and its thread has yet to open. */
  unopened: (_, match) => !hasChannel(match) && !match.purpose,
  "has-sat": (world, match, { userId, seat }) => seat !== undefined && !maySubstitute(world, match, seat, userId),
  removed: ({ store }, match, { userId }) => store.matches.isRemoved(match.id, userId),
  blocked: (world, match, guest) =>
    tableMates(world, match, guest).some((other) => world.store.blocks.between(guest.userId, other)),
  unreliable: (world, { guildId, terms }, { userId }) => terms.reliable && !isReliable(world, { guildId, userId }),
  "at-limit": (world, { guildId, purpose }, { userId }) => !purpose && isAtLimit(world, { guildId, userId }),
} satisfies Record<string, (world: World, match: Match, guest: Guest) => boolean>;

export type AdmissionRule = keyof typeof RULES;

const EXEMPTIONS = {
  join: [],
  host: ["unreliable"],
  /** It has checked each pair of people against what they asked for. */
  queue: ["unopened", "unreliable"],
  /** A host or a moderator vouches for someone, and lets them back in. */
  invitation: ["removed", "unreliable", "at-limit"],
  /** Any other player offers a seat. */
  offer: ["at-limit"],
  /** Taking up an invitation or an offer. */
  acceptance: ["unreliable"],
  /** Competitions seat their entrants whatever is between them. */
  competition: ["removed", "blocked", "unreliable", "at-limit"],
} satisfies Record<string, AdmissionRule[]>;

export type Entrance = keyof typeof EXEMPTIONS;

const RULE_NAMES = Object.keys(RULES).filter((name): name is AdmissionRule => name in RULES);

/** The first rule that keeps someone out, if any does. */
export function barrierTo(world: World, match: Match, guest: Guest): AdmissionRule | undefined {
  const exempt: readonly AdmissionRule[] = EXEMPTIONS[guest.entrance];
  return RULE_NAMES.find((name) => !exempt.includes(name) && RULES[name](world, match, guest));
}

export function requireAdmission(world: World, match: Match, guest: Guest): void {
  const rule = barrierTo(world, match, guest);
  if (rule) throw refused(refusalFor(world, match, guest, rule));
}

/** The only way in which a person becomes a player. At a live table, it ends their search for another. */
export function admit(world: World, match: Match, { userId, name }: Someone, entrance: Entrance, seat?: Seat): Player {
  requireAdmission(world, match, { userId, entrance, seat });
  const member = { guildId: match.guildId, userId };
  if (entrance !== "queue" && isLive(match) && world.store.seekers.get(member)?.pace === "live")
    dropSeeker(world, member);
  return newPerson(userId, name);
}

/** Whether someone finishes their games. A newcomer does. */
export function isReliable({ store, now }: World, member: Member): boolean {
  const games = store.careers.departures(member, now() - MEMORY, GAMES_REMEMBERED);
  return count(games, Boolean) <= Math.max(1, games.length * FORGIVEN_SHARE);
}

/** A block is worded like a removal, so that nobody learns of it. */
function refusalFor(world: World, match: Match, { userId, entrance, seat }: Guest, rule: AdmissionRule): GameRefusal {
  if (rule === "private") return { code: "private.alone" };
  if (rule === "has-sat") return { code: "replace.has-sat", userId };
  if (rule === "at-limit") return personalLimit(world, match.guildId);
  if (seat !== undefined || entrance === "invitation") return { code: "seat.not-for-them", userId };
  return { code: rule === "unreliable" ? "lobby.unreliable" : "lobby.not-open" };
}

/** Whether someone has blocked a person who asks for them. That person must not learn of it from a refusal. */
export function shuns({ store: { blocks } }: World, userId: string, askerId: string): boolean {
  return blocks.has(userId, askerId) && !blocks.has(askerId, userId);
}

/** Those with whom the guest would play: also anyone for whom the AI is keeping a seat, and the invited who can come. */
function tableMates({ store }: World, { players }: Match, guest: Guest): string[] {
  const cannotCome = (userId: string): boolean =>
    players.some((it) => it.userId && it.presence === "seated" && store.blocks.between(userId, it.userId));
  return players.flatMap(({ userId, presence }, seat) => {
    if (!userId || userId === guest.userId || presence === "resigned" || seat === guest.seat) return [];
    return presence === "invited" && cannotCome(userId) ? [] : [userId];
  });
}
