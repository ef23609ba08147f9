import { chunk, must, range } from "../engine/lists.ts";
import type { GameMap, Hex } from "../engine/vocabulary.ts";
import type { Picture } from "../render/picture.ts";
import type { Language } from "../text/languages.ts";
import { stringsIn, type Text } from "../text/phrase.ts";
import { heightOf, type Reading, WAYBILLS } from "./heights.ts";
import type { Block, Button, Screen } from "./screen.ts";
import { blocksOf, buttonsIn, isMenu } from "./screen.ts";

/** What a phone shows without scrolling, in CSS pixels. */
const TALLEST = 700;

/** Leaves out what may be dropped until the screen fits, and has its picture name every city that is left in its words. */
export function fitted(whole: Screen, language: Language): Screen {
  const fits = (it: Screen): boolean => heightOf(it, "private", { language }) <= TALLEST;
  const screen = withWaybillsThatFit(whole, fits);
  const orders = [...blocksOf(screen), ...(screen.rows ?? []).flatMap(buttonsIn)].flatMap(
    ({ dropOrder }) => dropOrder ?? [],
  );
  let shown = screen;
  for (const limit of new Set(orders.toSorted((a, b) => b - a))) {
    if (fits(shown)) break;
    const stays = ({ dropOrder = -Infinity }: Block | Button): boolean => dropOrder < limit;
    const rows = screen.rows?.map((row) => (isMenu(row) ? row : buttonsIn(row).filter(stays)));
    shown = { ...screen, blocks: blocksOf(screen).filter(stays), rows };
  }
  return { ...shown, pictures: shown.pictures?.map((picture) => withNames(picture, shown)) };
}

/**
 * The fullest version of a post that fits, or else the last. A tall board is shown smaller before any word is given up.
 * `versions` runs from the fullest to the briefest.
 */
export function firstThatFits(versions: readonly Screen[], reading: Reading): Screen {
  const all = versions.flatMap((post) => [
    post,
    { ...post, pictures: post.pictures?.map((it) => (it.kind === "board" ? { ...it, squarish: true } : it)) },
  ]);
  return all.find((post) => heightOf(post, "post", reading) <= TALLEST) ?? must(all.at(-1));
}

/** A post with as much of a list as fits, and at least its first entry. */
export function withAsManyAsFit<T>(
  list: readonly T[],
  post: (shown: readonly T[]) => Screen,
  reading: Reading,
): Screen {
  const lengths = range(Math.max(1, list.length)).toReversed();
  return firstThatFits(
    lengths.map((last) => post(list.slice(0, last + 1))),
    reading,
  );
}

export function citiesNamedIn(texts: readonly Text[], map: GameMap): Hex[] {
  const hexes = new Map(Object.entries(map.cities).map(([hex, name]) => [name, hex]));
  return [...new Set(texts.flatMap(stringsIn).flatMap((name) => hexes.get(name) ?? []))];
}

/** They give way a row at a time. */
function withWaybillsThatFit(screen: Screen, fits: (screen: Screen) => boolean): Screen {
  const [picture] = screen.pictures ?? [];
  if (!screen.repeatsCards || picture?.kind !== "hand" || fits(screen)) return screen;
  const cards = chunk(picture.cards, WAYBILLS.perRow).slice(0, -1).flat();
  return withWaybillsThatFit({ ...screen, pictures: cards.length > 0 ? [{ ...picture, cards }] : [] }, fits);
}

function withNames(picture: Picture, screen: Screen): Picture {
  if (picture.kind !== "crop") return picture;
  const blocks = blocksOf(screen).flatMap(({ text, button }) => [text, button?.label ?? ""]);
  const labels = (screen.rows ?? []).flatMap(buttonsIn).map(({ label }) => label);
  const named = citiesNamedIn([screen.text, ...blocks, ...labels], picture.view.map);
  return { ...picture, named: [...new Set([...picture.named, ...named])] };
}
