import { MessageFlags } from "discord.js";
import type { Directory } from "./directory.ts";
import { LARGEST_FILE, type MessageBody } from "./limits.ts";
import { ApiError, type Attachment, type Channel, isThread, type Message } from "./model.ts";

export interface Upload {
  /** The n of `files[n]`. */
  readonly index: string;
  readonly filename: string;
  readonly bytes: Uint8Array;
}

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
}

interface Manner {
  readonly privateTo?: string;
  readonly loading?: boolean;
  /** Without `allowed_mentions`, an answer to an interaction parses only users. */
  readonly answering?: boolean;
}

export function createMessage(directory: Directory, channel: Channel, draft: Draft, manner: Manner = {}): Message {
  const { privateTo, loading = false } = manner;
  const notified = privateTo ? [] : notifiedBy(directory, channel, draft.body, manner);
  const blank = { content: "", components: [], embeds: [], attachments: [] };
  const message: Message = {
    id: directory.newId(),
    channelId: channel.id,
    postedAt: directory.now(),
    privateTo,
    notified,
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
  message.loading = false;
  directory.emit("message", message, false);
}

export function checkAutoMod(directory: Directory, channel: Channel, text: string, code = 200_000): void {
  const word = directory.guildOf(channel)?.blockedWord;
  if (word && text.includes(word)) throw new ApiError(400, code, "Blocked by automatic moderation");
}

function fill(directory: Directory, message: Message, draft: Draft): void {
  const { body, uploads } = draft;
  if (uploads.length > 0) directory.require(directory.channel(message.channelId), "AttachFiles");
  if (uploads.some(({ bytes }) => bytes.length > LARGEST_FILE))
    throw new ApiError(413, 40005, "Request entity too large");
  const next = {
    content: body.content ?? message.content,
    components: body.components ?? message.components,
    embeds: body.embeds ?? message.embeds,
    attachments: attachmentsAfter(directory, message, draft),
  };
  if (next.content.trim() === "" && next.embeds.length + next.attachments.length + next.components.length === 0) {
    throw new ApiError(400, 50006, "Cannot send an empty message");
  }
  for (const old of message.attachments) if (!next.attachments.includes(old)) directory.files.delete(old.id);
  Object.assign(message, next);
}

/** A list of attachments is the whole result, kept and new. Without one, uploads are added. */
function attachmentsAfter(directory: Directory, message: Message, { body, uploads }: Draft): Attachment[] {
  const keep = (upload: Upload, description?: string | null): Attachment =>
    directory.addFile(upload.filename, upload.bytes, description ?? undefined);
  if (!body.attachments) return [...message.attachments, ...uploads.map((upload) => keep(upload))];
  return body.attachments.map(({ id, description }) => {
    const upload = uploads.find(({ index }) => index === id);
    const attachment = upload ? keep(upload, description) : message.attachments.find((old) => old.id === id);
    if (!attachment) throw new ApiError(400, 50035, `Invalid Form Body\nattachment ${id} not found`);
    return attachment;
  });
}

function notifiedBy(directory: Directory, channel: Channel, body: MessageBody, { answering }: Manner): string[] {
  if ((body.flags ?? 0) & MessageFlags.SuppressNotifications) return [];
  if (!channel.guildId) return [...channel.members];
  const content = body.content ?? "";
  const {
    parse = [],
    users = [],
    roles = [],
  } = body.allowed_mentions ?? { parse: answering ? ["users"] : ["users", "roles", "everyone"] };
  const mentioned = (pattern: RegExp): string[] => [...content.matchAll(pattern)].map(([, id]) => id ?? "");
  const people = mentioned(/(?<!\\)<@!?(\d+)>/g).filter((id) => parse.includes("users") || users.includes(id));
  const groups = mentioned(/(?<!\\)<@&(\d+)>/g).filter((id) => parse.includes("roles") || roles.includes(id));
  const everyone = parse.includes("everyone") && /@(everyone|here)/.test(content);
  const crowd = everyone || groups.length > 0 ? [...directory.people.values()] : [];
  const swept = crowd
    .filter((person) => everyone || person.roles.some((role) => groups.includes(role)))
    .map(({ id }) => id);
  return [...new Set([...people, ...swept])].filter(
    (id) => directory.people.has(id) && !directory.guildOf(channel)?.departed.has(id),
  );
}
