import { type Guild, Routes } from "discord.js";
import { z } from "zod";
import type { ChampionRole, Grant, RoleTrouble } from "../../competitions/index.ts";
import { mention } from "../../text/mentions.ts";
import { bold, say, spaced } from "../../text/phrase.ts";
import { isRefusal, isTrouble, unless } from "../errors.ts";
import { isPowerful } from "../roles.ts";
import type { Receipt, Sender } from "./sender.ts";

const withRoles = z.object({ roles: z.array(z.string()) });
const REASON = "Steam Power: the reigning champions";

/** Takes the role from former champions, and gives it to the reigning ones. */
export async function deliverChampionRole(sender: Sender): Promise<Receipt> {
  const { guildId } = sender.message;
  const { platform } = sender.context.services;
  const [changes, guild] = [platform.roleChanges(guildId), sender.context.guildOf(guildId)];
  if (!changes || !guild) return undefined;
  const troubles: (RoleTrouble | undefined)[] = [];
  for (const grant of changes.outdated) troubles.push(await take(sender, grant));
  for (const grant of changes.due) troubles.push(await give(sender, guild, grant));
  const trouble = troubles.find((it) => it !== undefined) ?? null;
  if (trouble && trouble !== changes.role.trouble) await tellModerator(sender, guild, changes.role, trouble);
  return () => platform.roleReviewed(changes.role, trouble);
}

async function take({ context: { rest, services } }: Sender, grant: Grant): Promise<RoleTrouble | undefined> {
  const route = Routes.guildMemberRole(grant.guildId, grant.userId, grant.roleId);
  const trouble = await troubleWith(rest.delete(route, { reason: REASON }));
  if (trouble !== "forbidden" || grant.erased) services.platform.forgetGrant(grant);
  return trouble === "forbidden" ? trouble : undefined;
}

async function give({ context, doors }: Sender, guild: Guild, grant: Grant): Promise<RoleTrouble | undefined> {
  const { rest, services } = context;
  const { guildId, userId, roleId } = grant;
  const member = await unless(rest.get(Routes.guildMember(guildId, userId)), "member-gone");
  // Someone who has it from another hand keeps it, as it is not the bot's to take.
  if (!member || withRoles.parse(member).roles.includes(roleId)) return undefined;
  const role = (await guild.roles.fetch()).get(roleId);
  if (!role) return "gone";
  if (isPowerful(role, doors.games.servers.serverSettings().organiserRole)) return "powerful";
  if (!services.platform.noteGrant(grant)) return undefined;
  const trouble = await troubleWith(rest.put(Routes.guildMemberRole(guildId, userId, roleId), { reason: REASON }));
  if (trouble) services.platform.forgetGrant(grant);
  return trouble;
}

async function troubleWith(request: Promise<unknown>): Promise<RoleTrouble | undefined> {
  try {
    await unless(request, "member-gone");
    return undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return isTrouble(error, "role-gone") ? "gone" : "forbidden";
  }
}

/** Directly or, failing that, where they set the role. `/server` says it too. */
async function tellModerator(sender: Sender, guild: Guild, role: ChampionRole, trouble: RoleTrouble): Promise<void> {
  const { moderatorId, channelId } = role;
  if (moderatorId === null) return;
  const text = spaced([say("role.failed", { server: bold(guild.name) }), say(`role.trouble.${trouble}`)]);
  if (await sender.sendDirectly(moderatorId, { text })) return;
  const told = sender.send(channelId, { text: spaced([mention(moderatorId), text]) }, [], sender.language, [
    moderatorId,
  ]);
  await told.catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)));
}
