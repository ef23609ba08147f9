// The visitors of `visitors`, in a process of their own so that the players' clock is not theirs.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../src/engine/lists.ts";
import { folderOf } from "../../src/web/server/entrance.ts";

const [link, count, seconds] = process.argv.slice(2);
const assets = readdirSync(`${folderOf("board")}/assets`).map((file) => new URL(`./assets/${file}`, link).href);
const statuses = {};
let bytes = 0;

async function download(address, n) {
  const headers = { "accept-encoding": "gzip", "x-forwarded-for": `198.19.${n >> 8}.${n & 255}` };
  const [response] = await once(get(address, { headers, agent: false }), "response");
  for await (const chunk of response) bytes += chunk.length;
  statuses[response.statusCode] = (statuses[response.statusCode] ?? 0) + 1;
}

/** With an empty cache: the preview, the page, every file that it could need, and the game. */
async function visit(n) {
  await sleep((n * Number(seconds) * 1000) / Number(count));
  const began = performance.now();
  for (const address of [`${link}/preview.png`, link, ...assets, `${link}/state`]) await download(address, n);
  return performance.now() - began;
}

process.send("ready");
const times = await Promise.all(range(Number(count)).map(visit));
process.send({ statuses, bytes, times }, () => process.exit());
