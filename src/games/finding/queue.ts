import { groupBy, maxBy, must, range } from "../../engine/lists.ts";
import { FEWEST_SEATS } from "../../engine/numbers.ts";
import { makeRules } from "../../engine/rules.ts";
import { noChannel } from "../../store/address.ts";
import { NEW_RATING } from "../../store/people/ratings.ts";
import { HOUR } from "../../util/durations.ts";
import type { QuietHours } from "../clocks/types.ts";
import { offsetAt, quietLength } from "../clocks/waking.ts";
import type { Venue } from "../lobby/limits.ts";
import { checkPersonalLimit, checkVenue, isAtLimit } from "../lobby/limits.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { newBoard } from "../maps/cards.ts";
import { usualMapFor } from "../maps/catalogue.ts";
import { createMatch } from "../match/change.ts";
import { CASUAL } from "../match/policy.ts";
import type { Match } from "../match/types.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import { admit, isReliable } from "../seats/admission.ts";
import { seatOf } from "../seats/players.ts";
import type { Server } from "../servers/types.ts";
import type { Actor, World } from "../world.ts";
import type { Candidate } from "./matching.ts";
import { PACE_TERMS, tablesFrom } from "./matching.ts";
import { callRoleSoon } from "./notices.ts";
import { showOpenTables } from "./places.ts";
import type { Seeker, Wish } from "./types.ts";

/** Taken for someone who has set a time zone and no quiet hours. */
const USUAL_NIGHT: QuietHours = { from: 23, to: 7 };

/** Takes a place in the queue, or changes it. It gives the game, if that has filled a table. */
export function joinQueue(world: World, actor: Actor, venue: Venue, asked: Partial<Wish>): GameView | undefined {
  const { store } = world;
  const { guildId, userId, name } = actor;
  const { rated: usuallyRated, listChannel } = store.preferences.server(guildId);
  const { players = null, pace = "daily", rated = usuallyRated, reliable = false } = asked;

  if (!listChannel) checkVenue(world, actor, venue);
  checkPersonalLimit(world, actor);
  if (store.holidays.current(guildId, userId, world.now())) throw refused({ code: "find.away" });
  const old = store.seekers.get(actor);
  const since = old?.pace === pace ? old.since : world.now();
  const channelId = venue.parentId ?? venue.channelId;
  store.seekers.save({ guildId, userId, name, channelId, players, pace, rated, reliable, since, matchId: null });
  const own = serveQueue(world, guildId).find((match) => seatOf(match, userId) !== undefined);
  if (!own) callRoleSoon(world, guildId);
  showOpenTables(world, guildId);
  return own && viewOf(world, own, userId);
}

/** Drops the places that have lapsed, seats whoever can be, and looks again later. */
export function serveQueue(world: World, guildId: string): Match[] {
  const { store } = world;
  const now = world.now();
  const server = store.preferences.server(guildId);
  const before = store.seekers.onServer(guildId);
  for (const seeker of before.filter((it) => lapseOf(it) <= now)) {
    store.seekers.remove(seeker);
    tell(world, seeker, { code: "find.lapsed", userId: seeker.userId }, [seeker.userId]);
  }
  const awayUntil = ({ userId }: Seeker): number | undefined => store.holidays.current(guildId, userId, now)?.until;
  const free = before.filter((it) => lapseOf(it) > now && awayUntil(it) === undefined);
  const candidates = free.length < FEWEST_SEATS ? [] : free.filter((it) => !isAtLimit(world, it));
  const vetted = candidates.some(({ reliable }) => reliable);
  const seated = tablesFrom(
    candidates.map((seeker) => candidateOf(world, seeker, vetted)),
    now,
  )
    .slice(0, Math.max(0, server.gamesPerServer - store.matches.countOpen(guildId)))
    .map((table) => seatSeekers(world, server, table));

  const left = store.seekers.onServer(guildId);
  const looks = left.map((it) =>
    Math.min(lapseOf(it), awayUntil(it) ?? Infinity, now + Math.min(HOUR, PACE_TERMS[it.pace].patience)),
  );
  if (left.length > 0) store.alarms.set("queue", guildId, Math.min(...looks));
  if (left.length < before.length) showOpenTables(world, guildId);
  return seated;
}

export function lapseOf({ since, pace }: Seeker): number {
  return since + PACE_TERMS[pace].life;
}

export function wishOf({ players, pace, rated, reliable }: Seeker): Wish {
  return { players, pace, rated, reliable };
}

/** Their past games are looked at only if the queue is `vetted`: someone in it asks for people who finish. */
function candidateOf(world: World, seeker: Seeker, vetted: boolean): Candidate {
  const { ratings, blocks } = world.store;
  const { guildId, userId } = seeker;
  return {
    ...seeker,
    rating: ratings.get(guildId, userId)?.rating ?? NEW_RATING,
    awake: wakingHours(world, userId),
    finishes: !vetted || isReliable(world, seeker),
    mark: blocks.markOf(userId),
    blocks: new Set(blocks.of(userId).map(({ mark }) => mark)),
  };
}

function wakingHours({ store, now }: World, userId: string): boolean[] | null {
  const { zone, quiet } = store.preferences.person(userId);
  if (zone === "UTC" && !quiet) return null;
  const night = quiet ?? USUAL_NIGHT;
  const offset = offsetAt(now(), zone) / HOUR;
  return range(24).map((hour) => (hour + 0.5 + offset - night.from + 48) % 24 >= quietLength(night));
}

/** A full lobby with no channel. It starts once the outbox has opened its thread. */
function seatSeekers(world: World, server: Server, table: readonly Seeker[]): Match {
  const { store } = world;
  const { guildId, userId, pace, rated } = must(table[0]);
  const askedIn = must(
    maxBy(
      groupBy(table, ({ channelId }) => channelId),
      ([, asked]) => asked.length,
    ),
  )[0];
  const parentId = server.listChannel ?? askedIn;
  const match = createMatch(
    world,
    { ...noChannel(guildId), parentId },
    {
      hostId: userId,
      name: null,
      rules: makeRules(table.length),
      terms: { seats: table.length, reliable: table.some(({ reliable }) => reliable) },
      board: newBoard(world, { guildId }, usualMapFor(world, guildId, table.length)),
      rated,
      clock: PACE_TERMS[pace].clock,
      policy: CASUAL,
      tournament: null,
      purpose: null,
    },
    (lobby) => {
      for (const seeker of table) {
        lobby.players.push(admit(world, lobby, seeker, "queue"));
        store.seekers.save({ ...seeker, matchId: lobby.id });
      }
    },
  );
  store.outbox.post({ guildId, channelId: parentId }, { kind: "thread", matchId: match.id });
  return match;
}
