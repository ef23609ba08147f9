import { ComponentType, MessageFlags } from "discord.js";
import { sum } from "../engine/lists.ts";
import { distinct } from "./components.ts";
import { invalid, type Message } from "./model.ts";
import { controlsIn, flatten, textsIn } from "./tree.ts";

// The limits on a message as a whole, which depend on whether it uses Components V2.

const MOST_ROWS = 5;
const MOST_COMPONENTS = 40;
const MOST_CHARACTERS = 4000;

/** Whether a message uses Components V2 once a request with these flags is applied to it. */
export function isV2After({ v2 }: Message, flags: number | null | undefined): boolean {
  if (flags === undefined || flags === null) return v2;
  const asked = (flags & MessageFlags.IsComponentsV2) !== 0;
  if (v2 && !asked) throw invalid("the Components V2 flag cannot be removed");
  return asked;
}

export function checkLayout({
  v2,
  content,
  embeds,
  components,
}: Pick<Message, "v2" | "content" | "embeds" | "components">): void {
  const all = flatten(components);
  if (!distinct(controlsIn(components).flatMap((it) => it.custom_id ?? []))) throw invalid("custom ids must differ");
  if (!distinct(all.flatMap(({ id }) => id || []))) throw invalid("component ids must differ");
  if (!v2) {
    if (components.some(({ type }) => type !== ComponentType.ActionRow))
      throw invalid("without the Components V2 flag, a message holds only rows");
    if (components.length > MOST_ROWS) throw invalid(`over ${MOST_ROWS} rows`);
    return;
  }
  if (content !== "" || embeds.length > 0) throw invalid("a Components V2 message has no content or embeds");
  if (all.length > MOST_COMPONENTS) throw invalid(`${all.length} components, of at most ${MOST_COMPONENTS}`);
  const characters = sum(textsIn(components), (it) => it.length);
  if (characters > MOST_CHARACTERS) throw invalid(`${characters} characters, of at most ${MOST_CHARACTERS}`);
}
