import { MessageFlags } from "discord.js";
import { attachmentsAfter, bindMedia, type Draft, shownFiles } from "./attachments.ts";
import type { Directory } from "./directory.ts";
import { checkEmojis } from "./emojis.ts";
import { checkLayout, isV2After } from "./layout.ts";
import { LARGEST_FILE, type MessageBody } from "./limits.ts";
import { ApiError, type Channel, isThread, type Message } from "./model.ts";
import { wordsOf } from "./tree.ts";

interface Manner {
  readonly privateTo?: string;
  readonly loading?: boolean;
  /** Without `allowed_mentions`, an answer to an interaction parses only users. */
  readonly answering?: boolean;
}

export function createMessage(directory: Directory, channel: Channel, draft: Draft, manner: Manner = {}): Message {
  const { privateTo, loading = false } = manner;
  const notified = privateTo ? [] : notifiedBy(directory, channel, draft.body, manner);
  const blank = { v2: false, content: "", components: [], embeds: [], attachments: [] };
  const message: Message = {
    id: directory.newId(),
    channelId: channel.id,
    postedAt: directory.now(),
    privateTo,
    notified,
    mentioned: notified,
    loading,
    ...blank,
  };
  if (!loading) fill(directory, message, draft);
  channel.messages.push(message);
  if (isThread(channel) && !privateTo) {
    channel.archived = false;
    for (const userId of notified) channel.members.add(userId);
  }
  directory.emit("message", message, true);
  return message;
}

/** An edit notifies nobody, whatever it mentions. */
export function editMessage(directory: Directory, message: Message, draft: Draft): void {
  fill(directory, message, draft);
  if (wordsOf(draft.body) !== "")
    message.mentioned = notifiedBy(directory, directory.channel(message.channelId), draft.body, {});
  message.loading = false;
  directory.emit("message", message, false);
}

export function checkAutoMod(directory: Directory, channel: Channel, text: string, code = 200_000): void {
  const word = directory.guildOf(channel)?.blockedWord;
  if (word && text.includes(word)) throw new ApiError(400, code, "Blocked by automatic moderation");
}

function fill(directory: Directory, message: Message, draft: Draft): void {
  const { body, uploads } = draft;
  // A reply to an interaction is not bound by it.
  if (uploads.length > 0 && !message.privateTo) directory.require(directory.channel(message.channelId), "AttachFiles");
  if (uploads.some(({ bytes }) => bytes.length > LARGEST_FILE))
    throw new ApiError(413, 40005, "Request entity too large");
  const next = {
    v2: isV2After(message, body.flags),
    content: patched(message.content, body.content, ""),
    components: patched(message.components, body.components, []),
    embeds: patched(message.embeds, body.embeds, []),
  };
  checkLayout(next);
  checkEmojis(directory, wordsOf(body), body.components ?? []);
  const files = attachmentsAfter(directory, message, draft);
  bindMedia(directory, message, body, files);
  const attachments = next.v2 ? shownFiles(next.components, files) : files;
  if (next.content.trim() === "" && next.embeds.length + attachments.length + next.components.length === 0) {
    throw new ApiError(400, 50006, "Cannot send an empty message");
  }
  for (const old of message.attachments) directory.files.delete(old.id);
  for (const file of attachments) directory.keepFile(file);
  Object.assign(message, next, { attachments });
}

/** A field that a request leaves out stays, and null empties it. */
function patched<T>(old: T, sent: T | null | undefined, empty: T): T {
  return sent === undefined ? old : (sent ?? empty);
}

function notifiedBy(directory: Directory, channel: Channel, body: MessageBody, { answering }: Manner): string[] {
  if ((body.flags ?? 0) & MessageFlags.SuppressNotifications) return [];
  if (!channel.guildId) return [...channel.members];
  const content = wordsOf(body);
  const {
    parse = [],
    users = [],
    roles = [],
  } = body.allowed_mentions ?? { parse: answering ? ["users"] : ["users", "roles", "everyone"] };
  const mentioned = (pattern: RegExp): string[] => [...content.matchAll(pattern)].map(([, id]) => id ?? "");
  const people = mentioned(/(?<!\\)<@!?(\d+)>/g).filter((id) => parse.includes("users") || users.includes(id));
  const groups = mentioned(/(?<!\\)<@&(\d+)>/g).filter(
    (id) =>
      (parse.includes("roles") || roles.includes(id)) &&
      directory.guildOf(channel)?.roles.some((role) => role.id === id && role.mentionable),
  );
  const everyone = parse.includes("everyone") && /@(everyone|here)/.test(content);
  const crowd = everyone || groups.length > 0 ? [...directory.people.values()] : [];
  const swept = crowd
    .filter((person) => everyone || person.roles.some((role) => groups.includes(role)))
    .map(({ id }) => id);
  return [...new Set([...people, ...swept])].filter(
    (id) => directory.people.has(id) && !directory.guildOf(channel)?.departed.has(id),
  );
}

export function findMessage({ messages }: Channel, id: string): Message {
  const message = messages.findLast((it) => it.id === id && !it.privateTo);
  if (!message) throw new ApiError(404, 10008, "Unknown Message");
  return message;
}

export function deleteMessage(channel: Channel, id: string): void {
  channel.messages.splice(channel.messages.indexOf(findMessage(channel, id)), 1);
}
