// How a map comes to be one of a server's: offered by anyone, or uploaded by a manager.
import { count } from "../../engine/lists.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import type { Member } from "../people/types.ts";
import { refused } from "../refusals.ts";
import type { Actor, World } from "../world.ts";
import { replacedBy, requireManager, requireRoom, stampOf } from "./catalogue.ts";
import { type DraftView, draftView, findDraft, findSoundDraft, MOST_DRAFTS } from "./drafts.ts";
import type { MapDraft, Offer } from "./types.ts";

/** As many as one menu holds. */
const MOST_OFFERS = 25;

export interface OfferView extends Pick<Offer, "id" | "userId" | "map" | "credit" | "playtest"> {
  /** The server's map that it would take the place of. */
  readonly replaces: GameMap | null;
}

export function offerDraft(world: World, actor: Actor, id: number, credited: boolean): DraftView {
  const draft = findSoundDraft(world, actor, id);
  const { map, playtest } = draft;
  replacedBy(world, actor, map);
  makeOffer(world, actor, { draftId: id, map, playtest, credit: credited ? actor.name : null });
  return draftView(world, draft);
}

export function withdrawOffer(world: World, member: Member, id: number): DraftView {
  const { drafts } = world.store;
  const draft = { ...findDraft(world, member, id), verdict: null };
  for (const offer of drafts.offersBy(member.userId)) if (offer.draftId === id) drafts.removeOffer(offer.id);
  drafts.save(draft);
  return draftView(world, draft);
}

/** Adds a map, unless that would replace another. Then it waits as an offer, which is returned. */
export function uploadMap(world: World, actor: Actor, map: GameMap): OfferView | null {
  requireManager(actor);
  const replaced = replacedBy(world, actor, map);
  if (replaced && stampOf(replaced) === stampOf(map)) return null;
  if (replaced) return offerView(world, makeOffer(world, actor, { draftId: null, map, playtest: null, credit: null }));
  requireRoom(world, actor);
  world.store.maps.offer(actor.guildId, map);
  return null;
}

/** There are none for someone who could not accept them. */
export function waitingOffers(world: World, actor: Actor): OfferView[] {
  return actor.manager ? world.store.drafts.offersIn(actor.guildId).map((offer) => offerView(world, offer)) : [];
}

export function offerWithId(world: World, actor: Actor, id: number): OfferView {
  return offerView(world, findOffer(world, actor, id));
}

/** `replacing` stamps the map that the manager has agreed to lose. */
export function acceptOffer(world: World, actor: Actor, id: number, replacing?: string): GameMap {
  const offer = findOffer(world, actor, id);
  const { map, userId, credit } = offer;
  const replaced = replacedBy(world, actor, map);
  if (replaced && stampOf(replaced) !== replacing) throw refused({ code: "map.changed" });
  if (!replaced) requireRoom(world, actor);
  world.store.maps.offer(actor.guildId, map, credit === null ? undefined : { userId, name: credit });
  settle(world, offer, "accepted");
  return map;
}

export function declineOffer(world: World, actor: Actor, id: number): GameMap {
  const offer = findOffer(world, actor, id);
  settle(world, offer, "declined");
  return offer.map;
}

export function findOffer({ store }: World, actor: Actor, id: number): Offer {
  requireManager(actor);
  const offer = store.drafts.offer(id);
  if (offer?.guildId !== actor.guildId) throw refused({ code: "offer.gone" });
  return offer;
}

export function offerView({ store }: World, { id, guildId, userId, map, credit, playtest }: Offer): OfferView {
  const replaces = store.maps.customMaps(guildId).find((it) => it.id === map.id) ?? null;
  return { id, userId, map, credit, playtest, replaces };
}

/** It takes the place of the person's earlier offer of the same draft, or upload of the same map, under a new id. */
function makeOffer(world: World, member: Member, what: Pick<Offer, "draftId" | "map" | "playtest" | "credit">): Offer {
  const { drafts } = world.store;
  const { guildId, userId } = member;
  for (const { id, draftId, map, ...earlier } of drafts.offersBy(userId)) {
    const isSame = draftId === what.draftId && (draftId !== null || map.id === what.map.id);
    if (earlier.guildId === guildId && isSame) drafts.removeOffer(id);
  }
  const waiting = drafts.offersIn(guildId);
  const isFull = waiting.length >= MOST_OFFERS || count(waiting, (it) => it.userId === userId) >= MOST_DRAFTS;
  if (isFull && what.draftId !== null) throw refused({ code: "offer.too-many" });
  const draft = what.draftId === null ? undefined : drafts.get(what.draftId);
  if (draft) drafts.save({ ...draft, verdict: null });
  return drafts.addOffer({ ...what, guildId, userId, madeAt: world.now() });
}

function settle({ store }: World, { id, draftId }: Offer, verdict: MapDraft["verdict"]): void {
  store.drafts.removeOffer(id);
  const draft = draftId === null ? undefined : store.drafts.get(draftId);
  if (draft) store.drafts.save({ ...draft, verdict });
}
