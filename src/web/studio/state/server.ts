import { signal } from "@preact/signals";
import { timestamp } from "../../../text/mentions.ts";
import { type Phrase, say } from "../../../text/phrase.ts";
import { post } from "../../page/link.ts";
import type { TurnedAway } from "../../protocol.ts";
import type { Requests, StudioRefusal } from "../../studio-protocol.ts";

/** Why the page can ask nothing until it has a new link. */
export const closure = signal<TurnedAway["code"] | "signed-out" | null>(null);

/** `studio.offline` and `studio.signed-out` may pass, so the same request is worth making again. */
export class Failure extends Error {
  constructor(readonly refusal: StudioRefusal | { readonly code: "studio.offline" | "studio.signed-out" }) {
    super(refusal.code);
  }

  get mayPass(): boolean {
    return this.refusal.code === "studio.offline" || this.refusal.code === "studio.signed-out";
  }

  get phrase(): Phrase {
    const { code, limit = 0, at = 0 } = { limit: undefined, at: undefined, ...this.refusal };
    if (code === "quota.spent") return say(code, { when: timestamp(at) });
    return code === "map-draft.too-many" || code === "private.too-many" ? say(code, { limit }) : say(code);
  }
}

export async function ask<Type extends keyof Requests>(
  type: Type,
  fields: Requests[Type][0],
): Promise<Requests[Type][1]> {
  const offline = (): never => {
    throw new Failure({ code: "studio.offline" });
  };
  const response = await post("ask", { type, ...fields }).catch(offline);
  const { ok, status } = response;
  if (status === 401) {
    closure.value ??= "signed-out";
    throw new Failure({ code: "studio.signed-out" });
  }
  if (status === 429 || status >= 500) offline();
  if (!ok) throw new Failure(status === 409 ? await response.json() : { code: "studio.failed" });
  closure.value = null;
  return response.json().catch(offline);
}
