import { ApplicationCommandType, ChannelType } from "discord.js";
import { z } from "zod";
import { count } from "../engine/lists.ts";
import { HOUR, MINUTE } from "../util/durations.ts";
import { type Application, editApplication } from "./application.ts";
import type { Draft, Upload } from "./attachments.ts";
import { BOT, type Directory, GLOBAL } from "./directory.ts";
import { createEmoji, deleteEmoji, findEmoji, renameEmoji } from "./emojis.ts";
import type { Exchange } from "./exchanges.ts";
import type { Gateway } from "./gateway.ts";
import type { Interactions } from "./interactions.ts";
import type { Registered } from "./limits.ts";
import { check, commandList, messageBody } from "./limits.ts";
import { checkAutoMod, createMessage, deleteMessage, editMessage, findMessage } from "./messages.ts";
import { ApiError, type Channel, type Guild, INVITED_PERMISSIONS, isThread, type Message } from "./model.ts";
import { Quotas } from "./quotas.ts";
import { Threads } from "./threads.ts";
import { wordsOf } from "./tree.ts";
import { wireChannel, wireEmoji, wireMember, wireMessage, wireRoles } from "./wire.ts";

export interface Call {
  readonly method: string;
  /** Below `/api/v10`, decoded. */
  readonly path: string;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/** Gets the path's variable parts. Returning nothing answers 204. */
type Handler = (call: Call, first: string, second: string, third: string) => object | void;

/** Discord says only "a few minutes". */
export const NONCE_WINDOW = 3 * MINUTE;

/** The part of Discord's REST API that a bot like ours can use. */
export class Routes {
  private readonly nonces = new Map<string, Message>();
  private readonly quotas: Quotas;
  private readonly threads: Threads;
  private readonly table: readonly (readonly [RegExp, Handler])[];

  constructor(
    private readonly directory: Directory,
    gateway: Gateway,
    private readonly interactions: Interactions,
    application: Application,
  ) {
    this.quotas = new Quotas(directory.now);
    this.threads = new Threads(directory, gateway, this.quotas);
    const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: gateway.shards };
    const message = (made: Message): object => wireMessage(directory, made);
    const routes: Record<string, Handler> = {
      "GET /gateway/bot": () => ({ url: gateway.url, shards: gateway.shards, session_start_limit: limit }),
      "GET /applications/@me": () => application,
      "PATCH /applications/@me": ({ body }) => editApplication(application, body),
      "GET /guilds/*/channels": (_, guildId) => this.channelList(this.guild(guildId)),
      "GET /users/@me/guilds": () => this.guildList(),
      "GET /guilds/*/members/*": (_, guildId, userId) =>
        wireMember(directory.requireMember(this.guild(guildId), userId)),
      "GET /guilds/*/roles": (_, guildId) => wireRoles(this.guild(guildId)),
      "PUT /guilds/*/members/*/roles/*": (_, guildId, userId, roleId) =>
        directory.setRole(this.guild(guildId), userId, roleId, true),
      "DELETE /guilds/*/members/*/roles/*": (_, guildId, userId, roleId) =>
        directory.setRole(this.guild(guildId), userId, roleId, false),
      "GET /applications/*/commands": () => this.commands(GLOBAL),
      "GET /applications/*/guilds/*/commands": (_, __, guildId) => this.commands(this.guild(guildId).id),
      "PUT /applications/*/commands": ({ body }) => this.register(GLOBAL, body),
      "PUT /applications/*/guilds/*/commands": ({ body }, _, guildId) => this.register(this.guild(guildId).id, body),
      "GET /applications/*/emojis": () => ({ items: [...directory.emojis.values()].map(wireEmoji) }),
      "POST /applications/*/emojis": ({ body }) => wireEmoji(createEmoji(directory, body)),
      "GET /applications/*/emojis/*": (_, __, id) => wireEmoji(findEmoji(directory, id)),
      "PATCH /applications/*/emojis/*": ({ body }, _, id) => wireEmoji(renameEmoji(directory, id, body)),
      "DELETE /applications/*/emojis/*": (_, __, id) => deleteEmoji(directory, id),
      "POST /interactions/*/*/callback": ({ body, uploads }, _, token) =>
        this.exchange(token, 10062).respond(body, uploads),
      "GET /webhooks/*/*/messages/@original": (_, __, token) => message(this.exchange(token).requireOriginal()),
      "PATCH /webhooks/*/*/messages/@original": (call, _, token) => message(this.exchange(token).edit(draftOf(call))),
      "POST /webhooks/*/*": (call, _, token) => message(this.exchange(token).followUp(draftOf(call))),
      "GET /channels/*": (_, id) => wireChannel(this.visible(id)),
      "PATCH /channels/*": ({ body }, id) => this.threads.setArchived(this.visible(id), body),
      "POST /channels/*/messages": (call, id) => message(this.post(this.visible(id), draftOf(call))),
      "GET /channels/*/messages/*": (_, id, messageId) => message(this.read(this.visible(id), messageId)),
      "PATCH /channels/*/messages/*": (call, id, messageId) =>
        message(this.edit(this.visible(id), messageId, draftOf(call))),
      "DELETE /channels/*/messages/*": (_, id, messageId) => deleteMessage(this.visible(id), messageId),
      "DELETE /channels/*": (_, id) => this.threads.remove(this.visible(id)),
      "POST /channels/*/threads": ({ body }, id) => this.threads.start(this.visible(id), body),
      "POST /channels/*/messages/*/threads": ({ body }, id, messageId) =>
        this.threads.start(this.visible(id), body, messageId),
      "GET /channels/*/thread-members/*": (_, id, userId) => this.threads.member(this.visible(id), userId),
      "PUT /channels/*/thread-members/*": (_, id, userId) => this.threads.addMember(this.visible(id), userId),
      "POST /users/@me/channels": ({ body }) => wireChannel(this.directChannel(body)),
    };
    this.table = Object.entries(routes).map(([route, handler]) => [
      new RegExp(`^${route.replaceAll("*", "([^/]+)")}$`),
      handler,
    ]);
  }

