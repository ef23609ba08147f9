import { clearComposer, startComposer } from "./composer.ts";
import { find, make } from "./dom.ts";
import { forgetMessages, showMessages } from "./log.ts";
import { showModal } from "./modal.ts";
import type { ChannelInfo, Scene } from "./protocol.ts";
import { changed, fetchScene, session, showDown, showError } from "./session.ts";

const channelMenu = find("channel", HTMLSelectElement);
const personMenu = find("person", HTMLSelectElement);

const SIGNS = { text: "#", thread: "↳", direct: "@" } as const;
const MOST_PINGS = 4;
const RETRY_AFTER = 1000;

const seenPings = new Set<string>();
let latestRequest = 0;

async function refresh(): Promise<void> {
  const request = ++latestRequest;
  const scene = await fetchScene();
  if (request !== latestRequest) return;
  showDown(false);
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
  const sorted = channels.toSorted((a, b) => order(a).localeCompare(order(b)));
  const option = (it: ChannelInfo): HTMLOptionElement =>
    new Option(label(it), it.id, false, it.id === session.channelId);
  channelMenu.replaceChildren(
    ...[...new Set(sorted.map(({ server }) => server))].map((server) =>
      make(
        "optgroup",
        { label: server ?? "Direct messages" },
        ...sorted.filter((it) => it.server === server).map(option),
      ),
    ),
  );
  personMenu.replaceChildren(
    ...people.map(({ id, name }) => new Option(`Playing as ${name}`, id, false, id === session.personId)),
  );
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
  // At once, as the next scene may be long in coming.
  forgetMessages(channelId === session.channelId ? "private" : "all");
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.replaceChildren();
  }
  showError(undefined);
  // What was typed, and what was suggested for it, may name a person's cards.
  if (personId !== session.personId) clearComposer();
  session.personId = personId;
  sessionStorage.setItem("person", personId);
  location.hash = channelId;
  find("scroller", HTMLElement).scrollTo(0, 0);
  changed();
}

function watch(): void {
  const events = new EventSource("/events");
  events.addEventListener("message", changed);
  events.addEventListener("setup", ({ data }) => {
    find("connect", HTMLElement).hidden = data !== "offered";
    if (data === "under-way") location.replace("/setup/");
  });
  events.addEventListener("error", () => {
    showDown(true);
    // A browser tries again by itself only after some kinds of failure.
    events.close();
    setTimeout(watch, RETRY_AFTER);
  });
}

/** The terminal's link has the key to the set-up page. It is kept for that page, and out of the browser's history. */
function keepSetupKey(): void {
  const key = new URLSearchParams(location.search).get("key");
  if (!key) return;
  localStorage.setItem("setup-key", key);
  history.replaceState(null, "", `/${location.hash}`);
}

keepSetupKey();
for (const menu of [channelMenu, personMenu])
  menu.addEventListener("change", () => lookAt(personMenu.value, channelMenu.value));
addEventListener("hashchange", changed);
session.addEventListener("change", () => void refresh().catch(() => {}));
session.onModal = showModal;
watch();
startComposer();
