// Who should hold a server's champion role. The outbox carries that to the chat platform, so no result waits for it.

import { must } from "../../engine/lists.ts";
import {
  type Actor,
  type AlarmHandlers,
  type Listener,
  requireManager,
  type Viewer,
  type World,
} from "../../games/index.ts";
import { HOUR } from "../../util/durations.ts";
import { factsOf } from "../tournaments/entries.ts";
import { championsOf } from "../tournaments/field.ts";
import { reviewChampions } from "./review.ts";
import type { ChampionRole, Grant, RoleTrouble } from "./types.ts";

export interface RoleChanges {
  readonly role: ChampionRole;
  /** Every reigning champion, whether or not they have the role yet. */
  readonly due: readonly Grant[];
  readonly outdated: readonly Grant[];
}

export const HONOURS_LISTENER: Listener = {
  personalData: ({ store: { honours } }, userId) => ({
    championRoles: honours.grantsTo(userId).map(({ guildId, roleId }) => ({ guildId, roleId })),
    championRolesSet: honours.rolesSetBy(userId).map(({ guildId, roleId }) => ({ guildId, roleId })),
  }),
  hear(world, event) {
    const { honours } = world.store;
    if (event.type === "server-returned") reviewChampions(world, event.guildId);
    if (event.type !== "erasing") return;
    for (const role of honours.rolesSetBy(event.userId)) honours.saveRole({ ...role, moderatorId: null });
    for (const grant of honours.grantsTo(event.userId)) {
      honours.saveGrant({ ...grant, erased: true });
      reviewChampions(world, grant.guildId);
    }
  },
};

export const HONOURS_ALARMS = {
  "champion-role": (world, { subject }) => reviewChampions(world, subject),
} satisfies AlarmHandlers;

export function championRole({ store }: World, { guildId }: Viewer): ChampionRole | undefined {
  return store.honours.role(guildId);
}

/** The front end has checked that the role is harmless, and the moderator's to give. */
export function setChampionRole(world: World, actor: Actor, roleId: string | null, channelId: string): void {
  const { guildId, userId: moderatorId } = actor;
  requireManager(actor);
  world.store.honours.saveRole({ guildId, roleId, moderatorId, channelId, trouble: null });
  reviewChampions(world, guildId);
}

export function roleChanges(world: World, guildId: string): RoleChanges | undefined {
  const role = world.store.honours.role(guildId);
  if (!role) return undefined;
  const { roleId } = role;
  const due =
    roleId === null ? [] : reigning(world, guildId).map((userId) => ({ guildId, userId, roleId, erased: false }));
  const isDue = (grant: Grant): boolean => due.some((it) => isSame(it, grant));
  return { role, due, outdated: world.store.honours.grantsIn(guildId).filter((grant) => !isDue(grant)) };
}

/**
 * Says whether it is still due. It is noted before it is made, so that a crash cannot leave a role that the bot does
 * not know to be its own.
 */
export function noteGrant(world: World, grant: Grant): boolean {
  const isDue = roleChanges(world, grant.guildId)?.due.some((it) => isSame(it, grant)) ?? false;
  if (isDue) world.store.transaction(() => world.store.honours.saveGrant(grant));
  return isDue;
}

function isSame(a: Grant, b: Grant): boolean {
  return a.userId === b.userId && a.roleId === b.roleId;
}

export function forgetGrant({ store }: World, grant: Grant): void {
  store.transaction(() => store.honours.removeGrant(grant));
}

/** After a failure it is tried again every hour. */
export function roleReviewed(
  { store, now }: World,
  { guildId, roleId }: ChampionRole,
  trouble: RoleTrouble | null,
): void {
  const role = store.honours.role(guildId);
  if (role?.roleId === roleId) store.honours.saveRole({ ...role, trouble });
  if (trouble) store.alarms.set("champion-role", guildId, now() + HOUR);
}

/** The champions of the last tournament that had any, and likewise of each league that has not ended. */
function reigning(world: World, guildId: string): string[] {
  const { honours, tournaments, leagues } = world.store;
  const vacant = new Set([
    0,
    ...leagues.onServer(guildId).flatMap(({ id, status }) => (status === "ended" ? [] : [id])),
  ]);
  const holders = new Set<string>();
  for (const id of honours.finished(guildId)) {
    const tournament = must(tournaments.get(id));
    const series = tournament.division?.leagueId ?? 0;
    if (!vacant.has(series)) continue;
    const facts = factsOf(world, tournament);
    const champions = championsOf(facts);
    if (champions.length > 0) vacant.delete(series);
    for (const { id: entry, userId } of facts.entrants) if (userId && champions.includes(entry)) holders.add(userId);
  }
  return [...holders];
}
