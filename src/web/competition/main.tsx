import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Selection } from "../../competitions/index.ts";
import { say } from "../../text/phrase.ts";
import { Connection, type Line, type Listener } from "../page/connection.ts";
import { formatter, speak, speakAsBrowser } from "../page/language.ts";
import { isConnected, Notice } from "../page/notice.tsx";
import { isVisit, Visitor } from "../page/visit.ts";
import { words } from "../page/words.tsx";
import { type OverviewMessage, VISITED } from "../protocol.ts";
import { CompetitionPage } from "./page.tsx";

const line = signal<Line>("connecting");
const latest = signal<OverviewMessage | null>(null);

const listener: Listener<OverviewMessage | { readonly type: "pong" }> = {
  lineChanged(now) {
    line.value = now;
    if (now !== "online") speakAsBrowser();
  },
  receive(message) {
    if (message.type !== "hello") return;
    if (isVisit) speakAsBrowser();
    else speak(message.language);
    latest.value = message;
  },
};
const connection = isVisit ? new Visitor(listener) : new Connection(listener, () => location.search);

/** The address holds what is shown, so it survives a reload and a look at a table. */
function select(selection: Selection): void {
  const search = new URLSearchParams(Object.entries(selection).map(([name, value]) => [name, String(value)]));
  history.replaceState(history.state, "", `?${search.toString()}`);
  void connection.connect();
}

function boardAt(gameId: number): string {
  return isVisit ? `../${VISITED.game}/${location.pathname.split("/").at(-1)}?game=${gameId}` : `../${gameId}`;
}

function Page(): VNode | null {
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (!formatter.value) return null;
  if (fault || !latest.value || !isConnected(line.value))
    return (
      <Notice
        line={line.value === "no-game" ? "signed-out" : line.value}
        isBroken={Boolean(fault)}
        newLink={say("overview.new-link")}
      />
    );
  return (
    <>
      <div class="offline" role="status">
        {line.value === "offline" && <p>{words(say("board.offline"))}</p>}
      </div>
      <CompetitionPage
        overview={latest.value.overview}
        userId={latest.value.userId}
        select={select}
        boardAt={boardAt}
      />
    </>
  );
}

render(<Page />, document.getElementById("app") ?? document.body);
connection.start();
