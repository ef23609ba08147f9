/**
 * What the map editor and its server say to each other. A link is `${PUBLIC_URL}/game/studio/<server>#<secret>`, and
 * `?draft=<id>` opens one draft. It lies below `game/` so that it shares the touch board's cookie and proxy rule.
 *
 *   GET  game/studio/<server>            The page, the same for everyone.
 *   GET  game/studio/assets/<file>       Its hashed files.
 *   POST game/studio/<server>/session    As for the touch board.
 *   POST game/studio/<server>/ask?as=<userId>
 *                                        One of `Requests` with its `type`. 200 and its answer, 409 `StudioRefusal`,
 *                                        401 with no session, or 503 while Discord has not said who this is.
 *
 * A session has no rights in its server. Offers are accepted in chat, where Discord states them with each tap.
 */
import type { NoMap } from "../atlas/generate.ts";
import type { Meaning } from "../atlas/places.ts";
import type { MapEdit } from "../formats/map-edits.ts";
import type { Problem, Warning } from "../formats/problems.ts";
import type { Beginning, DraftView, GameRefusal, GeneratedDraft, MapLabel } from "../games/index.ts";
import type { Language } from "../text/languages.ts";

/** In bytes. A file is sent as base64. */
export const LARGEST_STUDIO_REQUEST = 400 * 1024;

export interface Shelf {
  readonly language: Language;
  readonly drafts: readonly DraftView[];
  readonly mostDrafts: number;
  readonly maps: readonly MapLabel[];
}

interface OnDraft {
  readonly id: number;
}

/** Each request's fields, and its answer. */
export interface Requests {
  shelf: [object, Shelf];
  places: [{ readonly typed: string }, readonly Meaning[]];
  begin: [{ readonly from: Beginning }, DraftView];
  generate: [{ readonly place: string }, GeneratedDraft | NoMap];
  import: [
    { readonly file: string },
    { readonly draft: DraftView; readonly warnings: readonly Warning[] } | { readonly problems: readonly Problem[] },
  ];
  draft: [OnDraft, DraftView];
  edit: [OnDraft & { readonly edits: readonly MapEdit[] }, DraftView];
  playtest: [OnDraft, DraftView];
  /** The game's page is `../<gameId>`. */
  play: [OnDraft, { readonly gameId: number }];
  offer: [OnDraft & { readonly credited: boolean }, DraftView];
  withdraw: [OnDraft, DraftView];
  download: [OnDraft, { readonly name: string; readonly json: string }];
  discard: [OnDraft, Shelf];
}

export const STUDIO_SUBJECTS = ["map-draft", "quota", "offer"] as const;
export const STUDIO_CODES = ["map.taken", "map.withdrawn", "private.too-many"] as const;

export type StudioCode =
  Extract<GameRefusal["code"], `${(typeof STUDIO_SUBJECTS)[number]}.${string}`> | (typeof STUDIO_CODES)[number];

export interface StudioRefusal {
  readonly code: StudioCode | "studio.failed";
  readonly limit?: number;
  readonly at?: number;
}
