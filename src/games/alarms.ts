import type { Alarm, AlarmKind } from "../store/alarms.ts";
import { expire } from "./clocks/expiry.ts";
import { prompt, remind } from "./clocks/reminders.ts";
import { callRole } from "./finding/notices.ts";
import { serveQueue } from "./finding/queue.ts";
import { lapseInvitations } from "./lobby/seating.ts";
import { changeMatch } from "./match/change.ts";
import type { Match } from "./match/types.ts";
import { clearSeats } from "./people/privacy.ts";
import { closeChallenge } from "./private/challenge.ts";
import { postPuzzle } from "./puzzles/posts.ts";
import { timeOut } from "./seats/absence.ts";
import { lapse } from "./seats/votes.ts";
import { loseThreads } from "./servers/channels.ts";
import { followPresence, forgetServer } from "./servers/presence.ts";
import type { World } from "./world.ts";

/** What an alarm does when it is due. It runs in a transaction of its own. */
export type AlarmHandler = (world: World, alarm: Alarm) => void;
export type AlarmHandlers = Readonly<Partial<Record<AlarmKind, AlarmHandler>>>;

function onMatch(handle: (world: World, match: Match, count: number) => unknown): AlarmHandler {
  return (world, { subject, count }) => {
    if (world.store.matches.get(Number(subject)))
      changeMatch(world, Number(subject), (match) => handle(world, match, count));
  };
}

export const GAME_ALARMS = {
  remind: onMatch(remind),
  warn: onMatch((world, match) => prompt(world, match, "warning")),
  timeout: onMatch(timeOut),
  proposal: (world, { subject }) => lapse(world, Number(subject)),
  idle: onMatch(expire),
  invitation: onMatch(lapseInvitations),
  queue: (world, { subject }) => void serveQueue(world, subject),
  call: (world, { subject }) => callRole(world, subject),
  "challenge-end": (world, { subject }) => closeChallenge(world, Number(subject)),
  puzzle: (world, { subject }) => postPuzzle(world, subject),
  presence: (world, { subject, count }) => followPresence(world, subject, count),
  "threads-lost": (world, { subject }) => loseThreads(world, subject),
  erase: (world, { subject, count }) => clearSeats(world, subject, count),
  "forget-server": (world, { subject }) => forgetServer(world, subject),
} satisfies AlarmHandlers;
