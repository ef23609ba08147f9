import { unlessDiskFails } from "../../store/database.ts";
import { emit } from "../events.ts";
import type { Actor, World } from "../world.ts";
import type { Person } from "./types.ts";

export type PersonChanges = Partial<Omit<Person, "userId" | "tips">>;

export function personalSettings({ store }: World, { userId }: Pick<Actor, "userId">): Person {
  return store.preferences.person(userId);
}

export function changePerson(world: World, actor: Actor, changes: PersonChanges): Person {
  const person = { ...personalSettings(world, actor), ...changes };
  if (Object.keys(changes).length > 0) world.store.preferences.savePerson(person);
  if (changes.named === false) emit(world, { type: "name-hidden" });
  return person;
}

export function tipSeen(world: World, actor: Actor, tip: string): void {
  const person = personalSettings(world, actor);
  if (!person.tips.includes(tip)) world.store.preferences.savePerson({ ...person, tips: [...person.tips, tip] });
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
