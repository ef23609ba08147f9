// What is said about a map that someone is making, in chat, in the editor and in a terminal.

import type { Playtest, TableReport } from "../ai/playtest.ts";
import type { Generated, NoMap } from "../atlas/generate.ts";
import { sum } from "../engine/lists.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import type { DraftView } from "../games/index.ts";
import { hexName } from "./names.ts";
import { allOf, bold, dotted, joined, type Phrase, say, type Text } from "./phrase.ts";

const MOST_UNUSED_NAMED = 6;

export function wordPlaytest(map: GameMap, { tables, unused }: Playtest): Phrase[] {
  const cities = someOf(
    unused.map((hex) => hexName(map, hex)),
    MOST_UNUSED_NAMED,
  );
  const length = sum(tables, ({ rounds }) => rounds) / sum(tables, ({ usualRounds }) => usualRounds);
  const pace = length > 1.2 ? "long" : length < 0.8 ? "short" : "alike";
  return [
    bold(say(`playtest.is-${tables.some(({ unfinished }) => unfinished > 0) ? "endless" : pace}`)),
    say("playtest.method", { games: tables[0]?.games ?? 0 }),
    ...tables.map(wordTable),
    unused.length === 0 ? say("playtest.all-used") : say("playtest.unused", { cities }),
  ];
}

/** The first few, and how many more there are. */
export function someOf(names: readonly Text[], most: number): Phrase {
  const more = names.length - most;
  return allOf([...names.slice(0, most), ...(more > 0 ? [say("playtest.more", { more })] : [])]);
}

function wordTable({ seats, games, unfinished, rounds, usualRounds, wins }: TableReport): Phrase {
  if (unfinished > 0) return say("playtest.unfinished", { seats, unfinished, games });
  const shares = joined(wins.map(Math.round), "–");
  return dotted([say("playtest.length", { seats, rounds, usualRounds }), say("playtest.wins", { wins: shares })]);
}

export function wordGenerated({ hexSize, around, leftOut }: Omit<Generated, "map" | "playtest">): Phrase[] {
  return [
    ...(around === null ? [] : [say("place.around", { city: around })]),
    ...(leftOut.length === 0 ? [] : [say("place.left-out", { cities: allOf(leftOut) })]),
    say("place.scale", { kilometres: hexSize }),
  ];
}

export function wordNoMap(why: NoMap): Phrase {
  if ("place" in why) return say(why.code, { place: why.place });
  return say(why.meanings.length === 0 ? "place.nothing" : why.code, { typed: why.typed });
}

export function wordOffer({ offer }: Pick<DraftView, "offer">): Phrase | null {
  return offer && say(`offer.is-${offer}`);
}
