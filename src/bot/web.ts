import { type Client, Routes } from "discord.js";
import { unless } from "../discord/errors.ts";
import { displayName } from "../discord/request.ts";
import { askWhetherSees } from "../discord/sight.ts";
import type { Place } from "../games/index.ts";
import { LOOPBACK } from "../listen.ts";
import { say } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import type { WebContext } from "../web/server/context.ts";
import type { WebServer } from "../web/server/server.ts";
import { isLinkable, type Settings } from "./settings.ts";
import type { TunnelName } from "./tunnel.ts";
import { Tunnel, wordTunnel } from "./tunnel.ts";

/** The touch board's server, with the tunnel that leads to it if there is one. */
export interface TouchBoard extends Omit<WebServer, "linkFor" | "shareLink"> {
  /** There is none unless the address will last. */
  readonly shareLink: (...args: Parameters<WebServer["shareLink"]>) => string | undefined;
  /** There is no link while the tunnel is down. */
  readonly linkFor: (...args: Parameters<WebServer["linkFor"]>) => string | undefined;
  readonly tunnel?: Tunnel;
}

/** Until a tunnel has its address, the server takes this one, from which no request can come. */
const NO_ADDRESS = "https://tunnel.invalid";

/** It is not yet listening. Without a usable address or a tunnel there is none, and none of it is loaded. */
export async function touchBoardFor(
  { PUBLIC_URL, TUNNEL }: Settings,
  { rest, guilds }: Client,
  context: Omit<WebContext, "isMember" | "nameOf" | "canSee">,
): Promise<TouchBoard | undefined> {
  const serve = async (url: string): Promise<WebServer> => {
    const { createWebServer } = await import("../web/server/server.ts");
    const isMember = async (guildId: string, userId: string): Promise<boolean> =>
      (await unless(rest.get(Routes.guildMember(guildId, userId)), "member-gone", "server-gone", "forbidden")) !==
      undefined;
    const canSee = async (guildId: string, userId: string, place: Place): Promise<boolean> =>
      askWhetherSees(await guilds.fetch(guildId), userId, place);
    const nameOf = async (guildId: string, userId: string): Promise<string> => {
      const member = await (await guilds.fetch(guildId)).members.fetch({ user: userId, force: true, cache: false });
      return displayName(member.user, member);
    };
    return createWebServer({ ...context, isMember, nameOf, canSee }, url);
  };
  if (!PUBLIC_URL) return TUNNEL && behindTunnel(await serve(NO_ADDRESS), TUNNEL, context.log);
  if (isLinkable(PUBLIC_URL)) return serve(PUBLIC_URL);
  context.log.warn(asPlain(say("start.no-dot", { url: PUBLIC_URL })));
  return undefined;
}

function behindTunnel(server: WebServer, name: TunnelName, log: WebContext["log"]): TouchBoard {
  const tunnel = new Tunnel(name);
  // Cloudflare's address is new at every start.
  const isLasting = (): boolean => name === "tailscale" && tunnel.state.is === "up";
  tunnel.on("change", (state) => {
    if (state.is === "up") server.address.moveTo(state.url);
    log[state.is === "up" ? "info" : "warn"](asPlain(wordTunnel(tunnel)));
  });
  return {
    ...server,
    tunnel,
    linkFor: (...args) => (tunnel.state.is === "up" ? server.linkFor(...args) : undefined),
    isLasting,
    shareLink: (...args) => (isLasting() ? server.shareLink(...args) : undefined),
    async listen(host, port) {
      const got = await server.listen(host, port);
      const near = host === "0.0.0.0" || host === "::" ? LOOPBACK : host;
      tunnel.start(`http://${near.includes(":") ? `[${near}]` : near}:${got}`);
      return got;
    },
    async stop() {
      await Promise.all([tunnel.stop(), server.stop()]);
    },
  };
}
