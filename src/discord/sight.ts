import { ChannelType, type Guild, type GuildMember, PermissionFlagsBits, type Role, Routes } from "discord.js";
import type { Place, Viewer } from "../games/index.ts";
import { unless } from "./errors.ts";

// Who can see which channel. The Guilds intent keeps roles and channels known, but not who is in a private thread.

/** For a post in a game's own channel, and for anything else that shows nobody more than they could see there. */
export function channelViewer(guildId: string): Viewer {
  return { guildId, userId: null, sees: () => true };
}

/** What is known without asking Discord. A private thread counts only for those who manage threads. */
export function seesFromCache(guild: Guild, who: GuildMember | Role, { channelId, parentId, hidden }: Place): boolean {
  const own = guild.channels.cache.get(channelId);
  // An archived thread is not in the cache.
  const granted = (own ?? guild.channels.cache.get(parentId ?? ""))?.permissionsFor(who);
  const isPrivate = own ? own.type === ChannelType.PrivateThread : hidden;
  return (
    granted?.has([PermissionFlagsBits.ViewChannel, ...(isPrivate ? [PermissionFlagsBits.ManageThreads] : [])]) ?? false
  );
}

/** Whether no member is kept out, by any role or by name. */
export function isSeenByAll(guild: Guild | undefined, place: Place): boolean {
  const own = guild?.channels.cache.get(place.channelId);
  const channel = own && !own.isThread() ? own : guild?.channels.cache.get(own?.parentId ?? place.parentId ?? "");
  if (!guild || !channel || channel.isThread() || place.hidden || own?.type === ChannelType.PrivateThread) return false;
  const keepsOut = channel.permissionOverwrites.cache.some(
    ({ id, deny }) => id !== guild.client.user.id && deny.has(PermissionFlagsBits.ViewChannel, false),
  );
  return !keepsOut && seesFromCache(guild, guild.roles.everyone, place);
}

/** For a post about other channels: it sees a place only if every role that can read the post does. */
export function readersOf(guild: Guild, channelId: string): Viewer {
  const readers = guild.roles.cache.filter(
    (role) => !role.tags?.botId && seesFromCache(guild, role, { channelId, parentId: null, hidden: false }),
  );
  const sees = (place: Place): boolean =>
    [place.channelId, place.hidden ? null : place.parentId].includes(channelId) ||
    (readers.size > 0 && readers.every((role) => seesFromCache(guild, role, place)));
  return { guildId: guild.id, userId: null, sees };
}

/** Asks Discord. It rejects if that gives no answer. */
export async function askWhetherSees(guild: Guild, userId: string, { channelId }: Place): Promise<boolean> {
  const member = await unless(guild.members.fetch({ user: userId, force: true, cache: false }), "member-gone");
  const channel = member && (await unless(guild.channels.fetch(channelId), "channel-gone", "forbidden"));
  const granted = member && channel?.permissionsFor(member);
  if (!granted?.has(PermissionFlagsBits.ViewChannel)) return false;
  if (channel?.type !== ChannelType.PrivateThread || granted.has(PermissionFlagsBits.ManageThreads)) return true;
  const asked = guild.client.rest.get(Routes.threadMembers(channelId, userId));
  return (await unless(asked, "member-gone", "forbidden")) !== undefined;
}
