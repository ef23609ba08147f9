import type { Server } from "../../store/preferences.ts";
import { checkClock } from "../clocks/spans.ts";
import { refused } from "../refusals.ts";
import type { Actor, Viewer, World } from "../world.ts";

export type ServerChanges = Partial<Omit<Server, "guildId" | "locale">>;

export function serverSettings({ store }: World, { guildId }: Viewer): Server {
  return store.preferences.server(guildId);
}

export function changeServer(world: World, actor: Actor, changes: ServerChanges): Server {
  requireManager(world, actor);
  checkClock(changes.clock ?? null);
  const server = { ...serverSettings(world, actor), ...changes };
  world.store.preferences.saveServer(server);
  return server;
}

export function requireManager(_: World, { manager }: Actor): void {
  if (!manager) throw refused({ code: "permission.manager" });
}
