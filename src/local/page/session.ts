import { find } from "./dom.ts";
import type { Answer, ModalInfo, Scene } from "./protocol.ts";

/** Who is looking at which channel, and what they last saw. It fires `change` when there may be more to see. */
export const session = Object.assign(new EventTarget(), {
  personId: sessionStorage.getItem("person") ?? "",
  channelId: "",
  scene: undefined as Scene | undefined,
  /** Shows a modal that the bot has answered with. */
  onModal: undefined as ((modal: ModalInfo) => void) | undefined,
});

export function changed(): void {
  session.dispatchEvent(new Event("change"));
}

export function showError(message: string | undefined): void {
  Object.assign(find("error", HTMLElement), { hidden: !message, textContent: message ?? "" });
}

export function showDown(down: boolean): void {
  const notice = find("down", HTMLElement);
  if (!down && !notice.hidden) showError(undefined);
  notice.hidden = !down;
}

export async function fetchScene(): Promise<Scene> {
  const query = new URLSearchParams({ person: session.personId, channel: location.hash.slice(1) });
  return (await fetch(`/scene?${query.toString()}`)).json();
}

export async function ask(request: object): Promise<Answer> {
  const body = JSON.stringify({ ...request, personId: session.personId, channelId: session.channelId });
  try {
    return await (
      await fetch("/act", { method: "POST", headers: { "content-type": "application/json" }, body })
    ).json();
  } catch {
    return { error: "That did not reach the table." };
  }
}

/** Resolves to whether it worked. */
export async function send(request: object): Promise<boolean> {
  const asker = session.personId;
  const { error, modal } = await ask(request);
  if (asker === session.personId) {
    showError(error);
    if (modal) session.onModal?.(modal);
  }
  changed();
  return !error;
}
