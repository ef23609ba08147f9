import { createServer } from "node:http";
import { listen, shut } from "../../src/listen.ts";

export async function freePort() {
  const server = createServer();
  const port = await listen(server, 0);
  await shut(server);
  return port;
}
