import type { CompetitionRef } from "../../../competitions/index.ts";
import { say } from "../../../text/phrase.ts";
import type { Request } from "../../request.ts";
import type { Row } from "../../screen.ts";
import { shareButton } from "../sharing.ts";

/** The ways to a competition's own page. The link is the person's key, so it belongs on private screens only. */
export function pageRow(request: Request, { kind, id }: CompetitionRef): Exclude<Row, { placeholder: unknown }> {
  const link = request.touchBoard?.linkFor(request, `${kind}/${id}`);
  return [link !== undefined && { label: say("button.live-page"), action: link }, shareButton(request, { kind, id })];
}
