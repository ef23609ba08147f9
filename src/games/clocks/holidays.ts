import { DAY, HOUR, MINUTE } from "../../util/durations.ts";
import { wakeQueue } from "../finding/places.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { changeMatch } from "../match/change.ts";
import { isUnderWay } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import type { Member } from "../people/types.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import { holderOf, requireSeat } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import { creditGame } from "./credits.ts";
import { everyoneBackAt } from "./idle.ts";
import { retime, stopsForHolidays } from "./timers.ts";
import type { Holiday } from "./types.ts";

export const DAYS_A_YEAR = 30;
const YEAR = 365 * DAY;
/** A holiday that is ended this soon was a slip, unless it follows another within the hour. */
const SLIP = 5 * MINUTE;

export interface HolidayView {
  /** Null while they are not away. */
  readonly until: number | null;
  readonly daysLeft: number;
  /** Their games in which a clock runs on, and those in which their share of a round's time does. */
  readonly clocks: readonly GameView[];
  readonly shares: readonly GameView[];
}

export function holidayOf(world: World, actor: Actor): HolidayView {
  const { guildId, userId } = actor;
  const games = runningGamesOf(world, actor);
  const view = (match: Match): GameView => viewOf(world, match, userId);
  return {
    until: world.store.holidays.current(guildId, userId, world.now())?.until ?? null,
    daysLeft: DAYS_A_YEAR - daysCharged(chargedHolidays(world, actor)),
    clocks: games.filter((match) => !stopsForHolidays(match)).map(view),
    shares: games.filter((match) => stopsForHolidays(match) && match.policy.allowance !== null).map(view),
  };
}

/** Begins a holiday in this server, or moves the end of the one that is running. */
export function goAway(world: World, actor: Actor, until: number): HolidayView {
  const { guildId, userId } = actor;
  const now = world.now();
  if (!(until > now)) throw refused({ code: "away.past" });
  const { since } = world.store.holidays.current(guildId, userId, now) ?? { since: now };
  const holiday = { guildId, userId, since, until, cutShort: false };
  const earlier = chargedHolidays(world, actor).filter((it) => it.since !== since);
  const limit = Math.max(0, DAYS_A_YEAR - daysCharged(earlier));
  const days = daysCharged([...earlier, holiday]) - daysCharged(earlier);
  if (days > limit) throw refused({ code: "away.too-long", limit, days });
  setHoliday(world, holiday);
  return holidayOf(world, actor);
}

/** Ends a holiday, which returns the days that have not begun. It says whether there was one. */
export function comeBack(world: World, { guildId, userId }: Member): boolean {
  const holiday = world.store.holidays.current(guildId, userId, world.now());
  if (holiday) setHoliday(world, { ...holiday, until: world.now(), cutShort: true });
  return holiday !== undefined;
}

function setHoliday(world: World, holiday: Holiday): void {
  const { store } = world;
  const { guildId, userId, until } = holiday;
  if (store.holidays.current(guildId, userId, world.now())?.until === until) return;
  for (const { id } of runningGamesOf(world, holiday)) creditGame(world, id);
  const games = runningGamesOf(world, holiday).map((match) => ({ id: match.id, backAt: everyoneBackAt(world, match) }));
  store.holidays.save(holiday);
  if (store.seekers.get(holiday)) wakeQueue(world, guildId);
  for (const { id, backAt } of games) {
    changeMatch(world, id, (match) => {
      const seat = requireSeat(match, userId);
      const idle = store.alarms.get("idle", id);
      if (idle) store.alarms.set("idle", id, idle.dueAt + everyoneBackAt(world, match) - backAt, idle.count);
      if (seat === match.progress.seat && stopsForHolidays(match)) retime(world, match, until);
      const who = holderOf(match, seat);
      const away = { code: "news.away", who, at: until, clockStops: stopsForHolidays(match) } as const;
      tell(world, match, until > world.now() ? away : { code: "news.holiday-over", who });
    });
  }
}

function runningGamesOf({ store }: World, { guildId, userId }: Member): Match[] {
  return store.matches.openOf(userId, guildId).filter((match) => isUnderWay(match) && !match.purpose);
}

/** A holiday's days are free again a year after it began. */
function chargedHolidays({ store, now }: World, { guildId, userId }: Member): Holiday[] {
  return store.holidays.ofPerson(userId).filter((it) => it.guildId === guildId && it.since > now() - YEAR);
}

/** A day that has begun counts whole, and only once, however many holidays fall in it. They come in order. */
function daysCharged(holidays: readonly Holiday[]): number {
  let days = 0;
  let paidUntil = -Infinity;
  for (const [n, { since, until, cutShort }] of holidays.entries()) {
    const isSlip = cutShort && until - since <= SLIP && since - (holidays[n - 1]?.until ?? -Infinity) >= HOUR;
    if (isSlip || until <= paidUntil) continue;
    const from = Math.max(since, paidUntil);
    const begun = Math.max(1, Math.ceil((until - from) / DAY));
    days += begun;
    paidUntil = from + begun * DAY;
  }
  return days;
}
