import { z } from "zod";

/** The intents that make or take back a move. */
export const MOVES = ["lay", "build", "deliver", "draw", "money", "skip", "undo"] as const;
export type MoveIntent = Exclude<(typeof MOVES)[number], "undo">;

/** Posted buttons outlive releases: add intents, and never rename one or reorder its arguments. */
export const INTENTS = [
  // A lobby
  "join",
  "leave",
  "start",
  "opponents",
  "add-ai",
  "seats",
  "remove",
  "ask-cancel",
  "cancel-lobby",
  // The panel's screens
  "panel",
  "hand",
  "tracks",
  "route",
  "pad",
  "sites",
  "site",
  "contracts",
  "deal",
  "ask",
  "hint",
  "more",
  "goods",
  "unseen",
  "recap",
  ...MOVES,
  "plan",
  "save",
  "unplan",
  "note",
  "save-note",
  // Anyone's view of a game
  "zoom",
  "scores",
  "log",
  "replay",
  "animate",
  "export",
  "result",
  "review",
  "mistake",
  "watch",
  "watch-list",
  // Showing it outside the server
  "share",
  "make-share",
  "agree-to-share",
  "share-replay",
  "unshare",
  // Private games
  "try",
  "learn",
  "private",
  "challenge",
  "attempt",
  "suggestion",
  "puzzle",
  "puzzles",
  // A game's people
  "proposal",
  "agree",
  "refuse",
  "cancel",
  "ask-resign",
  "resign",
  "rematch",
  // A tournament
  "enter",
  "ask-withdraw",
  "withdraw",
  "standings",
  "tables",
  "cancel-tournament",
  "tournament-interventions",
  "let-into-tournament",
  "take-back",
  // A league
  "join-league",
  "leave-league",
  "league",
  "end-league",
  "league-interventions",
  "let-into-league",
  // Finding a game
  "find",
  "wish",
  "queue",
  "unqueue",
  "blocks",
  "unblock",
  // What /play shows
  "home",
  "play-alone",
  "friends",
  "host",
  // No game at all
  "history",
  "come-back",
  "games",
  "tournaments",
  "leaderboard",
  "hall",
  "help",
  "rules",
  "maps",
  "map",
  "remove-map",
  "place",
  "copy-map",
  "drafts",
  "draft",
  "draft-file",
  "playtest",
  "play-draft",
  "ask-offer",
  "offer",
  "withdraw-offer",
  "ask-discard",
  "discard",
  "offers",
  "offered",
  "accept",
  "decline",
  "cards",
  "cards-file",
  "paste-cards",
  "read-cards",
  "tile-mix",
  "read-tiles",
  "reset-cards",
  "use-cards",
  "settings",
  "my-data",
  "end-sessions",
  "ask-erase",
  "erase",
  "dismiss",
] as const;
export type Intent = (typeof INTENTS)[number];

/** What a button or a menu entry means. It carries its whole context, so it works after any restart. */
export interface Control {
  readonly intent: Intent;
  /** The game or tournament; 0 if none. */
  readonly id: number;
  /** The game's version when the control was made. */
  readonly version: number;
  readonly args: readonly string[];
}

const NO_SUBJECT = { id: 0, version: 0 };

export function control(
  intent: Intent,
  subject: { readonly id: number; readonly version?: number } | null = null,
  ...args: readonly (string | number | undefined)[]
): Control {
  const { id, version = 0 } = subject ?? NO_SUBJECT;
  return { intent, id, version, args: args.map((arg) => String(arg ?? "")) };
}

/** `slot` keeps two controls of one message distinct, as Discord demands, and means nothing. */
export function writeControl({ intent, id, version, args }: Control, slot: number): string {
  return `${[intent, id, version, ...args].join(":")}|${slot}`;
}

const count = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
const fields = z.tuple([z.enum(INTENTS), count, count], z.string());

export function readControl(customId: string): Control | undefined {
  const parsed = fields.safeParse(customId.replace(/\|\d+$/, "").split(":"));
  if (!parsed.success) return undefined;
  const [intent, id, version, ...args] = parsed.data;
  return { intent, id, version, args };
}

/** An argument as a whole number; `otherwise` if it is absent or not one. */
export function numberIn(arg: string | undefined, otherwise = 0): number {
  return arg !== undefined && /^-?\d{1,9}$/.test(arg) ? Number(arg) : otherwise;
}
