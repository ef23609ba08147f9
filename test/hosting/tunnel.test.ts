import { expect, onTestFinished, test, vi } from "vitest";
import { Browser } from "../support/browser.ts";
import { freePort } from "../support/ports.ts";
import { openTable } from "../support/table.ts";
import { fakeTunnels } from "../support/tunnel.ts";

// The fakes are shell scripts.
const hasShell = process.platform !== "win32";
const patiently = (read) => expect.poll(read, { timeout: 30_000 });

async function host(environment, prepare) {
  const tunnels = fakeTunnels();
  vi.stubEnv("PATH", tunnels.PATH);
  vi.stubEnv("DISCORD_TOKEN", "secret");
  onTestFinished(() => void vi.unstubAllEnvs());
  prepare?.(tunnels);
  const port = await freePort();
  const table = await openTable({ environment: { WEB_PORT: String(port), ...environment } });
  await table.begin();
  const link = async () => (await table.mover().run("turn")).button("Board")?.url;
  const log = () => table.logs.map(({ msg }) => msg).join("\n");
  return { table, tunnels, local: `http://127.0.0.1:${port}`, link, log };
}

test.runIf(hasShell)(
  "a tunnel that dies is started again, with no Board button meanwhile, and its new address is used",
  async () => {
    const { table, tunnels, local, link } = await host({ TUNNEL: "Cloudflared" }, (it) => it.install("cloudflared"));
    await patiently(link).toMatch(/^https:\/\/run-1\.trycloudflare\.example\/game\//);
    const [{ pid, ...first }] = tunnels.runs();
    expect(first).toEqual({ args: ["tunnel", "--no-autoupdate", "--url", local] });

    tunnels.set("slow");
    process.kill(pid);
    await patiently(() => tunnels.runs().length).toBe(2);
    expect(await link()).toBeUndefined();
    tunnels.clear("slow");
    await patiently(link).toContain("//run-2.");
    const enterFrom = async (origin) =>
      (await new Browser({ origin }).enter((await link()).replace(/^https:\/\/[^/]+/, local))).outcome;
    expect(await enterFrom("https://run-1.trycloudflare.example")).toBe(403);
    expect(await enterFrom("https://run-2.trycloudflare.example")).toBe("ok");

    await table.bot.stop();
    expect(() => process.kill(tunnels.runs()[1].pid, 0)).toThrow("ESRCH");
  },
);

test.runIf(hasShell)(
  "a missing program is named with where to get it, and a failure's own addresses are not the board's",
  async () => {
    const { tunnels, link, log } = await host({ TUNNEL: "cloudflared" });
    await patiently(log).toContain("cloudflared is installed. Get it at https://");
    tunnels.set("offline");
    tunnels.install("cloudflared");
    await patiently(log).toContain("failed to request quick Tunnel");
    expect(await link()).toBeUndefined();
  },
);

test.runIf(hasShell)("PUBLIC_URL wins over TUNNEL", async () => {
  const settings = { TUNNEL: "tailscale", PUBLIC_URL: "https://own.example" };
  const { tunnels, link } = await host(settings, (it) => it.install("tailscale"));
  expect([await link(), tunnels.runs()]).toEqual([expect.stringContaining("https://own.example/game/"), []]);
});

test("an address that Discord would refuse is named at the start, and the bot runs with no Board button", async () => {
  const { link, log } = await host({ PUBLIC_URL: "http://localhost:8080" });
  expect([await link(), log()]).toEqual([undefined, expect.stringContaining("no dot in its name")]);
});
