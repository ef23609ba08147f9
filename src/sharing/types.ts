/** What a link shows. */
export interface Subject {
  readonly kind: "game" | "tournament" | "league";
  readonly id: number;
}

/** A link for people outside a server. Whether it opens is decided at every visit. */
export interface Share extends Subject {
  /** 128 random bits. */
  readonly token: string;
  readonly guildId: string;
}

export type SharingRefusal =
  | { code: "share.off" | "share.players" | "share.not-this" | "share.restricted" | "share.none" | "share.not-yours" }
  | { code: "share.awaited" };
