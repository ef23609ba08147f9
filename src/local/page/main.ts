import { startComposer } from "./composer.ts";
import { find, make } from "./dom.ts";
import { renderMessage } from "./message.ts";
import type { ChannelInfo, Scene } from "./protocol.ts";
import { changed, fetchScene, session } from "./session.ts";

const channelMenu = find("channel", HTMLSelectElement);
const personMenu = find("person", HTMLSelectElement);
const log = find("messages", HTMLElement);

const SIGNS = { text: "#", thread: "↳", direct: "@" } as const;
const MOST_PINGS = 4;

/** Unchanged messages keep their elements, so pictures do not flicker. */
let shown = new Map<string, HTMLElement>();
const seenPings = new Set<string>();
let latestRequest = 0;

async function refresh(): Promise<void> {
  const request = ++latestRequest;
  const scene = await fetchScene();
  if (request !== latestRequest) return;
  session.scene = scene;
  session.personId ||= scene.people[0]?.id ?? "";
  session.channelId = (scene.channels.find(({ id }) => `#${id}` === location.hash) ?? scene.channels[0])?.id ?? "";
  showMenus(scene);
  showMessages(scene);
  showPings(scene);
}

function showMenus({ channels, people }: Scene): void {
  const order = ({ id, parentId }: ChannelInfo): string => `${parentId ?? ""}${id}`;
  const label = ({ kind, name }: ChannelInfo): string => `${SIGNS[kind]} ${kind === "direct" ? "Steam Power" : name}`;
  channelMenu.replaceChildren(
    ...channels
      .toSorted((a, b) => order(a).localeCompare(order(b)))
      .map((it) => new Option(label(it), it.id, false, it.id === session.channelId)),
  );
  personMenu.replaceChildren(
    ...people.map(({ id, name }) => new Option(`Playing as ${name}`, id, false, id === session.personId)),
  );
}

function showMessages(scene: Scene): void {
  const before = shown;
  shown = new Map(
    scene.messages.map((message) => {
      const key = JSON.stringify(message);
      return [key, before.get(key) ?? renderMessage(message, scene)];
    }),
  );
  for (const [key, element] of before) if (!shown.has(key)) element.remove();
  for (const [n, element] of [...shown.values()].entries()) {
    if (log.children[n] !== element) log.insertBefore(element, log.children[n] ?? null);
  }
}

/** Stands in for each person's phone: one tap goes to whoever was pinged. */
function showPings({ pings, people, channels }: Scene): void {
  const buttons = pings.flatMap(({ personId, channelId, messageId }) => {
    if (personId === session.personId && channelId === session.channelId) seenPings.add(personId + messageId);
    if (seenPings.has(personId + messageId)) return [];
    const who = people.find(({ id }) => id === personId)?.name;
    const where =
      channelId === session.channelId
        ? ""
        : ` in ${channels.find(({ id }) => id === channelId)?.name ?? "a direct message"}`;
    return [make("button", { onclick: () => lookAt(personId, channelId) }, `🔔 ${who}${where}`)];
  });
  find("pings", HTMLElement).replaceChildren(...buttons.slice(0, MOST_PINGS));
}

function lookAt(personId: string, channelId: string): void {
  session.personId = personId;
  sessionStorage.setItem("person", personId);
  location.hash = channelId;
  find("scroller", HTMLElement).scrollTo(0, 0);
  changed();
}

for (const menu of [channelMenu, personMenu])
  menu.addEventListener("change", () => lookAt(personMenu.value, channelMenu.value));
addEventListener("hashchange", changed);
session.addEventListener("change", () => void refresh().catch(() => {}));
new EventSource("/events").addEventListener("message", changed);
startComposer();
