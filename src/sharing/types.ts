/** What a link shows. */
export interface Subject {
  readonly kind: "game" | "tournament" | "league";
  readonly id: number;
}

/** What was asked for, and agreed to. Leave for a link is leave for a picture too. */
export type Form = "link" | "picture";

/** Leave to show something outside a server. Whether it opens is decided at every visit. */
export interface Share extends Subject {
  /** 128 random bits. */
  readonly token: string;
  readonly guildId: string;
  readonly form: Form;
}

export type SharingRefusal =
  | { code: "share.off" | "share.players" | "share.not-this" | "share.restricted" | "share.none" | "share.not-yours" }
  | { code: "share.awaited" | "share.erased" };
