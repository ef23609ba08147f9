import { ChannelType, ComponentType, MessageFlags, OverwriteType, PermissionFlagsBits } from "discord.js";
import type { Component, Media } from "./components.ts";
import { BOT, type Directory } from "./directory.ts";
import type { Role } from "./model.ts";
import {
  type Attachment,
  type Channel,
  type Emoji,
  type Guild,
  INVITED_PERMISSIONS,
  isThread,
  type Message,
  type Person,
} from "./model.ts";
import { flatten } from "./tree.ts";

// The stand-in's records as Discord would send them.

const VIEW = String(PermissionFlagsBits.ViewChannel);
const JOINED = "2024-01-01T00:00:00.000Z";

export function wireUser({ id, name, bot }: Person): object {
  return {
    id,
    username: `user${id.slice(-6)}`,
    global_name: name,
    discriminator: "0",
    avatar: null,
    ...(bot && { bot }),
  };
}

export function wireMember(person: Person): object {
  return {
    user: wireUser(person),
    roles: person.roles,
    permissions: String(person.permissions),
    joined_at: JOINED,
    flags: 0,
  };
}

export function wireChannel(channel: Channel): object {
  const { id, type, name, guildId, parentId, archived, locked, forRole, permissions } = channel;
  const botDenied = String(INVITED_PERMISSIONS & ~permissions);
  const metadata = { archived, locked, auto_archive_duration: 10_080, archive_timestamp: JOINED };
  return {
    id,
    type,
    name,
    guild_id: guildId,
    parent_id: parentId,
    ...(guildId &&
      !isThread(channel) && {
        permission_overwrites: [
          { id: BOT.id, type: OverwriteType.Member, allow: String(permissions), deny: botDenied },
          ...(forRole
            ? [
                { id: guildId, type: OverwriteType.Role, allow: "0", deny: VIEW },
                { id: forRole, type: OverwriteType.Role, allow: VIEW, deny: "0" },
              ]
            : []),
        ],
      }),
    ...(isThread(channel) && { thread_metadata: metadata }),
  };
}

export function wireRole(role: Role): object {
  return { ...role, permissions: String(role.permissions ?? 0n), position: role.position ?? 1 };
}

export function wireRoles({ id, roles }: Guild): object[] {
  return [{ id, name: "@everyone", permissions: String(INVITED_PERMISSIONS), position: 0 }, ...roles.map(wireRole)];
}

export function wireGuild(directory: Directory, guild: Guild): object {
  const { id, name, locale, botRoles = [] } = guild;
  const channels = [...directory.channels.values()].filter(({ guildId }) => guildId === id);
  return {
    id,
    name,
    unavailable: false,
    preferred_locale: locale,
    roles: wireRoles(guild),
    members: [{ user: BOT, roles: botRoles, joined_at: JOINED }],
    channels: channels.filter((channel) => !isThread(channel)).map(wireChannel),
    threads: channels
      .filter(
        (channel) =>
          isThread(channel) &&
          !channel.archived &&
          (channel.type !== ChannelType.PrivateThread || channel.members.has(BOT.id)),
      )
      .map(wireChannel),
  };
}

export function wireEmoji({ id, name }: Emoji): object {
  return { id, name, user: BOT, roles: [], require_colons: true, managed: false, animated: false, available: true };
}

export function fileUrl({ origin }: Directory, { id, filename }: Attachment): string {
  return `${origin}/attachments/${id}/${encodeURIComponent(filename)}`;
}

function wireSource(directory: Directory, file: Attachment): object {
  const url = fileUrl(directory, file);
  return { url, proxy_url: url, content_type: file.image?.type, width: file.image?.width, height: file.image?.height };
}

export function wireFile(directory: Directory, file: Attachment): object {
  const { id, filename, description, size } = file;
  return { id, filename, description, size, ...wireSource(directory, file) };
}

/** Discord numbers the components that have no id, and says where each file is. */
function wireComponents(directory: Directory, { components, attachments }: Message): object[] {
  const taken = new Set(flatten(components).map(({ id }) => id));
  let lastId = 0;
  const nextId = (): number => (taken.has(++lastId) ? nextId() : lastId);
  const fileOf = (media: Media): Attachment | undefined => attachments.find(({ id }) => id === media.attachment_id);
  const wireMedia = (media: Media): object => {
    const file = fileOf(media);
    return file
      ? { id: file.id, attachment_id: file.id, ...wireSource(directory, file) }
      : { url: media.url, proxy_url: media.url };
  };
  const wire = (it: Component): object => ({
    ...it,
    id: it.id || nextId(),
    ...("components" in it && { components: it.components.map(wire) }),
    ...(it.type === ComponentType.Section && { accessory: wire(it.accessory) }),
    ...(it.type === ComponentType.Thumbnail && { media: wireMedia(it.media) }),
    ...(it.type === ComponentType.MediaGallery && {
      items: it.items.map((item) => ({ ...item, media: wireMedia(item.media) })),
    }),
    ...(it.type === ComponentType.File && {
      file: wireMedia(it.file),
      name: fileOf(it.file)?.filename,
      size: fileOf(it.file)?.size,
    }),
  });
  return components.map(wire);
}

export function embeddedFile({ attachments }: Message, embed: Message["embeds"][number]): Attachment | undefined {
  return attachments.find(({ filename }) => embed.image?.url === `attachment://${filename}`);
}

/** A file that an embed or a component shows is listed there, not among the attachments. */
export function wireMessage(directory: Directory, message: Message): object {
  const { id, channelId, v2, content, embeds, attachments, privateTo, mentioned = [] } = message;
  const embedded = embeds.map((embed) => embeddedFile(message, embed));
  return {
    id,
    channel_id: channelId,
    author: BOT,
    type: 0,
    content,
    mentions: mentioned.flatMap((userId) => directory.people.get(userId) ?? []).map(wireUser),
    components: wireComponents(directory, message),
    flags: (privateTo ? MessageFlags.Ephemeral : 0) | (v2 ? MessageFlags.IsComponentsV2 : 0),
    embeds: embeds.map((embed, n) =>
      embedded[n] ? { ...embed, image: { url: fileUrl(directory, embedded[n]) } } : embed,
    ),
    attachments: attachments.filter((file) => !v2 && !embedded.includes(file)).map((file) => wireFile(directory, file)),
  };
}
