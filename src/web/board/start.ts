// The page's first script. It must run in browsers that the rest does not, so it uses nothing newer than 2020.

import addresses from "virtual:sentences";
import { type Phrase, say } from "../../text/phrase.ts";
import { Connection, type Listener } from "../page/connection.ts";
import { isVisit, Visitor } from "../page/visit.ts";
import { beginSketch } from "./map/sketch.ts";
import { openWorkshop } from "./map/workshop.ts";

/** The newest things that the board needs. Safari has had them all since 16.4. */
function canRun(): boolean {
  const draws = typeof OffscreenCanvas === "function" && "roundRect" in CanvasRenderingContext2D.prototype;
  return draws && "toSorted" in Array.prototype;
}

/** Shows sentences without the rest of the script, each in an element of the given kind. */
async function showNotice(lines: Partial<Record<"h1" | "p" | "button", Phrase>>): Promise<void> {
  const known = Object.entries(addresses);
  const spoken = navigator.languages.flatMap((locale) => known.filter(([code]) => locale.startsWith(code)));
  const [language, address] = spoken[0] ?? ["en", addresses.en];
  const sentences: Record<string, string> = await (await fetch(address)).json();
  const notice = Object.assign(document.createElement("main"), { className: "notice" });
  for (const [tag, line] of Object.entries(lines)) {
    const textContent = "key" in line ? sentences[line.key] : "";
    notice.append(Object.assign(document.createElement(tag), { textContent }));
  }
  const button = notice.querySelector("button");
  button?.classList.add("primary");
  button?.addEventListener("click", () => location.reload());
  document.documentElement.lang = language;
  document.body.append(notice);
}

/** The worker, the connection and the rest of the script all start at once. */
function open(): void {
  const workshop = openWorkshop();
  let greeted = false;
  const listener: Listener = {
    lineChanged: (line) => void page.then((it) => it.lineChanged(line)),
    receive(message) {
      if (message.type === "hello" && !greeted) {
        greeted = true;
        // If the worker fails, the map's own first job says so.
        beginSketch(workshop, { ...message.state.position, map: message.map }).catch(reportError);
      }
      void page.then((it) => it.receive(message));
    },
  };
  const connection = isVisit ? new Visitor(listener) : new Connection(listener);
  connection.start();
  const page: Promise<Listener> = import("./main.tsx").then(({ showPage }) => showPage(connection));
  // With no network there are no sentences either, and a reload lets the browser say so.
  page.catch(() => showNotice({ h1: say("board.broken"), button: say("board.reload") })).catch(() => location.reload());
}

if (canRun()) open();
// The link is left unspent, so that it still opens in another browser.
else void showNotice({ h1: say("board.too-old"), p: say("board.too-old.instead") });
