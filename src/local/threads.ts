import { ChannelType, MessageFlags } from "discord.js";
import { z } from "zod";
import { count } from "../engine/lists.ts";
import type { Directory } from "./directory.ts";
import { BOT } from "./directory.ts";
import type { Gateway } from "./gateway.ts";
import { check, threadBody } from "./limits.ts";
import { checkAutoMod, createMessage, findMessage } from "./messages.ts";
import type { Channel } from "./model.ts";
import { ApiError, invalid, isThread } from "./model.ts";
import type { Quotas } from "./quotas.ts";
import { wireChannel } from "./wire.ts";

const PARENTS = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.GuildForum];
const MOST_ACTIVE = 1000;

/** The routes for threads. */
export class Threads {
  constructor(
    private readonly directory: Directory,
    private readonly gateway: Gateway,
    private readonly quotas: Quotas,
  ) {}

  setArchived(channel: Channel, body: unknown): object {
    if (channel.locked) throw new ApiError(403, 160005, "Thread is locked");
    channel.archived = check(z.object({ archived: z.boolean() }), body).archived;
    return wireChannel(channel);
  }

  start(parent: Channel, body: unknown, messageId?: string): object {
    const { directory } = this;
    const {
      name,
      message,
      type = messageId || message ? ChannelType.PublicThread : ChannelType.PrivateThread,
    } = check(threadBody, body);
    const forum = parent.type === ChannelType.GuildForum;
    if (!PARENTS.includes(parent.type) || !parent.guildId)
      throw new ApiError(400, 50024, "Cannot execute action on this channel type");
    if (forum !== (message !== undefined)) throw invalid("a forum post, and only that, has a message");
    if ((message?.flags ?? 0) & MessageFlags.IsComponentsV2)
      throw invalid("a forum post cannot start with Components V2");
    directory.require(
      parent,
      forum ? "SendMessages" : type === ChannelType.PrivateThread ? "CreatePrivateThreads" : "CreatePublicThreads",
    );
    checkAutoMod(directory, parent, name, 200_001);
    if (messageId && directory.channels.has(messageId))
      throw new ApiError(400, 160004, "A thread has already been created for this message");
    const id = messageId ? findMessage(parent, messageId).id : directory.newId();
    const active = count(
      [...directory.channels.values()],
      (it) => it.guildId === parent.guildId && isThread(it) && !it.archived,
    );
    if (active >= MOST_ACTIVE) {
      throw new ApiError(
        400,
        parent.type === ChannelType.GuildAnnouncement ? 160007 : 160006,
        "Too many active threads",
      );
    }
    this.quotas.spend("threads", parent.guildId);
    const thread = directory.addChannel(parent.guildId, name, {
      id,
      type,
      parentId: parent.id,
      members: new Set([BOT.id]),
    });
    if (message) createMessage(directory, thread, { body: message, uploads: [] });
    this.gateway.dispatch(parent.guildId, "THREAD_CREATE", wireChannel(thread));
    return wireChannel(thread);
  }

  member(thread: Channel, userId: string): object {
    if (!thread.members.has(userId)) throw new ApiError(404, 10007, "Unknown Member");
    return { id: thread.id, user_id: userId, join_timestamp: new Date(0).toISOString(), flags: 0 };
  }

  addMember(thread: Channel, userId: string): void {
    if (thread.archived) throw new ApiError(400, 50083, "Thread is archived");
    this.directory.require(thread, "SendMessagesInThreads");
    thread.members.add(this.directory.requireMember(this.directory.guildOf(thread), userId).id);
  }

  remove(thread: Channel): object {
    this.directory.require(thread, isThread(thread) ? "ManageThreads" : "ManageChannels");
    this.directory.channels.delete(thread.id);
    this.gateway.dispatch(thread.guildId ?? "0", "THREAD_DELETE", wireChannel(thread));
    return wireChannel(thread);
  }
}
