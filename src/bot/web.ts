import { type REST, Routes } from "discord.js";
import { unless } from "../discord/errors.ts";
import type { WebContext } from "../web/server/context.ts";
import type { WebServer } from "../web/server/server.ts";
import type { Settings } from "./settings.ts";

/** The touch board's server, not yet listening. Without a public address there is none, and none of it is loaded. */
export async function webServerFor(
  settings: Settings,
  rest: REST,
  context: Omit<WebContext, "isMember">,
): Promise<WebServer | undefined> {
  if (!settings.PUBLIC_URL) return undefined;
  const { createWebServer } = await import("../web/server/server.ts");
  const isMember = async (guildId: string, userId: string): Promise<boolean> =>
    (await unless(rest.get(Routes.guildMember(guildId, userId)), "member-gone", "server-gone", "forbidden")) !==
    undefined;
  return createWebServer({ ...context, isMember }, settings.PUBLIC_URL);
}
