import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that a variable of the environment names, or else the first of these on the path. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}
