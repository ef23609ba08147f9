import { ChannelType, ComponentType, ApplicationCommandOptionType as Type } from "discord.js";
import type { Component, Picture } from "./components.ts";
import type { Directory } from "./directory.ts";
import type { Registered, RegisteredOption } from "./limits.ts";
import { type Attachment, type Channel, isThread, type Message, type Person } from "./model.ts";
import type { CommandInfo, ComponentInfo, FileInfo, MessageInfo, OptionInfo, Scene } from "./page/protocol.ts";
import { embeddedFile } from "./wire.ts";

const MESSAGES_SHOWN = 40;

export function canSee(person: Person, channel: Channel): boolean {
  const open = channel.guildId !== undefined && channel.type !== ChannelType.PrivateThread;
  return open ? !channel.forRole || person.roles.includes(channel.forRole) : channel.members.has(person.id);
}

/** What one person sees with one channel open. */
export function sceneFor(directory: Directory, person: Person, open: Channel): Scene {
  const channels = [...directory.channels.values()];
  return {
    people: [...directory.people.values()].map(({ id, name }) => ({ id, name })),
    channels: channels
      .filter((channel) => canSee(person, channel))
      .map((it) => ({
        id: it.id,
        name: it.name,
        server: directory.guildOf(it)?.name,
        parentId: it.parentId,
        kind: isThread(it) ? "thread" : it.guildId ? "text" : "direct",
      })),
    roles: [...directory.guilds.values()].flatMap(({ roles }) => roles.map(({ id, name }) => ({ id, name }))),
    commands: commandsOf(directory.commandsIn(open)),
    messages: open.messages
      .filter(({ privateTo }) => !privateTo || privateTo === person.id)
      .slice(-MESSAGES_SHOWN)
      .map((message) => messageInfo(message, person)),
    pings: channels.flatMap(({ id, messages }) =>
      [...directory.people.keys()].flatMap((personId) => {
        const ping = messages.findLast(({ notified }) => notified.includes(personId));
        return ping ? [{ personId, channelId: id, messageId: ping.id }] : [];
      }),
    ),
  };
}

function messageInfo(message: Message, person: Person): MessageInfo {
  const { id, postedAt, content, loading, privateTo, notified, v2, attachments, components, embeds } = message;
  const embedded = embeds.flatMap((embed) => embeddedFile(message, embed) ?? []);
  return {
    id,
    postedAt,
    content,
    loading,
    private: privateTo !== undefined,
    pingsYou: notified.includes(person.id),
    v2,
    files: attachments.filter((file) => !v2 && !embedded.includes(file)).map(fileInfo),
    embedded: embedded.map(fileInfo),
    components: components.map((it) => componentInfo(it, attachments)),
  };
}

function fileInfo({ id, filename, description = "", image }: Attachment): FileInfo {
  return { url: `/files/${id}`, name: filename, description, size: image };
}

function componentInfo(it: Component, files: readonly Attachment[]): ComponentInfo {
  const inner = (child: Component): ComponentInfo => componentInfo(child, files);
  const source = ({ media, description }: Picture): FileInfo => {
    const file = files.find(({ id }) => id === media.attachment_id);
    // The page loads nothing from elsewhere, so any other address is only a link.
    return { ...(file ? fileInfo(file) : { url: media.url, name: media.url }), description: description ?? "" };
  };
  switch (it.type) {
    case ComponentType.ActionRow:
    case ComponentType.Container:
      return { ...it, components: it.components.map(inner) };
    case ComponentType.Section:
      return { ...it, accessory: inner(it.accessory) };
    case ComponentType.Thumbnail:
      return { type: it.type, file: source(it) };
    case ComponentType.MediaGallery:
      return { type: it.type, files: it.items.map(source) };
    case ComponentType.File:
      return { type: it.type, file: source({ media: it.file }) };
    default:
      return it;
  }
}

function commandsOf(commands: readonly Registered[]): CommandInfo[] {
  const optionsOf = (options: readonly RegisteredOption[]): OptionInfo[] =>
    options.map(({ name, description, type }) => ({ name, description, isFile: type === Type.Attachment }));
  return commands.flatMap(({ name, description, options }) => {
    const subcommands = options.filter(({ type }) => type === Type.Subcommand);
    if (subcommands.length === 0) return [{ path: name, description, options: optionsOf(options) }];
    return subcommands.map((sub) => ({
      path: `${name} ${sub.name}`,
      description: sub.description,
      options: optionsOf(sub.options),
    }));
  });
}
