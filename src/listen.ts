import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Denial } from "./text/denial.ts";
import { say } from "./text/phrase.ts";

export const LOOPBACK = "127.0.0.1";

/** Resolves with the port, which the system picks if given 0. */
export async function listen(server: Server, port: number, host = LOOPBACK, setting = "PORT"): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Denial(
      say("start.port", { host, setting, port: String(port), reason: error instanceof Error ? error.message : "" }),
    );
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function shut(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  server.closeAllConnections();
  await closed;
}

/** The port if it is free on the loopback address, and otherwise 0. */
export async function portIfFree(port: number): Promise<number> {
  const probe = createServer();
  try {
    await listen(probe, port);
  } catch {
    return 0;
  }
  await shut(probe);
  return port;
}
