import { ChannelType, PermissionsBitField } from "discord.js";
import type { ImageInfo } from "./images.ts";
import type { MessageBody } from "./limits.ts";

export interface Person {
  readonly id: string;
  name: string;
  locale: string;
  permissions: bigint;
  roles: string[];
  acceptsDms: boolean;
  readonly bot?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  /** Otherwise only someone who may mention everyone notifies it. */
  mentionable: boolean;
  permissions?: bigint;
  /** Above @everyone, which is 0. Without one it is 1. */
  position?: number;
  /** It belongs to an integration, and cannot be given. */
  readonly managed?: boolean;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly roles: Role[];
  /** The ids of the roles that the bot holds. */
  botRoles?: string[];
  /** People who have left it. Everyone else is a member. */
  readonly departed: Set<string>;
  /** AutoMod blocks any message or thread name that contains this. */
  blockedWord?: string;
  /** Its commands may still be there, as after the Developer Portal's own link. */
  botRemoved?: boolean;
  /** In an outage. */
  unavailable?: boolean;
}

export interface Channel {
  readonly id: string;
  /** Absent in a direct message. */
  readonly guildId?: string;
  readonly type: ChannelType;
  readonly name: string;
  readonly parentId?: string;
  /** If set, only this role can see it. */
  readonly forRole?: string;
  /** A thread's members, or the person in a direct message. */
  readonly members: Set<string>;
  readonly messages: Message[];
  /** What the bot may do. A thread follows its parent. */
  permissions: bigint;
  archived: boolean;
  locked: boolean;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  readonly size: number;
  readonly bytes: Uint8Array;
  readonly image?: ImageInfo;
}

export interface Emoji {
  readonly id: string;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly image: ImageInfo;
}

export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly postedAt: number;
  /** The one person who can see it, if it is ephemeral. */
  readonly privateTo?: string;
  /** Who was really notified: only ever by a new, public message that allows the mention. */
  readonly notified: readonly string[];
  /** Who is mentioned now. An edit works that out afresh. */
  mentioned?: readonly string[];
  /** Whether it uses Components V2. */
  v2: boolean;
  content: string;
  components: NonNullable<MessageBody["components"]>;
  embeds: NonNullable<MessageBody["embeds"]>;
  attachments: Attachment[];
  /** A deferred reply that has not been filled yet. */
  loading: boolean;
}

/** An error as Discord's API gives it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    /** In seconds, for a 429. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

export function invalid(reason: string): ApiError {
  return new ApiError(400, 50035, `Invalid Form Body\n${reason}`);
}

/** What Discord's own app would not let a person send. */
export class NotSendable extends Error {}

export const INVITED_PERMISSIONS = 309_237_763_072n;
export const MEMBER_PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "UseApplicationCommands",
]);
export const MANAGER_PERMISSIONS = MEMBER_PERMISSIONS | PermissionsBitField.resolve(["ManageGuild", "ManageMessages"]);

export function isThread({ type }: Channel): boolean {
  return (
    type === ChannelType.PublicThread || type === ChannelType.PrivateThread || type === ChannelType.AnnouncementThread
  );
}
