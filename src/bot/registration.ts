import { ApplicationCommandType, type Client, Routes } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import type { Commands } from "../discord/command.ts";
import { registration } from "../discord/command.ts";
import { isTrouble, unless } from "../discord/errors.ts";
import { inviteLink } from "../discord/permissions.ts";
import type { Installation } from "../store/installation.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";

/** With no note of where the commands were last registered, this many servers are searched for old ones. */
const MOST_SEARCHED = 25;
const listed = z.array(
  z.looseObject({ type: z.enum(ApplicationCommandType).default(ApplicationCommandType.ChatInput) }),
);

/** A server's id, or null for every server. */
type Scope = string | null;

export function commandsRoute(applicationId: string, scope: Scope): `/${string}` {
  return scope ? Routes.applicationGuildCommands(applicationId, scope) : Routes.applicationCommands(applicationId);
}

/** Registers the commands in one scope, and clears them from where they were before, or they would show twice. */
export async function register(
  { rest, application, guilds }: Client<true>,
  scope: Scope,
  commands: Commands,
  installation: Installation,
  log: Logger,
): Promise<void> {
  const replace = async (where: Scope, wanted: readonly object[]): Promise<void> => {
    const route = commandsRoute(application.id, where);
    const old = listed.parse(await rest.get(route));
    // Enabling Activities adds an entry point, and Discord refuses a list without it.
    const kept = old.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    if (wanted.length > 0 || old.length > kept.length) await rest.put(route, { body: [...wanted, ...kept] });
  };
  try {
    await replace(scope, registration(commands, scope === null));
  } catch (error) {
    if (isTrouble(error, "forbidden", "server-gone"))
      throw new Denial(say("start.not-in-guild", { invite: inviteLink(application.id) }));
    // Those from the last start still work, and running games should not wait for this.
    return log.error({ err: error }, "the commands could not be registered");
  }
  const last = installation.commandScope();
  if (last === scope) return;
  const earlier = last === undefined ? [null, ...guilds.cache.keys()].slice(0, MOST_SEARCHED + 1) : [last];
  try {
    await Promise.all(
      earlier.filter((other) => other !== scope).map((other) => unless(replace(other, []), "forbidden", "server-gone")),
    );
    installation.setCommandScope(scope);
  } catch (error) {
    log.warn({ err: error }, "the old commands could not be cleared, and are tried again at the next start");
  }
}
