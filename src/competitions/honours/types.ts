/** Why the champion's role could not be given or taken. */
export type RoleTrouble = "gone" | "powerful" | "forbidden";

/** A server's setting. With no `roleId` it is off, and those who were given the role lose it. */
export interface ChampionRole {
  readonly guildId: string;
  readonly roleId: string | null;
  /** Who is told of a failure, and where if they take no direct messages. */
  readonly moderatorId: string | null;
  readonly channelId: string;
  /** The last failure, of which they have been told. */
  readonly trouble: RoleTrouble | null;
}

/** A role that the bot gave, and so may take. */
export interface Grant {
  readonly guildId: string;
  readonly userId: string;
  readonly roleId: string;
  /** Its holder had their data erased, so it is forgotten after one try at taking it. */
  readonly erased: boolean;
}

export const RECORD_KINDS = ["titles", "rating", "score", "wins", "games"] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

export interface ServerRecord {
  readonly kind: RecordKind;
  readonly figure: number;
  readonly holders: readonly { readonly name: string }[];
}
