import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/util/package-path.ts";
import { freePort } from "../support/ports.ts";
import { launch } from "../support/process.ts";
import { tempFolder } from "../support/table.ts";
import { openWebTable } from "../support/web.ts";

const has = (program, ...args) => spawnSync(program, args).status === 0;

test.runIf(has("caddy", "version"))("the Caddyfile serves the board and its WebSocket over HTTPS", async () => {
  const [folder, PUBLIC_URL] = [tempFolder(), `https://127.0.0.1:${await freePort()}`];
  const table = await openWebTable({ environment: { PUBLIC_URL } });
  // For this address Caddy signs its own certificate. These options keep it to loopback, and out of the system's trust.
  const options = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
  writeFileSync(join(folder, "Caddyfile"), `{\n${options}\n}\nimport ${packagePath("deploy/Caddyfile")}\n`);
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_DATA_HOME: folder,
    PUBLIC_URL,
    BOARD: new URL(table.url).host,
  };
  const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
  onTestFinished(async () => {
    if (caddy.kill()) await once(caddy, "exit");
  });
  const root = join(folder, "caddy/pki/authorities/local/root.crt");
  await expect.poll(() => existsSync(root), { timeout: 30_000 }).toBe(true);
  const settings = {
    ...table.standIn.environment,
    DATABASE_PATH: table.database,
    PUBLIC_URL,
    NODE_EXTRA_CA_CERTS: root,
  };
  expect((await launch(["doctor"], settings).ended).output).toContain(
    `✓ Touch board: ${PUBLIC_URL} serves the page and its WebSocket.`,
  );
});

test.runIf(has("docker", "compose", "version"))(
  "Compose runs the command that it is given, and only start waits after failing",
  () => {
    const folder = tempFolder();
    writeFileSync(join(folder, "compose.yaml"), readFileSync(packagePath("compose.yaml")));
    const { stdout } = spawnSync("docker", ["compose", "config", "--format", "json"], {
      cwd: folder,
      encoding: "utf8",
    });
    const { entrypoint, command } = JSON.parse(stdout).services["steam-power"];
    writeFileSync(join(folder, "steam-power"), '#!/bin/sh\necho "ran $#: $*"; exit 3', { mode: 0o755 });
    writeFileSync(join(folder, "sleep"), '#!/bin/sh\necho "slept $1"', { mode: 0o755 });
    const [shell, ...script] = entrypoint.map((it) => it.replaceAll("$$", "$"));
    const env = { PATH: folder + delimiter + process.env.PATH };
    const runWith = (args) => spawnSync(shell, [...script, ...args], { env, encoding: "utf8" });
    expect(runWith(["restore", "a b.db"])).toMatchObject({ status: 3, stdout: "ran 2: restore a b.db\n" });
    expect(runWith(command)).toMatchObject({ status: 1, stdout: "ran 1: start\nslept 120\n" });
  },
);
