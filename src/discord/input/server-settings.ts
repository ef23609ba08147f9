import { ChannelType } from "discord.js";
import { Denial } from "../../text/denial.ts";
import { channelLink, roleMention } from "../../text/mentions.ts";
import { say } from "../../text/phrase.ts";
import type { Permission } from "../permissions.ts";
import { missingFrom, neededToPlay, wordPermissions } from "../permissions.ts";
import type { Request } from "../request.ts";

// A channel or a role is checked when it is set, and not first when a player needs it.

export function requireUsableChannel(
  request: Request,
  channelId: string | undefined,
  needed: readonly Permission[],
): void {
  if (!channelId || !request.manager) return;
  const guild = request.guildOf(request.guildId);
  const channel = guild?.channels.cache.get(channelId);
  const granted = guild?.members.me && channel?.permissionsFor(guild.members.me);
  // Games in a forum are posts, which are threads.
  const missing = missingFrom(
    granted?.bitfield ?? 0n,
    channel?.type === ChannelType.GuildForum ? neededToPlay(true) : needed,
  );
  if (missing.length > 0) {
    throw new Denial(
      say("setting.cannot-post", { where: channelLink(channelId), permissions: wordPermissions(missing) }),
    );
  }
}

export function requireUsableRole(request: Request, roleId: string | undefined, use: "held" | "pinged"): void {
  const guild = request.guildOf(request.guildId);
  const role = guild?.roles.cache.get(roleId ?? "");
  // The service has its own answer for @everyone.
  if (!role || !request.manager || role.id === guild?.id) return;
  const who = roleMention(role.id);
  if (role.tags?.botId) throw new Denial(say("setting.bot-role", { who }));
  const notifies = role.mentionable || guild?.members.me?.permissions.has("MentionEveryone");
  if (use === "pinged" && !notifies) throw new Denial(say("setting.cannot-ping", { who }));
}
