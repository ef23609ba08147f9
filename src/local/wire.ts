import { BOT, type Directory } from "./directory.ts";
import {
  type Attachment,
  type Channel,
  type Guild,
  INVITED_PERMISSIONS,
  isThread,
  type Message,
  type Person,
} from "./model.ts";

// The stand-in's records as Discord would send them.

const EPHEMERAL = 64;
const JOINED = "2024-01-01T00:00:00.000Z";

export function wireUser({ id, name }: Person): object {
  return { id, username: `user${id.slice(-6)}`, global_name: name, discriminator: "0", avatar: null };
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
  const { id, type, name, guildId, parentId, archived, locked } = channel;
  const metadata = { archived, locked, auto_archive_duration: 10_080, archive_timestamp: JOINED };
  return {
    id,
    type,
    name,
    guild_id: guildId,
    parent_id: parentId,
    ...(isThread(channel) && { thread_metadata: metadata }),
  };
}

export function wireGuild(directory: Directory, { id, name, locale }: Guild): object {
  const channels = [...directory.channels.values()].filter(({ guildId }) => guildId === id);
  return {
    id,
    name,
    unavailable: false,
    preferred_locale: locale,
    roles: [{ id, name: "@everyone", permissions: String(INVITED_PERMISSIONS), position: 0 }],
    members: [{ user: BOT, roles: [], joined_at: JOINED }],
    channels: channels.filter((channel) => !isThread(channel)).map(wireChannel),
    threads: channels.filter((channel) => isThread(channel) && !channel.archived).map(wireChannel),
  };
}

export function wireFile(
  { origin }: Directory,
  { id, filename, description, size }: Attachment,
): { url: string } & Record<string, unknown> {
  const url = `${origin}/attachments/${id}/${encodeURIComponent(filename)}`;
  return { id, filename, description, size, url, proxy_url: url };
}

export function embeddedFile({ attachments }: Message, embed: Message["embeds"][number]): Attachment | undefined {
  return attachments.find(({ filename }) => embed.image?.url === `attachment://${filename}`);
}

/** A file that an embed shows is listed there, not among the attachments. */
export function wireMessage(directory: Directory, message: Message): object {
  const { id, channelId, content, components, embeds, attachments, privateTo } = message;
  const embedded = embeds.map((embed) => embeddedFile(message, embed));
  return {
    id,
    channel_id: channelId,
    author: BOT,
    type: 0,
    content,
    components,
    flags: privateTo ? EPHEMERAL : 0,
    embeds: embeds.map((embed, n) =>
      embedded[n] ? { ...embed, image: { url: wireFile(directory, embedded[n]).url } } : embed,
    ),
    attachments: attachments.filter((file) => !embedded.includes(file)).map((file) => wireFile(directory, file)),
  };
}
