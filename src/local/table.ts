import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { listen, shut } from "../listen.ts";
import { isFromHere, readBody, sendFile, sendJson, sendPageFile } from "./http.ts";
import { ApiError, NotSendable } from "./model.ts";
import { act, pageRequest } from "./requests.ts";
import { canSee, sceneFor } from "./scene.ts";
import type { StandIn } from "./stand-in.ts";

const LARGEST_REQUEST = 2 * 1024 * 1024;
const FONT = /^\/fonts\/(Inter-(?:Regular|Italic|Medium|SemiBold|Bold)\.woff2)$/;

/** Answers the requests under `/setup/`. */
export type ServeSetup = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface TableServer {
  readonly port: number;
  /** Sends the table's pages, open or yet to be opened, on to the set-up page. */
  readonly closeTable: () => void;
  readonly stop: () => Promise<void>;
}

/** Serves a web page that shows the stand-in as a Discord channel. With `setup`, it offers to connect to the real one. */
export async function serveTable(standIn: StandIn, port: number, setup?: ServeSetup): Promise<TableServer> {
  const watchers = new Set<ServerResponse>();
  let offer: "none" | "offered" | "under-way" = setup ? "offered" : "none";
  standIn.directory.on("message", () => {
    for (const watcher of watchers) watcher.write("data: changed\n\n");
  });
  const server = createServer((request, response) => {
    const [path = "/"] = (request.url ?? "/").split("?");
    const foreign = !isFromHere(request) || (request.headers["sec-fetch-site"] === "cross-site" && path !== "/");
    if (foreign) return void response.writeHead(403).end("This page answers only at its own address.");
    if (path === "/events") {
      watchers.add(response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }));
      response.on("close", () => watchers.delete(response)).write(`event: setup\ndata: ${offer}\n\ndata: changed\n\n`);
      return;
    }
    const served = setup && path.startsWith("/setup/") ? setup(request, response) : serve(standIn, request, response);
    served.catch((error: unknown) => {
      const known = error instanceof NotSendable || error instanceof ApiError;
      sendJson(response, 400, { error: known ? error.message : "That request was not understood." });
    });
  });
  const closeTable = (): void => {
    if (setup) offer = "under-way";
    for (const watcher of watchers) watcher.end();
    watchers.clear();
  };
  return { port: await listen(server, port), closeTable, stop: () => shut(server) };
}

async function serve(standIn: StandIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { directory } = standIn;
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
  if (request.method === "POST" && pathname === "/act") {
    const body = await readBody(request, LARGEST_REQUEST);
    if (!body) throw new NotSendable("That file is too large.");
    return sendJson(response, 200, await act(standIn, pageRequest.parse(JSON.parse(body.toString()))));
  }
  if (pathname === "/scene") {
    const [firstPerson] = directory.people.keys();
    const [firstChannel] = directory.channels.keys();
    const person = directory.requireMember(undefined, searchParams.get("person") || firstPerson);
    const wanted = directory.channels.get(searchParams.get("channel") ?? "");
    return sendJson(
      response,
      200,
      sceneFor(directory, person, wanted && canSee(person, wanted) ? wanted : directory.channel(firstChannel)),
    );
  }
  if (pathname.startsWith("/files/")) return sendFile(response, directory.files.get(pathname.slice("/files/".length)));
  if (pathname.startsWith("/emojis/"))
    return sendFile(response, directory.emojis.get(pathname.slice("/emojis/".length)));
  const [, font] = FONT.exec(pathname) ?? [];
  if (font) {
    const bytes = await readFile(createRequire(import.meta.url).resolve(`inter-ui/web/${font}`));
    return void response.writeHead(200, { "content-type": "font/woff2", "cache-control": "max-age=86400" }).end(bytes);
  }
  // The set-up page shares a module with this one, and asks for it by its place in the source.
  return sendPageFile(response, "local", pathname.replace(/^\/local\/page\//, "/"));
}
