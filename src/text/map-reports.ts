// What is said about a map that someone is making, in chat, in the editor and in a terminal.
import type { Playtest, TableReport } from "../ai/playtest.ts";
import type { Generated, NoMap } from "../atlas/generate.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import type { DraftView } from "../games/index.ts";
import { hexName } from "./names.ts";
import { allOf, dotted, joined, type Phrase, say } from "./phrase.ts";

const MOST_UNUSED_NAMED = 6;

export function wordPlaytest(map: GameMap, { tables, unused }: Playtest): Phrase[] {
  const named = unused.slice(0, MOST_UNUSED_NAMED).map((hex) => hexName(map, hex));
  const more = unused.length - named.length;
  return [
    say("playtest.method", { games: tables[0]?.games ?? 0 }),
    ...tables.map(wordTable),
    unused.length === 0
      ? say("playtest.all-used")
      : say("playtest.unused", { cities: allOf([...named, ...(more > 0 ? [say("playtest.more", { more })] : [])]) }),
  ];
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
