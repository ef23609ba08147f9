import { roundDeadline, tableFinished } from "../competitions/tournaments/rounds.ts";
import { openCheckIn, startOnTime } from "../competitions/tournaments/sign-up.ts";
import type { Alarm, AlarmKind } from "../store/alarms.ts";
import type { Match } from "../store/match.ts";
import { MINUTE } from "../util/durations.ts";
import { timeOut } from "./absence.ts";
import { prompt, remind } from "./clocks.ts";
import { expire } from "./expiry.ts";
import { forgetServer } from "./servers.ts";
import { changeMatch, type World } from "./world.ts";

type Ring = (world: World, alarm: Alarm) => void;

/** Few enough that a backlog never keeps an interaction waiting. */
const BATCH = 20;
const RETRY_AFTER = 5 * MINUTE;

function onMatch(ring: (world: World, match: Match, count: number) => unknown): Ring {
  return (world, { subject, count }) => {
    if (world.store.matches.get(Number(subject)))
      changeMatch(world, Number(subject), (match) => ring(world, match, count));
  };
}

const RINGS: Readonly<Record<Exclude<AlarmKind, "think">, Ring>> = {
  remind: onMatch(remind),
  warn: onMatch((world, match) => prompt(world, match, "warning")),
  timeout: onMatch(timeOut),
  idle: onMatch(expire),
  "table-finished": (world, { subject }) => tableFinished(world, Number(subject)),
  "tournament-start": (world, { subject }) => startOnTime(world, Number(subject)),
  "check-in": (world, { subject }) => openCheckIn(world, Number(subject)),
  "round-deadline": (world, { subject, count }) => roundDeadline(world, Number(subject), count),
  "forget-server": (world, { subject }) => forgetServer(world, subject),
};

/** Rings some of the alarms that are due, each in its own transaction, so that one broken game harms no other. */
export function ringAlarms(world: World): number {
  const { store, log } = world;
  const due = store.alarms.due(world.now(), BATCH);
  for (const alarm of due) {
    const { kind, subject, count, dueAt } = alarm;
    try {
      store.transaction(() => {
        // An earlier alarm of this batch may have cleared or moved it.
        if (kind === "think" || store.alarms.get(kind, subject)?.dueAt !== dueAt) return;
        store.alarms.clear(subject, kind);
        RINGS[kind](world, alarm);
      });
    } catch (error) {
      log.error({ err: error, kind, subject }, "an alarm failed and will ring again");
      store.alarms.set(kind, subject, world.now() + RETRY_AFTER, count);
    }
  }
  return due.length;
}
