// The server's side of `boards` and `visitors`, in a process of its own so that its memory is not the clients'.
import { openServices } from "../../src/services.ts";
import { openDatabase } from "../../src/store/database.ts";
import { createWebServer } from "../../src/web/server/server.ts";
import { Service } from "../../test/support/service.ts";

const service = new Service(1, openDatabase(process.argv[2]));
const { now, log } = service.world;
const services = openServices(service.world);
// Workers run only from the build.
const { startWorkers } = await import(new URL("../../dist/src/jobs/workers.js", import.meta.url).href);
const workers = startWorkers((error) => service.errors.push(error));
const paint = (job) => workers.draw(job);
const context = { services, now, log, key: "bench", isMember: async () => true, canSee: async () => true, paint };
const server = await createWebServer(context, "http://127.0.0.1:0");
await server.listen("127.0.0.1", 0);

process.on("disconnect", () => process.exit());
process.on("message", (visitors) => {
  const links = visitors.map(({ gameId, ...owner }) => server.linkFor(owner, gameId));
  const { rss } = process.memoryUsage();
  globalThis.gc();
  process.send({ links, rss, heap: process.memoryUsage().heapUsed, open: server.openBoards(), errors: service.errors });
});
process.send("ready");
