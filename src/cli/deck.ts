import { readDeckTable } from "../formats/deck-table.ts";
import { say } from "../text/phrase.ts";
import { print, requireFile, warn, wordFindings } from "./terminal.ts";

/** Warnings go to standard error, so that the JSON stays alone. */
export function checkDeck(path: string, json: boolean): void {
  const { deck, warnings } = requireFile(path, readDeckTable);
  if (warnings.length > 0) warn(wordFindings(path, { problems: [], warnings }));
  print(json ? JSON.stringify({ deck }) : say("cli.deck-sound", { path, cards: deck.length }));
}
