import { spawnSync } from "node:child_process";
import { WebSocket } from "ws";
import { LOOPBACK } from "../listen.ts";
import { Denial } from "../text/denial.ts";
import { type Phrase, say } from "../text/phrase.ts";
import { SECOND } from "../util/durations.ts";
import { CLOSE } from "../web/protocol.ts";
import { PublicAddress } from "../web/server/address.ts";
import { reasonOf } from "./failures.ts";
import { isLinkable, type Settings } from "./settings.ts";
import { type TunnelName, wordTunnel } from "./tunnel.ts";

const PATIENCE = 10 * SECOND;
/** No game has this id, and the page is the same for all. */
const NO_GAME = 0;

/** Goes to the public address as a browser with no session would. */
export async function checkBoard(url: string, { WEB_HOST, WEB_PORT }: Settings): Promise<Phrase> {
  if (!isLinkable(url)) throw new Denial(say("start.no-dot", { url }));
  const address = new PublicAddress(url);
  await fetchPage(address).catch((error: unknown) => {
    const reason = reasonOf(error instanceof Error && error.cause ? error.cause : error);
    throw new Denial(say("doctor.board-no-page", { url, reason, target: `${WEB_HOST}:${WEB_PORT}` }));
  });
  await openSocket(address).catch((error: unknown) => {
    throw new Denial(say("doctor.board-no-socket", { url, reason: reasonOf(error) }));
  });
  const isLocal = new URL(url).hostname === LOOPBACK;
  return say(address.isSecure || isLocal ? "doctor.board-ok" : "doctor.board-plain", { url });
}

/** Only the running bot knows a tunnel's address, so this looks no further than for the program. */
export function checkTunnel(name: TunnelName): Phrase {
  const { error } = spawnSync(name, ["version"], { timeout: PATIENCE, windowsHide: true });
  if (error) throw new Denial(wordTunnel({ name, state: { is: "missing" } }));
  return say("doctor.tunnel-ok", { program: name });
}

async function fetchPage(address: PublicAddress): Promise<void> {
  const response = await fetch(address.pageOf(NO_GAME), { redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
  await response.body?.cancel();
  if (response.status !== 200) throw new Error(`HTTP ${response.status}`);
}

function openSocket(address: PublicAddress): Promise<void> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address.socketOf(NO_GAME), { origin: address.origin });
    const timer = setTimeout(() => socket.terminate(), PATIENCE);
    socket.on("error", reject);
    socket.on("close", (code) => {
      clearTimeout(timer);
      if (code === CLOSE.signedOut) resolve();
      else reject(new Error(`WebSocket ${code}`));
    });
  });
}
