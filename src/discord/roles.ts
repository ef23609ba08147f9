// Whether a role can be given to champions. It is asked when the role is set, and at every grant.

import { type Guild, PermissionFlagsBits, PermissionsBitField, type Role } from "discord.js";
import { Denial } from "../text/denial.ts";
import { roleMention } from "../text/mentions.ts";
import { say } from "../text/phrase.ts";
import type { Request } from "./request.ts";

const MODERATION = new PermissionsBitField([
  "Administrator",
  "KickMembers",
  "BanMembers",
  "ModerateMembers",
  "ManageGuild",
  "ManageChannels",
  "ManageRoles",
  "ManageMessages",
  "ManageThreads",
  "ManageNicknames",
  "ManageWebhooks",
  "ManageEvents",
  "ManageGuildExpressions",
  "PinMessages",
  "ViewAuditLog",
  "ViewGuildInsights",
  "MentionEveryone",
  "MuteMembers",
  "DeafenMembers",
  "MoveMembers",
]);

/** Whether it adds a power of moderation to what everyone has, in the server or in any channel, or makes organisers. */
export function isPowerful(role: Role, organiserRole: string | null): boolean {
  const { guild, id, permissions } = role;
  const inChannels = guild.channels.cache.some(
    (channel) =>
      "permissionOverwrites" in channel && channel.permissionOverwrites.cache.get(id)?.allow.any(MODERATION) === true,
  );
  const added = permissions.remove(guild.roles.everyone.permissions);
  return inChannels || id === organiserRole || added.any(MODERATION);
}

/** By the roles that someone holds. What one channel allows them does not count. */
export function mayGive(
  guild: Guild,
  userId: string,
  held: readonly string[],
  role: Role,
): "yes" | "no-right" | "too-low" {
  if (userId === guild.ownerId) return "yes";
  const own = guild.roles.cache.filter(({ id }) => id === guild.id || held.includes(id));
  if (!own.some(({ permissions }) => permissions.has(PermissionFlagsBits.ManageRoles))) return "no-right";
  return own.some((it) => it.comparePositionTo(role) > 0) ? "yes" : "too-low";
}

/** Says whether the bot may manage roles at all, and refuses for any other cause. */
export function checkChampionRole(request: Request, roleId: string, organiserRole: string | null): boolean {
  const guild = request.guildOf(request.guildId);
  const [role, me] = [guild?.roles.cache.get(roleId), guild?.members.me];
  const who = roleMention(roleId);
  if (!guild || !role || !me || role.managed || role.id === guild.id) throw new Denial(say("role.not-givable"));
  if (isPowerful(role, organiserRole)) throw new Denial(say("role.powerful", { who }));
  if (mayGive(guild, request.userId, request.roles, role) !== "yes") throw new Denial(say("role.not-yours", { who }));
  const verdict = mayGive(guild, me.id, [...me.roles.cache.keys()], role);
  if (verdict === "too-low") throw new Denial(say("role.too-high", { who }));
  return verdict === "yes";
}
