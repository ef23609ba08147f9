import { find } from "./dom.ts";
import { renderMessage } from "./message.ts";
import type { MessageInfo, Scene } from "./protocol.ts";
import { pointOut } from "./unseen.ts";

interface Shown {
  readonly message: MessageInfo;
  readonly element: HTMLElement;
}

const log = find("messages", HTMLElement);

/** By id. Unchanged messages keep their elements, so pictures do not flicker. */
let shown = new Map<string, Shown>();
/** Whether the next scene is the first of a person in a channel, in which nothing is news. */
let arriving = true;

export function showMessages(scene: Scene): void {
  const before = shown;
  shown = new Map(
    scene.messages.map((message) => {
      const old = before.get(message.id);
      const same = old && JSON.stringify(old.message) === JSON.stringify(message);
      return [message.id, same ? old : { message, element: renderMessage(message, scene) }];
    }),
  );
  for (const [id, old] of before) if (shown.get(id) !== old) old.element.remove();
  for (const [n, { element }] of [...shown.values()].entries()) {
    if (log.children[n] !== element) log.insertBefore(element, log.children[n] ?? null);
  }

  const answer = [...shown.values()].findLast((it) => it.message.private && before.get(it.message.id) !== it);
  if (answer && !arriving) {
    const fresh = before.get(answer.message.id)?.message.loading ?? true;
    if (fresh) answer.element.scrollIntoView({ block: "nearest" });
    else pointOut(answer.element);
  }
  arriving = false;
}

export function forgetMessages(which: "private" | "all"): void {
  for (const [id, { message, element }] of shown) {
    if (which === "private" && !message.private) continue;
    element.remove();
    shown.delete(id);
  }
  pointOut(undefined);
  arriving = true;
}
