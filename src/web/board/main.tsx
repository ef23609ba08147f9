import { signal } from "@preact/signals";
import { render } from "preact";
import { SECOND } from "../../util/durations.ts";
import { formatter, speak, speakAsBrowser } from "../page/language.ts";
import { prefersStillness } from "./map/motion.ts";
import { Connection, type Line } from "./state/connection.ts";
import { Store } from "./state/store.ts";
import { App } from "./ui/app.tsx";
import { ignoreEchoes } from "./ui/echoes.ts";

/** How long the page waits to be told the viewer's language before it says anything in the browser's. */
const SILENCE = 2 * SECOND;

const line = signal<Line>("connecting");
const store = signal<Store | null>(null);

const connection: Connection = new Connection({
  lineChanged(now) {
    line.value = now;
    if (now !== "connecting" && now !== "online") speakAsBrowser();
  },
  receive(message) {
    if ("state" in message) speak(message.state.language);
    if (message.type === "hello" && message.userId !== store.value?.userId) {
      store.value = new Store(message, {
        send: (request) => connection.send(request),
        animates: () => !prefersStillness(),
        download(name, json) {
          const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
          Object.assign(document.createElement("a"), { href, download: name }).click();
        },
        openGame: (gameId) => location.assign(`./${gameId}`),
      });
    } else store.value?.receive(message);
  },
});

connection.start();
ignoreEchoes();
setTimeout(speakAsBrowser, SILENCE);

function Page(): ReturnType<typeof App> {
  return <App line={line.value} store={formatter.value ? store.value : null} />;
}

render(<Page />, document.getElementById("app") ?? document.body);
