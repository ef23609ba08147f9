import type { GameMap } from "../../engine/vocabulary.ts";
import { RANDOM_MAP } from "../../games/index.ts";
import { findMap, mapAliases, meansRandom } from "../../text/maps.ts";
import { withoutDetails } from "../../text/matching.ts";
import { mapName } from "../../text/names.ts";
import { dotted, joined, type Phrase, say } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import { narrowed } from "./cities.ts";
import type { Suggest, Suggestion } from "./options.ts";

export function wordPlayers({ players }: GameMap): Phrase | undefined {
  if (!players) return undefined;
  const [fewest, most] = players;
  return fewest === most ? say("map.players-exactly", { most }) : say("map.players", { fewest, most });
}

export function mapSuggestions(maps: readonly GameMap[], typed: string): Suggestion[] {
  return narrowed(maps, typed, mapAliases).map((map) => ({
    value: map.id,
    label: dotted([mapName(map), wordPlayers(map)]),
  }));
}

export const suggestMaps: Suggest = ({ games }, typed) => mapSuggestions(games.maps.list(), typed);

export const suggestMapsOrRandom: Suggest = (request, typed, sibling) => [
  ...suggestMaps(request, typed, sibling),
  { value: RANDOM_MAP, label: say("map.random") },
];

export function splitMapList(typed: string): string[] {
  return typed.split(/[,;]/).map((name) => name.trim());
}

/** Completes the last of several maps, and keeps those before it. */
export const suggestMapList: Suggest = (request, typed, sibling) => {
  const names = splitMapList(typed);
  const earlier = names.slice(0, -1).map(withoutDetails);
  return suggestMapsOrRandom(request, names.at(-1) ?? "", sibling).map(({ label, value }) => ({
    label: joined([...earlier, label], ", "),
    value: [...earlier, value].join(", "),
  }));
};

/** The id of the map that someone named, or `RANDOM_MAP`. */
export function readMapId({ games }: Request, typed: string): string {
  return meansRandom(typed) ? RANDOM_MAP : findMap(games.maps.list(), typed).id;
}

export function readMapIds(request: Request, typed = ""): string[] {
  return splitMapList(typed)
    .filter(Boolean)
    .map((name) => readMapId(request, name));
}
