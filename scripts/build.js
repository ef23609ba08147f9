import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { buildPages } from "./build-pages.js";

const tsc = (project) =>
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project], { stdio: "inherit" });

rmSync("dist", { recursive: true, force: true });
tsc(".");
tsc("src/local/page");
for (const page of ["src/local/page", "src/setup/page"])
  cpSync(page, `dist/${page}`, { recursive: true, filter: (path) => !/\.(ts|json)$/.test(path) });
await buildPages();
chmodSync("dist/src/cli/main.js", 0o755);
