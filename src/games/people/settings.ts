import { unlessDiskFails } from "../../store/database.ts";
import type { Person } from "../../store/preferences.ts";
import { DAY, HOUR } from "../../util/durations.ts";
import { checkSpan } from "../clocks/spans.ts";
import { LONGEST_QUIET_HOURS, quietLength } from "../clocks/waking.ts";
import { emit } from "../events.ts";
import { refused } from "../refusals.ts";
import type { Actor, World } from "../world.ts";

export type PersonChanges = Partial<Omit<Person, "userId" | "tips">>;

export function personalSettings({ store }: World, { userId }: Pick<Actor, "userId">): Person {
  return store.preferences.person(userId);
}

export function changePerson(world: World, actor: Actor, changes: PersonChanges): Person {
  const { quiet, reminders = null } = changes;
  if (quiet && quietLength(quiet) > LONGEST_QUIET_HOURS + 1e-9) {
    throw refused({ code: "typed.quiet-too-long", hours: LONGEST_QUIET_HOURS });
  }
  if (reminders !== null) checkSpan(reminders, HOUR, 7 * DAY);
  const person = { ...personalSettings(world, actor), ...changes };
  if (Object.keys(changes).length > 0) world.store.preferences.savePerson(person);
  return person;
}

export function tipSeen(world: World, actor: Actor, tip: string): void {
  const person = personalSettings(world, actor);
  if (person.tips.includes(tip)) return;
  unlessDiskFails(() => world.store.preferences.savePerson({ ...person, tips: [...person.tips, tip] }));
}

/** Gives a person's seats, entries and rating in this server the name that they go by now. */
export function followName(world: World, { guildId, userId, name }: Actor): void {
  unlessDiskFails(() =>
    world.store.transaction(() => {
      world.store.matches.rename(guildId, userId, name);
      emit(world, { type: "renamed", guildId, userId, name });
    }),
  );
}
