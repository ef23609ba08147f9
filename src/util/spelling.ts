import levenshtein from "damerau-levenshtein";
import { fold } from "./strings.ts";

const SPELT_OUT: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue" };

/** A name folded, and folded with its umlauts spelt out. */
export function spellings(name: string): string[] {
  const speltOut = name.toLowerCase().replace(/[äöü]/g, (letter) => SPELT_OUT[letter] ?? letter);
  return speltOut.length === name.length ? [fold(name)] : [fold(name), fold(speltOut)];
}

/** How many letters must be added, dropped, changed or swapped. More than two may be given as infinite. */
export function slipsBetween(typed: string, name: string): number {
  return Math.abs(name.length - typed.length) > 2 ? Infinity : levenshtein(typed, name).steps;
}
