import { readdirSync } from "node:fs";
import { basename } from "node:path";

/** Every script in bench/ is a benchmark, apart from the two that run the others. */
export function benchmarks(): string[] {
  return readdirSync(new URL("..", import.meta.url))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => basename(file, ".ts"))
    .filter((name) => name !== "main" && name !== "smoke");
}
