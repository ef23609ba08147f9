import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { buildBoard } from "./build-board.js";

const tsc = (project) =>
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project], { stdio: "inherit" });

rmSync("dist", { recursive: true, force: true });
tsc(".");
tsc("src/local/page");
for (const file of ["index.html", "style.css", "icon.svg"])
  cpSync(`src/local/page/${file}`, `dist/src/local/page/${file}`);
await buildBoard();
chmodSync("dist/src/cli/main.js", 0o755);
