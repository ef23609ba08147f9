import { signal } from "@preact/signals";
import { render } from "preact";
import { SECOND } from "../../util/durations.ts";
import type { Connection, Line, Listener } from "../page/connection.ts";
import { download } from "../page/files.ts";
import { formatter, speak, speakAsBrowser } from "../page/language.ts";
import { isVisit } from "../page/visit.ts";
import type { Hello } from "../protocol.ts";
import { prefersStillness } from "./map/motion.ts";
import { followAddress } from "./state/shown-turn.ts";
import { Store } from "./state/store.ts";
import { App } from "./ui/app.tsx";
import { ignoreEchoes } from "./ui/echoes.ts";

/** How long the page waits to be told the viewer's language before it says anything in the browser's. */
const SILENCE = 2 * SECOND;

const line = signal<Line>("connecting");
const store = signal<Store | null>(null);

/** Returns what listens to the connection. */
export function showPage(connection: Pick<Connection, "send">): Listener {
  ignoreEchoes();
  setTimeout(speakAsBrowser, SILENCE);
  render(<Page />, document.getElementById("app") ?? document.body);
  return {
    lineChanged(now) {
      line.value = now;
      if (now !== "connecting" && now !== "online") speakAsBrowser();
    },
    receive(message) {
      if (isVisit) speakAsBrowser();
      else if ("state" in message) speak(message.state.language);
      if (message.type === "hello" && message.userId !== store.value?.userId)
        store.value = storeFor(message, connection);
      else store.value?.receive(message);
      // The way back from Try it.
      if (message.type === "hello" && location.search === "?review") {
        history.replaceState(null, "", location.pathname);
        store.value?.showFinale(false);
        store.value?.askForReview();
      }
    },
  };
}

function storeFor(hello: Hello, connection: Pick<Connection, "send">): Store {
  const made = new Store(hello, {
    send: (request) => connection.send(request),
    animates: () => !prefersStillness(),
    download,
    openGame: (gameId) => location.assign(`./${gameId}`),
  });
  if (isVisit) followAddress(made);
  return made;
}

function Page(): ReturnType<typeof App> {
  return <App line={line.value} store={formatter.value ? store.value : null} />;
}
