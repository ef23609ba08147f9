import { say, small, spaced } from "../../text/phrase.ts";
import type { Context } from "../request.ts";
import type { Screen } from "../screen.ts";

/** Adds who runs the bot and their privacy policy or, without one, a short account of what is stored. */
export function withOperator({ operator: { contact, privacyUrl } }: Pick<Context, "operator">, screen: Screen): Screen {
  const text = small(
    spaced([
      privacyUrl ? !contact && say("operator.policy-about") : say("operator.stored"),
      contact && say("operator.contact", { contact }),
    ]),
  );
  const button = privacyUrl ? { label: say("operator.policy"), action: privacyUrl } : undefined;
  return { ...screen, blocks: [...(screen.blocks ?? []), { text, button }] };
}
