import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { isFromHere, readBody, sendJson, sendPageFile } from "../local/http.ts";
import { type Language, languageOf } from "../text/languages.ts";
import { say, type Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { SECOND } from "../util/durations.ts";
import { type Dialogue, numberOf, type Page, partsOf, placeOf, STEPS, spansOf } from "./dialogue.ts";
import type { Choice, Field, Reply, SentPage } from "./page/protocol.ts";

const LARGEST_REPLY = 16 * 1024;
/** How long the last page waits for a browser that may have been closed. */
const LAST_PAGE_PATIENCE = 5 * SECOND;
const reply: z.ZodType<Reply> = z.object({ serial: z.int(), values: z.array(z.string()) });

interface Shown {
  readonly serial: number;
  readonly page: Page;
  readonly choices?: readonly Choice<Text>[];
  readonly fields?: readonly Field<Text>[];
  answer?: (values: readonly string[]) => void;
}

/** Shows the steps on a page under `/setup/`, to a browser on this machine that has the key from the terminal's link. */
export class WebDialogue implements Dialogue {
  readonly key = randomBytes(18).toString("base64url");
  language: Language = "en";
  private readonly events = new EventEmitter<{ opened: []; shown: []; "last-sent": [] }>().setMaxListeners(0);
  /** Resolves when the page is first opened with the key. */
  readonly opened: Promise<unknown> = once(this.events, "opened");
  private readonly lastSent = once(this.events, "last-sent");
  private shown: Shown | undefined;

  show(page: Page): void {
    this.put({ page });
  }

  choose<Value extends string>(
    page: Page,
    choices: readonly Choice<Text, Value>[],
    signal?: AbortSignal,
  ): Promise<Value | undefined> {
    return new Promise((resolve) => {
      signal?.addEventListener("abort", () => resolve(undefined));
      this.put({ page, choices, answer: ([picked]) => resolve(choices.find(({ value }) => value === picked)?.value) });
    });
  }

  fill(page: Page, fields: readonly Field<Text>[]): Promise<readonly string[]> {
    return new Promise((answer) => this.put({ page, fields, answer }));
  }

  /** Resolves once the browser has the last page, so that the server can close. */
  async finished(): Promise<void> {
    await Promise.race([this.lastSent, sleep(LAST_PAGE_PATIENCE, undefined, { ref: false })]);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const route = `${request.method} ${pathname}`;
    if (route !== "GET /setup/page" && route !== "POST /setup/answer")
      return sendPageFile(response, "setup", pathname.slice("/setup".length));
    const language = languageOf(request.headers["accept-language"]?.split(/[,;]/)[0]);
    if (!this.admits(request)) return sendJson(response, 403, { error: asPlain(say("setup.locked"), language) });
    this.language = language;
    if (request.method === "POST") return this.takeAnswer(request, response);

    this.events.emit("opened");
    while (!this.shown || String(this.shown.serial) === searchParams.get("after")) await once(this.events, "shown");
    if (this.shown.page.step === "done") response.on("finish", () => this.events.emit("last-sent"));
    sendJson(response, 200, worded(this.shown, language), { "cache-control": "no-store" });
  }

  private admits(request: IncomingMessage): boolean {
    const { headers, method } = request;
    const hash = (text: string): Buffer => createHash("sha256").update(text).digest();
    const hasKey = timingSafeEqual(hash(headers.authorization ?? ""), hash(`Bearer ${this.key}`));
    return hasKey && isFromHere(request) && (method === "GET" || headers.origin !== undefined);
  }

  /** An answer counts once, and only for the page that asked, so a second tap or a second tab changes nothing. */
  private async takeAnswer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await readBody(request, LARGEST_REPLY);
    if (!body) return void response.writeHead(413).end();
    const { serial, values } = reply.parse(JSON.parse(body.toString()));
    const { shown } = this;
    const isOffered = shown?.choices?.some(({ value }) => value === values[0]) ?? true;
    if (shown?.serial !== serial || !shown.answer || !isOffered) return void response.writeHead(409).end();
    shown.answer(values);
    shown.answer = undefined;
    response.writeHead(204).end();
  }

  private put(shown: Omit<Shown, "serial">): void {
    this.shown = { ...shown, serial: (this.shown?.serial ?? 0) + 1 };
    this.events.emit("shown");
  }
}

function worded({ serial, page, choices = [], fields = [] }: Shown, language: Language): SentPage {
  const plain = (text: Text): string => asPlain(text, language);
  return {
    serial,
    language,
    step: numberOf(page),
    steps: STEPS.length,
    place: plain(placeOf(page)),
    title: plain(page.title),
    parts: partsOf(page).map((part) => ({ ...part, words: spansOf(part.words, language) })),
    choices: choices.map((it) => ({
      ...it,
      label: plain(it.label),
      details: it.details === undefined ? undefined : plain(it.details),
    })),
    fields: fields.map((it) => ({ ...it, label: plain(it.label) })),
    submit: plain(say("setup.next")),
    whenDown: plain(say("setup.down")),
  };
}
