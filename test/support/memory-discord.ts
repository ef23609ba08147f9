import { RESTJSONErrorCodes as Code, DiscordAPIError } from "discord.js";

/** As much of Discord's REST API as the outbox uses, with no network and no limits. */
export class MemoryDiscord {
  /** The people who are no longer in the server. */
  departed = new Set();
  /** Each thread's channel. */
  parents = new Map();
  #deleted = new Set();
  #messages = new Map();
  #nextId = 1_000_000;

  constructor(readonly onPost) {}

  deleteChannel(channelId) {
    this.#deleted.add(channelId);
  }

  /** A thread goes with its channel. */
  isGone(channelId) {
    return this.#deleted.has(channelId) || this.#deleted.has(this.parents.get(channelId));
  }

  async post(route, { body }) {
    if (route === "/users/@me/channels") return { id: `dm-${body.recipient_id}` };
    const [channelId, , messageId] = this.#follow(route);
    if (messageId) {
      this.parents.set(messageId, channelId);
      return { id: messageId };
    }
    const id = String(this.#nextId++);
    this.#messages.set(id, body);
    this.onPost(channelId, body);
    return { id };
  }

  async patch(route, { body }) {
    const [, , id] = this.#follow(route);
    this.#messages.set(id, { ...this.#messages.get(id), ...body });
  }

  async put(route) {
    this.#follow(route);
  }

  async get(route) {
    const [, kind, id] = this.#follow(route);
    if (kind === "members") return { user: { id } };
    const { content, components, allowed_mentions } = this.#messages.get(id) ?? refuse(Code.UnknownMessage, route);
    return { content, components, mentions: allowed_mentions.users?.map((userId) => ({ id: userId })) };
  }

  /** The parts of a route after the first, unless it leads to a channel or a member that is gone. */
  #follow(route) {
    const [, , place, kind, id] = route.split("/");
    if (route.startsWith("/channels") && this.isGone(place)) refuse(Code.UnknownChannel, route);
    if (kind.endsWith("members") && this.departed.has(id)) refuse(Code.UnknownMember, route);
    return [place, kind, id];
  }
}

function refuse(code, route): never {
  throw new DiscordAPIError({ code, message: Code[code] }, code, 404, "", route, {});
}
