import { EventEmitter } from "node:events";
import { ApplicationCommandType, ChannelType, PermissionFlagsBits } from "discord.js";
import { imageInfo } from "./images.ts";
import type { Registered } from "./limits.ts";
import type { Role } from "./model.ts";
import {
  ApiError,
  type Attachment,
  type Channel,
  type Emoji,
  type Guild,
  INVITED_PERMISSIONS,
  isThread,
  MEMBER_PERMISSIONS,
  type Message,
  type Person,
} from "./model.ts";

const DISCORD_EPOCH = 1_420_070_400_000n;
/** A snowflake's worker bit, which keeps the ids of interactions apart from all others. */
const INTERACTION_WORKER = 1n << 17n;

export const GLOBAL = "global";
export const BOT = { id: "1000000000000000001", username: "Steam Power", discriminator: "0", bot: true } as const;

interface Events {
  /** One was posted or edited. */
  message: [message: Message, fresh: boolean];
  /** One was added. */
  channel: [];
  /** One was added, renamed or deleted. */
  emojis: [];
}

/** Everything that the stand-in's Discord knows. */
export class Directory extends EventEmitter<Events> {
  readonly people = new Map<string, Person>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly files = new Map<string, Attachment>();
  readonly emojis = new Map<string, Emoji>();
  /** By server, and under `GLOBAL` those of every server. */
  readonly commands = new Map<string, readonly Registered[]>();
  /** Where files are served from, once the stand-in listens. */
  origin = "";
  private lastId = 0n;
  private lastInteractionId = 0n;

  constructor(
    readonly now: () => number,
    /** Off for long runs, which would otherwise fill memory with pictures. */
    readonly keepsFiles: boolean,
  ) {
    super();
  }

  /** Always from the real time, as the client derives ages from ids. */
  newId(): string {
    this.lastId = snowflakeAfter(this.lastId, Date.now());
    return String(this.lastId);
  }

  /** From the stand-in's clock, so that a test decides how far apart two taps are. */
  newInteractionId(): string {
    this.lastInteractionId = snowflakeAfter(this.lastInteractionId, this.now(), INTERACTION_WORKER);
    return String(this.lastInteractionId);
  }

  /** Dates the next interaction at least this long after the last, without moving any clock. */
  hesitate(milliseconds: number): void {
    this.lastInteractionId += BigInt(milliseconds) << 22n;
  }

  addPerson(name: string, traits: Partial<Person> = {}): Person {
    const person = {
      id: this.newId(),
      name,
      locale: "en-US",
      permissions: MEMBER_PERMISSIONS,
      roles: [],
      acceptsDms: true,
      ...traits,
    };
    this.people.set(person.id, person);
    return person;
  }

  addGuild(name: string, traits: Partial<Guild> = {}): Guild {
    const guild = { id: this.newId(), name, locale: "en-US", roles: [], departed: new Set<string>(), ...traits };
    this.guilds.set(guild.id, guild);
    return guild;
  }

  addRole(guild: Guild, name: string, traits: Partial<Role> = {}): Role {
    const role = { id: this.newId(), name, mentionable: true, ...traits };
    guild.roles.push(role);
    return role;
  }

  /** On the bot's behalf, which needs Manage Roles and a higher role. */
  setRole(guild: Guild, userId: string, roleId: string, held: boolean): void {
    const person = this.requireMember(guild, userId);
    const role = guild.roles.find(({ id }) => id === roleId);
    if (!role) throw new ApiError(404, 10011, "Unknown Role");
    const own = guild.roles.filter(({ id }) => guild.botRoles?.includes(id));
    const mayManage = own.some(({ permissions = 0n }) => permissions & PermissionFlagsBits.ManageRoles);
    if (!mayManage || role.managed || own.every(({ position = 1 }) => position <= (role.position ?? 1)))
      throw new ApiError(403, 50013, "Missing Permissions");
    person.roles = [...person.roles.filter((id) => id !== roleId), ...(held ? [roleId] : [])];
  }

  /** What a person is offered in a channel. A command that is in both scopes is there twice. */
  commandsIn({ guildId }: Channel): Registered[] {
    const scopes = guildId ? [GLOBAL, guildId] : [];
    return scopes
      .flatMap((scope) => this.commands.get(scope) ?? [])
      .filter(({ type }) => type === ApplicationCommandType.ChatInput);
  }

  addChannel(guildId: string | undefined, name: string, traits: Partial<Channel> = {}): Channel {
    const channel: Channel = {
      id: this.newId(),
      guildId,
      name,
      type: ChannelType.GuildText,
      members: new Set(),
      messages: [],
      permissions: INVITED_PERMISSIONS,
      archived: false,
      locked: false,
      ...traits,
    };
    this.channels.set(channel.id, channel);
    this.emit("channel");
    return channel;
  }

  /** A file that is not served until it is kept. */
  newFile(filename: string, bytes: Uint8Array, description?: string): Attachment {
    return {
      id: this.newId(),
      filename,
      description,
      size: bytes.length,
      image: imageInfo(bytes),
      bytes: this.keepsFiles ? bytes : new Uint8Array(),
    };
  }

  keepFile(file: Attachment): Attachment {
    if (this.keepsFiles) this.files.set(file.id, file);
    return file;
  }

  addFile(filename: string, bytes: Uint8Array, description?: string): Attachment {
    return this.keepFile(this.newFile(filename, bytes, description));
  }

  channel(id: string | undefined): Channel {
    const channel = this.channels.get(id ?? "");
    if (!channel) throw new ApiError(404, 10003, "Unknown Channel");
    return channel;
  }

  guildOf({ guildId }: Channel): Guild | undefined {
    return this.guilds.get(guildId ?? "");
  }

  botPermissions(channel: Channel): bigint {
    return (isThread(channel) ? this.channel(channel.parentId) : channel).permissions;
  }

  require(channel: Channel, ...needed: readonly (keyof typeof PermissionFlagsBits)[]): void {
    if (!channel.guildId) return;
    if (this.guildOf(channel)?.unavailable) throw new ApiError(503, 0, "Service Unavailable");
    const granted = this.botPermissions(channel);
    const shutOut = channel.type === ChannelType.PrivateThread && !channel.members.has(BOT.id);
    if (this.guildOf(channel)?.botRemoved || shutOut || !(granted & PermissionFlagsBits.ViewChannel))
      throw new ApiError(403, 50001, "Missing Access");
    if (needed.some((name) => !(granted & PermissionFlagsBits[name])))
      throw new ApiError(403, 50013, "Missing Permissions");
  }

  requireMember(guild: Guild | undefined, userId: string | undefined): Person {
    const person = this.people.get(userId ?? "");
    if (!person || guild?.departed.has(person.id)) throw new ApiError(404, 10007, "Unknown Member");
    return person;
  }
}

function snowflakeAfter(last: bigint, time: number, worker = 0n): bigint {
  const fromClock = ((BigInt(Math.floor(time)) - DISCORD_EPOCH) << 22n) | worker;
  return fromClock > last ? fromClock : last + 1n;
}
