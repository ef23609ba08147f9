import type { GameMap } from "../../engine/vocabulary.ts";
import { LARGEST_MAP_FILE } from "../../formats/map.ts";
import { LONGEST_MAP_NAME, mapProblems } from "../../formats/map-checks.ts";
import { applyEdit, blankMap, drawingOf, idFor, type MapEdit } from "../../formats/map-edits.ts";
import { mapSchema } from "../../formats/schemas.ts";
import { shorten } from "../../util/strings.ts";
import type { Member } from "../people/types.ts";
import { refused } from "../refusals.ts";
import type { World } from "../world.ts";
import { chooseMap, layoutOf } from "./catalogue.ts";
import type { MapDraft } from "./types.ts";

export const MOST_DRAFTS = 5;

export interface DraftView extends Pick<MapDraft, "id" | "map" | "origin" | "beyond" | "playtest"> {
  /** `outdated`: it has been changed since the offer that is waiting. */
  readonly offer: "waiting" | "outdated" | MapDraft["verdict"];
}

/** Where a draft starts from: nothing but a name, one of the server's maps, or a file's. */
export type Beginning = { readonly name: string } | { readonly copyOf: string } | { readonly map: GameMap };

export function draftsOf(world: World, member: Member): DraftView[] {
  return ownDrafts(world, member).map((draft) => draftView(world, draft));
}

export function draftWithId(world: World, member: Member, id: number): DraftView {
  return draftView(world, findDraft(world, member, id));
}

export function beginDraft(world: World, member: Member, from: Beginning): DraftView {
  if ("map" in from) return keepDraft(world, member, from.map);
  if ("name" in from) return keepDraft(world, member, blankMap(from.name));
  const map = chooseMap(world, member, from.copyOf);
  if (!world.box.maps.includes(map)) return keepDraft(world, member, map);
  // A map that comes with the bot cannot be replaced, so its copy needs a name of its own.
  const name = `${shorten(map.name, LONGEST_MAP_NAME - 3)} II`;
  return keepDraft(world, member, { ...map, id: idFor(name), name });
}

/** A draft that is the same already is given again, as a tap may come twice. */
export function keepDraft(world: World, member: Member, map: GameMap): DraftView {
  const { guildId, userId } = member;
  const same = ownDrafts(world, member).find((it) => JSON.stringify(it.map) === JSON.stringify(map));
  if (same) return draftView(world, same);
  requireRoomForDraft(world, member);
  const draft = { guildId, userId, ...drawingOf(map), playtest: null, verdict: null, savedAt: world.now() };
  return draftView(world, world.store.drafts.add(draft));
}

export function requireRoomForDraft(world: World, member: Member): void {
  if (ownDrafts(world, member).length >= MOST_DRAFTS) throw refused({ code: "map-draft.too-many", limit: MOST_DRAFTS });
}

/** The edits are applied to the draft as it is now, whatever another tab has done to it meanwhile. */
export function editDraft(world: World, member: Member, id: number, edits: readonly MapEdit[]): DraftView {
  const before = findDraft(world, member, id);
  const { map, origin, beyond } = edits.reduce(applyEdit, before);
  if (!mapSchema.safeParse(map).success || JSON.stringify([map, beyond]).length > LARGEST_MAP_FILE / 2)
    throw refused({ code: "map-draft.too-large" });
  const playtest = playsAlike(map, before.map) ? before.playtest : null;
  const draft = { ...before, map, origin, beyond, playtest, savedAt: world.now() };
  world.store.drafts.save(draft);
  return draftView(world, draft);
}

/** An offer of it stands. */
export function deleteDraft(world: World, member: Member, id: number): void {
  world.store.drafts.remove(findDraft(world, member, id).id);
}

/** Every use of a draft begins here. For anyone but its owner, there is no such draft. */
export function findDraft({ store }: World, { guildId, userId }: Member, id: number): MapDraft {
  const draft = store.drafts.get(id);
  if (draft?.guildId !== guildId || draft.userId !== userId) throw refused({ code: "map-draft.gone" });
  return draft;
}

export function findSoundDraft(world: World, member: Member, id: number): MapDraft {
  const draft = findDraft(world, member, id);
  if (mapProblems(draft.map).length > 0) throw refused({ code: "map-draft.faulty" });
  return draft;
}

export function playsAlike(a: GameMap, b: GameMap): boolean {
  return layoutOf({ ...a, id: b.id }) === layoutOf(b) && a.players?.join() === b.players?.join();
}

export function draftView(
  { store }: World,
  { id, userId, map, origin, beyond, playtest, verdict }: MapDraft,
): DraftView {
  const offered = store.drafts.offersBy(userId).find(({ draftId }) => draftId === id);
  const waiting = offered && (JSON.stringify(offered.map) === JSON.stringify(map) ? "waiting" : "outdated");
  return { id, map, origin, beyond, playtest, offer: waiting ?? verdict };
}

function ownDrafts({ store }: World, { guildId, userId }: Member): MapDraft[] {
  return store.drafts.ofPerson(userId).filter((draft) => draft.guildId === guildId);
}
