// What takes a worker some seconds. Whatever it was for may have changed by the time that it is done.
import type { Playtest } from "../../ai/playtest.ts";
import type { Generated, MapWish, NoMap } from "../../atlas/generate.ts";
import type { Finding, Meaning, PlaceQuery } from "../../atlas/places.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import type { Member } from "../people/types.ts";
import type { Actor, World } from "../world.ts";
import { equipped } from "./cards.ts";
import {
  type DraftView,
  draftWithId,
  findDraft,
  findSoundDraft,
  keepDraft,
  playsAlike,
  requireRoomForDraft,
} from "./drafts.ts";
import { findOffer, type OfferView, offerView } from "./offers.ts";

/** At each number of players. A map with far more cities than ours is slow to play. */
const GAMES = { usual: 15, crowded: 3 };
const CROWDED = 50;

export interface GeneratedDraft extends Omit<Generated, "map" | "playtest"> {
  readonly draft: DraftView;
}

export function suggestPlaces({ mapmaker }: World, _: Member, query: PlaceQuery): Promise<Meaning[]> {
  return mapmaker.suggest(query);
}

export function findPlace({ mapmaker }: World, _: Member, query: PlaceQuery): Promise<Finding<Meaning>> {
  return mapmaker.find(query);
}

export function generateDraft(world: World, member: Member, wish: MapWish): Promise<GeneratedDraft | NoMap> {
  requireRoomForDraft(world, member);
  return world.quota.spend(member, world.now(), async () => {
    const made = await world.mapmaker.generate(wish);
    if ("code" in made) return made;
    // Its own games were few, and with our cards, so they are no playtest.
    const { map, playtest: _playtest, ...notes } = made;
    return { ...notes, draft: world.store.transaction(() => keepDraft(world, member, map)) };
  });
}

export function playtestDraft(world: World, member: Member, id: number): Promise<DraftView> {
  const { map } = findSoundDraft(world, member, id);
  return tryOut(world, member, map).then((playtest) =>
    world.store.transaction(() => {
      const draft = findDraft(world, member, id);
      if (playsAlike(draft.map, map)) world.store.drafts.save({ ...draft, playtest });
      return draftWithId(world, member, id);
    }),
  );
}

export function playtestOffer(world: World, actor: Actor, id: number): Promise<OfferView> {
  return tryOut(world, actor, findOffer(world, actor, id).map).then((playtest) =>
    world.store.transaction(() => {
      const offer = { ...findOffer(world, actor, id), playtest };
      world.store.drafts.saveOffer(offer);
      return offerView(world, offer);
    }),
  );
}

function tryOut(world: World, member: Member, map: GameMap): Promise<Playtest> {
  const games = Object.keys(map.cities).length > CROWDED ? GAMES.crowded : GAMES.usual;
  const trial = { map: equipped(world, member, map), deck: world.box.deck, games };
  return world.quota.spend(member, world.now(), () => world.mapmaker.playtest(trial));
}
