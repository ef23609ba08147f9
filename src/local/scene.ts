import { ApplicationCommandOptionType as Type } from "discord.js";
import type { Directory } from "./directory.ts";
import type { RegisteredOption } from "./limits.ts";
import { type Channel, isThread, type Message, type Person } from "./model.ts";
import type { CommandInfo, MessageInfo, OptionInfo, Scene } from "./page/protocol.ts";
import { embeddedFile } from "./wire.ts";

const MESSAGES_SHOWN = 40;

export function canSee(person: Person, channel: Channel): boolean {
  return channel.guildId !== undefined || channel.members.has(person.id);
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
        parentId: it.parentId,
        kind: isThread(it) ? "thread" : it.guildId ? "text" : "direct",
      })),
    commands: commandsOf(directory),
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
  const { id, postedAt, content, loading, privateTo, notified, attachments, components, embeds } = message;
  return {
    id,
    postedAt,
    content,
    loading,
    private: privateTo !== undefined,
    pingsYou: notified.includes(person.id),
    files: attachments.map((file) => ({
      url: `/files/${file.id}`,
      name: file.filename,
      description: file.description ?? "",
      embedded: embeds.some((embed) => embeddedFile(message, embed) === file),
    })),
    rows: components.map((row) => row.components),
  };
}

function commandsOf({ commands }: Directory): CommandInfo[] {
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
