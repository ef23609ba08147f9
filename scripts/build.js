import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

const tsc = (project) =>
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project], { stdio: "inherit" });

rmSync("dist", { recursive: true, force: true });
tsc(".");
chmodSync("dist/src/cli/main.js", 0o755);