  answer(call: Call): object | undefined {
    for (const [pattern, handler] of this.table) {
      const [whole, first = "", second = "", third = ""] = pattern.exec(`${call.method} ${call.path}`) ?? [];
      if (whole) return handler(call, first, second, third) ?? undefined;
    }
    throw new ApiError(404, 0, "404: Not Found");
  }

  private guildList(): object {
    const { directory } = this;
    return [...directory.guilds.values()]
      .filter(({ botRemoved }) => !botRemoved)
      .map(({ id, name }) => {
        const first = [...directory.channels.values()].find(({ guildId }) => guildId === id);
        return { id, name, permissions: String(first?.permissions ?? INVITED_PERMISSIONS) };
      });
  }

  private channelList({ id }: Guild): object {
    return [...this.directory.channels.values()].filter((it) => it.guildId === id && !isThread(it)).map(wireChannel);
  }

  private guild(id: string): Guild {
    const guild = this.directory.guilds.get(id);
    if (!guild) throw new ApiError(404, 10004, "Unknown Guild");
    if (guild.botRemoved) throw new ApiError(403, 50001, "Missing Access");
    return guild;
  }

  private visible(id: string): Channel {
    const channel = this.directory.channel(id);
    this.directory.require(channel);
    return channel;
  }

  private exchange(token: string, code = 10015): Exchange {
    const exchange = this.interactions.exchanges.get(token);
    if (!exchange) throw new ApiError(404, code, "Unknown interaction");
    return exchange;
  }

  private commands(scope: string): object {
    const { directory } = this;
    return (directory.commands.get(scope) ?? []).map((command) => ({
      ...command,
      id: directory.newId(),
      application_id: BOT.id,
    }));
  }

  private register(scope: string, body: unknown): object {
    const commands = check(commandList, body);
    const old = this.directory.commands.get(scope) ?? [];
    const hasEntryPoint = (list: readonly Registered[]): boolean =>
      list.some(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    if (hasEntryPoint(old) && !hasEntryPoint(commands))
      throw new ApiError(400, 50240, "You cannot remove this app's Entry Point command");
    this.quotas.spend(
      "newCommands",
      scope,
      count(commands, ({ name }) => !old.some((it) => it.name === name)),
    );
    this.directory.commands.set(scope, commands);
    return this.commands(scope);
  }

  private post(channel: Channel, draft: Draft): Message {
    const { directory, nonces } = this;
    const { nonce, enforce_nonce: enforced } = draft.body;
    for (const [key, { postedAt }] of nonces) {
      if (directory.now() - postedAt <= NONCE_WINDOW) break;
      nonces.delete(key);
    }
    const earlier = enforced ? nonces.get(String(nonce)) : undefined;
    if (earlier) return earlier;
    if (channel.type === ChannelType.GuildForum)
      throw new ApiError(400, 40058, "Cannot send messages in a forum channel");
    if (channel.locked) throw new ApiError(403, 160005, "Thread is locked");
    if (!channel.guildId && ![...channel.members].every((id) => directory.people.get(id)?.acceptsDms)) {
      throw new ApiError(403, 50007, "Cannot send messages to this user");
    }
    directory.require(channel, isThread(channel) ? "SendMessagesInThreads" : "SendMessages");
    checkAutoMod(directory, channel, wordsOf(draft.body));
    const message = createMessage(directory, channel, draft);
    if (nonce) nonces.set(String(nonce), message);
    return message;
  }

  private read(channel: Channel, messageId: string): Message {
    this.directory.require(channel, "ReadMessageHistory");
    return findMessage(channel, messageId);
  }

  private edit(channel: Channel, messageId: string, draft: Draft): Message {
    const message = findMessage(channel, messageId);
    if (channel.archived) throw new ApiError(400, 50083, "Thread is archived");
    if (channel.locked) throw new ApiError(403, 160005, "Thread is locked");
    if (this.directory.now() - message.postedAt > HOUR) this.quotas.spend("oldEdits", channel.id);
    checkAutoMod(this.directory, channel, wordsOf(draft.body));
    editMessage(this.directory, message, draft);
    return message;
  }

  private directChannel(body: unknown): Channel {
    const { directory } = this;
    const { id, name } = directory.requireMember(
      undefined,
      check(z.object({ recipient_id: z.string() }), body).recipient_id,
    );
    const existing = [...directory.channels.values()].find(({ guildId, members }) => !guildId && members.has(id));
    this.quotas.spend("directMessages");
    return existing ?? directory.addChannel(undefined, name, { type: ChannelType.DM, members: new Set([id]) });
  }
}

function draftOf({ body, uploads }: Call): Draft {
  return { body: check(messageBody, body), uploads };
}
