import type { RawData } from "ws";
import type { SeatView } from "../../engine/view.ts";
import { recordName, writeRecord } from "../../formats/record.ts";
import type { Actor, GameRefusal, Games, GameView } from "../../games/index.ts";
import { Refused } from "../../games/index.ts";
import type {
  Answered,
  BoardCode,
  BoardRefusal,
  Done,
  Mapless,
  PageMessage,
  PageRequest,
  RefusedRequest,
  Reply,
} from "../protocol.ts";
import { BOARD_SUBJECTS } from "../protocol.ts";
import { pageMessageSchema } from "../schemas.ts";
import { GameConnection } from "./connection.ts";
import type { WebContext } from "./context.ts";
import { mapless } from "./states.ts";

export function parseMessage(data: RawData, isBinary: boolean): PageMessage | undefined {
  if (isBinary || !Buffer.isBuffer(data)) return undefined;
  try {
    return pageMessageSchema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

type Response = Done | Answered | RefusedRequest;

/** Puts a request to the door. Only a hint takes time, and Try it by a watcher, whose name is not known. */
export function answerRequest(
  { services: { games, sessions }, log, nameOf }: WebContext,
  { session, viewer, gameId }: Pick<GameConnection, "session" | "viewer" | "gameId">,
  request: PageRequest,
): Response | Promise<Response> {
  const { id } = request;
  const answered = (reply: Reply): Answered => ({ type: "answer", id, reply });
  const failed = (error: unknown): RefusedRequest => {
    if (error instanceof Refused) return { type: "refused", id, refusal: boardRefusal(error.refusal) };
    log.error({ err: error, gameId }, "a board's request failed");
    return { type: "refused", id, refusal: { code: "failed" } };
  };
  try {
    const actor = (): Actor => sessions.actorFor(viewer, gameId);
    switch (request.type) {
      case "hint":
        return games.play
          .hint(actor(), { id: gameId, version: request.version })
          .then((hint) => answered({ to: "hint", hint }), failed);
      case "review": {
        const { mistakes, lessons, ...review } = games.reviews.review(viewer, gameId, {
          retry: request.retry ?? false,
        });
        return answered({ to: "review", review, lessons: lessons.map(withoutMap), mistakes: mistakes.map(withoutMap) });
      }
      case "record":
        return answered({
          to: "record",
          name: recordName(gameId),
          json: writeRecord(games.looking.record(viewer, gameId)),
        });
      case "ranking": {
        const { purpose } = games.looking.game(viewer, gameId);
        const { ranking } = games.private.challenge(viewer, purpose?.kind === "challenge" ? purpose.challengeId : 0);
        return answered({ to: "ranking", ranking });
      }
      case "try": {
        const asker = actor();
        const begin = (name: string): Answered =>
          answered({ to: "try", gameId: games.private.tryFrom({ ...asker, name }, gameId, request.move).id });
        return asker.name === "" ? nameOf(asker.guildId, asker.userId).then(begin).catch(failed) : begin(asker.name);
      }
      case "puzzle": {
        const { purpose } = games.looking.game(viewer, gameId);
        if (purpose?.kind !== "puzzle") throw new Refused({ code: "game.not-seated" });
        return answered({ to: "puzzle", gameId: games.puzzles.attempt(actor(), purpose.date).id });
      }
      case "real-game":
        return answered({ to: "real-game", gameId: gameAfterLesson(games, actor(), gameId).id });
      default:
        return { type: "done", id, report: games.play.once(actor(), gameId, session.hash, request) };
    }
  } catch (error) {
    return failed(error);
  }
}

function withoutMap<T extends { readonly view: SeatView }>(it: T): Omit<T, "view"> & { view: Mapless<SeatView> } {
  return { ...it, view: mapless(it.view) };
}

function gameAfterLesson(games: Games, actor: Actor, lessonId: number): GameView {
  const lesson = games.looking.game(actor, lessonId);
  if (lesson.purpose?.kind !== "lesson" || lesson.seat === null) throw new Refused({ code: "game.not-seated" });
  return games.private.playAtOnce(actor, "easy");
}

function boardRefusal(refusal: GameRefusal): BoardRefusal {
  if (refusal.code === "illegal-move") return { code: refusal.code, reason: refusal.reason };
  const { code } = refusal;
  return isBoardCode(code) ? { code, ...("limit" in refusal && { limit: refusal.limit }) } : { code: "failed" };
}

function isBoardCode(code: string): code is BoardCode {
  return BOARD_SUBJECTS.some((subject) => code.startsWith(`${subject}.`));
}
