import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tempFolder } from "./table.ts";

const FAKE = fileURLToPath(new URL("../fixtures/fake-tunnel.js", import.meta.url));

/** A folder to be a bot's whole PATH, so that no real tunnel can be found. */
export function fakeTunnels() {
  const folder = tempFolder();
  const runs = join(folder, "runs");
  return {
    PATH: folder,
    install: (name) =>
      writeFileSync(join(folder, name), `#!/bin/sh\nexec "${process.execPath}" "${FAKE}" "${folder}" ${name} "$@"\n`, {
        mode: 0o755,
      }),
    set: (flag) => writeFileSync(join(folder, flag), ""),
    clear: (flag) => rmSync(join(folder, flag)),
    runs: () =>
      existsSync(runs)
        ? readFileSync(runs, "utf8")
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line))
        : [],
  };
}
