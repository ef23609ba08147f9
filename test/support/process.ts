import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));

// Nothing is inherited, and the API's address is a closed local port, so no run can reach the real Discord.
const bare = (env) => ({ PATH: process.env.PATH, DISCORD_API_URL: "http://127.0.0.1:9/api", ...env });

/** Runs the built program to its end. */
export function run(args, env = {}, cwd = tmpdir()) {
  return spawnSync(process.execPath, [PROGRAM, ...args], { env: bare(env), cwd, encoding: "utf8" });
}

/** Starts the built program. `says` waits for a line of its output, and `ended` for its exit. */
export function launch(args, env = {}, { cwd = tmpdir(), program = PROGRAM, stdout = "pipe" } = {}) {
  const child = spawn(process.execPath, [program, ...args], { env: bare(env), cwd, stdio: ["ignore", stdout, "pipe"] });
  return follow(child);
}

/** The same in a terminal of its own, which util-linux's `script` provides. `type` sends it keys. */
export function launchInTerminal(args, env, cwd) {
  const command = `stty cols 100 rows 40; exec "$NODE" "$PROGRAM" ${args.join(" ")}`;
  const terminal = { TERM: "xterm", SHELL: "/bin/sh", NODE: process.execPath, PROGRAM, SSH_CONNECTION: "test" };
  const child = spawn("script", ["-qefc", command, "/dev/null"], { env: bare({ ...env, ...terminal }), cwd });
  return { ...follow(child), type: (keys) => child.stdin.write(keys) };
}

function follow(child) {
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output += text;
      child.emit("output");
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, output }));
  const says = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const found = pattern.exec(output);
        if (found) resolve(found);
        else child.once("output", look);
      };
      look();
      void ended.then(() => reject(new Error(`It ended without saying ${pattern}:\n${output}`)));
    });
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  return { pid: child.pid, says, ended, stop, output: () => output };
}
