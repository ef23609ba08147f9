// A server's own cards and tile mix.
import { TILE_MIX } from "../../engine/numbers.ts";
import type { Contract, GameMap, TileMix } from "../../engine/vocabulary.ts";
import { deckProblems, fullTableProblem } from "../../formats/map-checks.ts";
import { mapWarnings, tileCount } from "../../formats/map-warnings.ts";
import type { LobbyTerms } from "../match/types.ts";
import { refused, refuseIf } from "../refusals.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { mapsOn, requireManager, stampOf } from "./catalogue.ts";
import type { CardSet } from "./types.ts";

const STANDARD: CardSet = { deck: null, tiles: null };

type InServer = Pick<Viewer, "guildId">;

export interface CardsView {
  readonly deck: readonly Contract[];
  readonly tiles: TileMix;
  /** Which of the two are not the standard ones. */
  readonly own: { readonly deck: boolean; readonly tiles: boolean };
  /** The maps that have more cities than this mix has tiles. */
  readonly tooLarge: readonly GameMap[];
  /** The maps on which it leaves so many spare that the scoring changes. */
  readonly tooSmall: readonly GameMap[];
  /** The last pasted table, if it was not taken. */
  readonly pasted: string | null;
  /** They are entered, and wait to be confirmed with `stamp`. */
  readonly isProposed: boolean;
  readonly stamp: string;
}

/** A map with the server's cards and tiles wherever it has none of its own. A game keeps it so for life. */
export function equipped(world: World, viewer: InServer, map: GameMap): GameMap {
  const { deck, tiles } = usedIn(world, viewer);
  return { ...(deck && { deck }), ...(tiles && covers(tiles, map) && { tiles }), ...map };
}

/** Keeps a map for a new game or competition, and returns its key. */
export function newBoard(world: World, viewer: InServer, map: GameMap): string {
  return world.store.maps.keep(equipped(world, viewer, map));
}

/** What a lobby on this map has to say about them. */
export function cardTerms(world: World, viewer: InServer, map: GameMap): Pick<LobbyTerms, "ownCards" | "tooFewTiles"> {
  const { deck, tiles } = usedIn(world, viewer);
  return {
    ...(deck && !map.deck && { ownCards: true }),
    ...(tiles && !map.tiles && !covers(tiles, map) && { tooFewTiles: true }),
  };
}

/** Those in use, or with `proposed` any that wait to be confirmed. */
export function cards(world: World, actor: Actor, stage: "used" | "proposed"): CardsView {
  requireManager(actor);
  const proposed = stage === "proposed" ? world.store.cardSets.get(actor.guildId, stage) : undefined;
  const set = proposed ?? usedIn(world, actor);
  const { deck, tiles } = set;
  return {
    deck: deck ?? world.box.deck,
    tiles: tiles ?? TILE_MIX,
    own: { deck: deck !== null, tiles: tiles !== null },
    tooLarge: mapsOn(world, actor).filter((map) => tiles && !map.tiles && !covers(tiles, map)),
    tooSmall: mapsOn(world, actor).filter(
      (map) => tiles && !map.tiles && mapWarnings({ ...map, tiles }).some(({ code }) => code === "map.many-spare"),
    ),
    pasted: world.store.cardSets.pasted(actor.guildId),
    isProposed: proposed !== undefined,
    stamp: stampOf(set),
  };
}

/** Changes the cards or the mix that `after` stamps, or else those in use. Nothing is played with until it is confirmed. */
export function proposeCards(world: World, actor: Actor, changes: Partial<CardSet>, after = ""): CardsView {
  requireManager(actor);
  const { cardSets } = world.store;
  if (changes.deck && deckProblems(changes.deck).length > 0) throw refused({ code: "request.invalid", field: "deck" });
  refuseIf(changes.deck ? fullTableProblem(changes.deck) : undefined);
  const earlier = after === "" ? usedIn(world, actor) : setStamped(world, actor, after);
  if (changes.deck) cardSets.remove(actor.guildId, "pasted");
  const { deck, tiles } = { ...earlier, ...changes };
  const isStandard = JSON.stringify(tiles) === JSON.stringify(TILE_MIX);
  cardSets.save(actor.guildId, "proposed", { deck, tiles: isStandard ? null : tiles });
  return cards(world, actor, "proposed");
}

/** A second tap finds them in use already, and changes nothing. */
export function confirmCards(world: World, actor: Actor, stamp: string): CardsView {
  requireManager(actor);
  const { cardSets } = world.store;
  cardSets.save(actor.guildId, "used", setStamped(world, actor, stamp));
  world.store.drafts.forgetPlaytests(actor.guildId);
  cardSets.remove(actor.guildId, "proposed");
  return cards(world, actor, "used");
}

/** A form forgets what was typed in it, so this is offered the next time. */
export function keepPasted({ store }: World, actor: Actor, table: string): void {
  requireManager(actor);
  store.cardSets.keepPasted(actor.guildId, table);
}

function setStamped(world: World, actor: Actor, stamp: string): CardSet {
  const sets = [world.store.cardSets.get(actor.guildId, "proposed"), usedIn(world, actor)];
  const set = sets.find((it) => it && stampOf(it) === stamp);
  if (!set) throw refused({ code: "cards.changed" });
  return set;
}

function usedIn({ store }: World, { guildId }: InServer): CardSet {
  return store.cardSets.get(guildId, "used") ?? STANDARD;
}

function covers(tiles: TileMix, { cities }: GameMap): boolean {
  return tileCount(tiles) >= Object.keys(cities).length;
}
