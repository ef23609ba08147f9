import type { Refusal } from "../engine/outcome.ts";
import { type Cast, colourName, hexName, seatName } from "./names.ts";
import { type Phrase, say, type Text } from "./phrase.ts";

export function wordRefusal(refusal: Refusal, cast: Cast): Phrase {
  const facts: Record<string, Text> = { ...refusal };
  if ("seat" in refusal) facts.seat = seatName(cast, refusal.seat);
  if ("hex" in refusal) facts.hex = hexName(cast.map, refusal.hex);
  if ("city" in refusal) facts.city = hexName(cast.map, refusal.city);
  if ("from" in refusal) facts.from = hexName(cast.map, refusal.from);
  if ("other" in refusal) facts.other = hexName(cast.map, refusal.other);
  if ("good" in refusal) facts.good = colourName(refusal.good);
  if ("bonus" in refusal) facts.bonus = say(`bonus.${refusal.bonus}`);
  return { key: `refusal.${refusal.code}`, facts };
}
