import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This file runs from src/ in tests and from dist/src/ once built, so the root is found rather than assumed.
const above = fileURLToPath(new URL("../..", import.meta.url));
const root = existsSync(join(above, "package.json")) ? above : dirname(above);

/** The path of a file that ships with the package, wherever it is installed. */
export function packagePath(relative: string): string {
  return join(root, relative);
}
