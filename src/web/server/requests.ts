import type { RawData } from "ws";
import type { Session } from "../../games/index.ts";
import type { Done, PageMessage, PageRequest, RefusedRequest } from "../protocol.ts";
import { pageMessageSchema } from "../schemas.ts";
import type { WebContext } from "./context.ts";

export function parseMessage(data: RawData, isBinary: boolean): PageMessage | undefined {
  if (isBinary || !Buffer.isBuffer(data)) return undefined;
  try {
    return pageMessageSchema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

/** Puts a request to the door. */
export function answerRequest(
  { services, log }: WebContext,
  session: Session,
  gameId: number,
  request: PageRequest,
): Done | RefusedRequest {
  const { id } = request;
  try {
    const answer = services.games.requestOnce(session, gameId, request);
    if (answer.ok) return { type: "done", id, report: answer.value };
    const { refusal } = answer;
    if (refusal.code !== "illegal-move") return { type: "refused", id, refusal: { code: refusal.code } };
    return { type: "refused", id, refusal: { code: refusal.code, reason: refusal.reason } };
  } catch (error) {
    log.error({ err: error, gameId }, "a board's request failed");
    return { type: "refused", id, refusal: { code: "failed" } };
  }
}
