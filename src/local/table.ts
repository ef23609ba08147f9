import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { listen, shut } from "../listen.ts";
import { packagePath } from "../util/package-path.ts";
import { isFromHere, readBody, sendFile, sendJson } from "./http.ts";
import { ApiError, NotSendable } from "./model.ts";
import { act, pageRequest } from "./requests.ts";
import { canSee, sceneFor } from "./scene.ts";
import type { StandIn } from "./stand-in.ts";

const LARGEST_REQUEST = 2 * 1024 * 1024;
const PAGE_TYPES: Readonly<Record<string, string>> = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
};
const FONT = /^\/fonts\/(Inter-(?:Regular|Italic|Medium|SemiBold|Bold)\.woff2)$/;
const PAGE_POLICY = "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

/** Serves a web page that shows the stand-in as a Discord channel. */
export async function serveTable(standIn: StandIn, port: number): Promise<{ port: number; stop: () => Promise<void> }> {
  const watchers = new Set<ServerResponse>();
  standIn.directory.on("message", () => {
    for (const watcher of watchers) watcher.write("data: changed\n\n");
  });
  const server = createServer((request, response) => {
    const foreign = !isFromHere(request) || (request.headers["sec-fetch-site"] === "cross-site" && request.url !== "/");
    if (foreign) return void response.writeHead(403).end("This page answers only at its own address.");
    if (request.url === "/events") {
      watchers.add(response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }));
      response.on("close", () => watchers.delete(response)).write("data: changed\n\n");
      return;
    }
    serve(standIn, request, response).catch((error: unknown) => {
      const known = error instanceof NotSendable || error instanceof ApiError;
      sendJson(response, 400, { error: known ? error.message : "That request was not understood." });
    });
  });
  return { port: await listen(server, port), stop: () => shut(server) };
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

  const [, file, extension = ""] =
    /^\/([a-z-]+\.(html|css|js|svg))$/.exec(pathname === "/" ? "/index.html" : pathname) ?? [];
  const content = file && (await readFile(packagePath(`dist/src/local/page/${file}`)).catch(() => undefined));
  if (!content) return void response.writeHead(404).end();
  response
    .writeHead(200, {
      "content-type": `${PAGE_TYPES[extension]}; charset=utf-8`,
      "content-security-policy": PAGE_POLICY,
    })
    .end(content);
}
