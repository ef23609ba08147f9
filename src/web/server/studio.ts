import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { inspectMap, writeMap } from "../../formats/map.ts";
import {
  type Actor,
  beginningSchema,
  editsSchema,
  type GameRefusal,
  MOST_DRAFTS,
  Refused,
  type Session,
} from "../../games/index.ts";
import { languageOf } from "../../text/languages.ts";
import { isNameTaken } from "../../text/maps.ts";
import { MINUTE } from "../../util/durations.ts";
import {
  LARGEST_STUDIO_REQUEST,
  type Requests,
  type Shelf,
  STUDIO_CODES,
  STUDIO_SUBJECTS,
  type StudioCode,
  type StudioRefusal,
} from "../studio-protocol.ts";
import type { WebContext } from "./context.ts";
import { heldSecrets } from "./cookies.ts";
import { addPrivatePage, claimedUser, type Parts, requireOrigin } from "./entrance.ts";
import { MessageCounter } from "./limits.ts";

const STUDIO = "/game/studio/:guildId(^\\d{1,20}$)";
/** A map may wait for the worker this long. */
const PATIENCE = 5 * MINUTE;

const params = z.object({ guildId: z.string() });
const id = z.int();
const typed = z.string().max(200);
const requestSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("shelf") }),
  z.object({ type: z.literal("places"), typed }),
  z.object({ type: z.literal("begin"), from: beginningSchema }),
  z.object({ type: z.literal("generate"), place: typed }),
  z.object({ type: z.literal("import"), file: z.base64() }),
  z.object({ type: z.literal("edit"), id, edits: editsSchema }),
  z.object({ type: z.literal("offer"), id, credited: z.boolean() }),
  z.object({ type: z.literal(["draft", "playtest", "play", "withdraw", "download", "discard"]), id }),
]);

/** The routes that `studio-protocol.ts` lists. */
export async function addStudioRoutes(app: FastifyInstance, parts: Parts): Promise<void> {
  const { context, address, membership } = parts;
  const { sessions } = context.services;
  const guildOf = (request: FastifyRequest): string => params.parse(request.params).guildId;
  const sessionOf = (request: FastifyRequest): Session | undefined =>
    sessions.sessionIn(guildOf(request), heldSecrets(request), claimedUser(request));
  const requests = new MessageCounter();

  await addPrivatePage(app, parts, {
    bundle: "studio",
    route: STUDIO,
    pageOf: (request) => `studio/${guildOf(request)}`,
  });

  const options = { onRequest: requireOrigin(address), bodyLimit: LARGEST_STUDIO_REQUEST };
  app.post(`${STUDIO}/ask`, options, async (request, reply) => {
    const known = sessionOf(request);
    if (known && membership.isDue(known)) await membership.ask(known);
    const session = sessionOf(request);
    if (!session) return reply.code(401).send();
    if (membership.isOverdue(session)) return reply.code(503).send();
    if (!requests.allows(session.userId)) return reply.code(429).send();
    const asked = requestSchema.safeParse(request.body);
    if (!asked.success) return reply.code(400).send();

    request.socket.setTimeout(PATIENCE);
    try {
      return await answer(context, session, asked.data);
    } catch (error) {
      if (error instanceof Refused) return reply.code(409).send(studioRefusal(error.refusal));
      throw error;
    }
  });
}

async function answer(
  { services: { games }, nameOf }: WebContext,
  session: Session,
  request: z.infer<typeof requestSchema>,
): Promise<Requests[keyof Requests][1]> {
  const { maps } = games;
  const { guildId, userId } = session;
  const member = { guildId, userId, sees: () => false };
  const language = languageOf(games.people.personalSettings(session).language ?? session.locale);
  const actor = async (): Promise<Actor> => {
    return { ...member, name: await nameOf(guildId, userId), moderator: false, manager: false, roles: [] };
  };
  const shelf = (): Shelf => ({
    language,
    drafts: maps.drafts(member),
    mostDrafts: MOST_DRAFTS,
    maps: maps.list(member).map((map) => ({ id: map.id, name: map.name })),
  });

  switch (request.type) {
    case "shelf":
      return shelf();
    case "places":
      return maps.suggestPlaces(member, { typed: request.typed, language });
    case "begin":
      return maps.begin(member, request.from);
    case "generate": {
      const finding = await maps.findPlace(member, { typed: request.place, language });
      if (!("found" in finding)) return { ...finding, typed: request.place };
      return maps.generate(member, { place: finding.found.key, language });
    }
    case "import": {
      const { map, isWhole, problems, warnings } = inspectMap(Buffer.from(request.file, "base64"));
      if (!map || !isWhole) return { problems };
      return { draft: maps.begin(member, { map }), warnings: warnings.filter(({ code }) => code.startsWith("file.")) };
    }
    case "draft":
      return maps.draft(member, request.id);
    case "edit":
      return maps.edit(member, request.id, request.edits);
    case "playtest":
      return maps.playtest(member, request.id);
    case "play":
      return { gameId: maps.play(await actor(), request.id).id };
    case "offer":
      if (isNameTaken(maps.list(member), maps.draft(member, request.id).map)) throw new Refused({ code: "map.taken" });
      return maps.offer(await actor(), request.id, request.credited);
    case "withdraw":
      return maps.withdraw(member, request.id);
    case "download": {
      const { map } = maps.draft(member, request.id);
      return { name: `${map.id}.json`, json: writeMap(map) };
    }
    case "discard":
      maps.discard(member, request.id);
      return shelf();
  }
}

function studioRefusal(refusal: GameRefusal): StudioRefusal {
  const { code } = refusal;
  if (!isStudioCode(code)) return { code: "studio.failed" };
  return { code, ...("limit" in refusal && { limit: refusal.limit }), ...("at" in refusal && { at: refusal.at }) };
}

function isStudioCode(code: string): code is StudioCode {
  return STUDIO_SUBJECTS.some((subject) => code.startsWith(`${subject}.`)) || STUDIO_CODES.some((it) => it === code);
}
