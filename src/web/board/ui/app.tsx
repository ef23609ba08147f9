import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { must } from "../../../engine/lists.ts";
import { say } from "../../../text/phrase.ts";
import { words } from "../../page/words.tsx";
import type { Line } from "../state/connection.ts";
import type { Store, WithStore } from "../state/store.ts";
import { Actions } from "./actions.tsx";
import { Companies } from "./companies.tsx";
import { Finale } from "./finale/finale.tsx";
import { keepFocusIn } from "./focus.ts";
import { Hand } from "./hand.tsx";
import { Header } from "./header.tsx";
import { History } from "./history.tsx";
import { SideLog } from "./log.tsx";
import { MapView } from "./map-view.tsx";
import { Menu } from "./menu/menu.tsx";
import { Sheet } from "./sheet.tsx";

export function App({ line, store }: { line: Line; store: Store | null }): VNode {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const connected = line === "connecting" || line === "online" || line === "offline";
  if (connected && store && !fault) return <Board key={store.userId} store={store} offline={line === "offline"} />;
  const heading = fault ? "broken" : connected ? (line === "offline" ? "offline" : "loading") : line;
  const reloads = Boolean(fault) || line === "replaced" || line === "outdated";
  return (
    <main class="notice">
      <p class="brand">Steam Power</p>
      <h1>{words(say(`board.${heading}`))}</h1>
      {!connected && !reloads && (
        <>
          <p>{words(say("board.new-link"))}</p>
          <p class="hint">{words(say("board.link-terms"))}</p>
        </>
      )}
      {reloads && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          {words(say("board.reload"))}
        </button>
      )}
    </main>
  );
}

function Board({ store, offline }: WithStore & { offline: boolean }): VNode {
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) store.dismiss();
    };
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [store]);
  const board = useRef<HTMLElement>(null);
  useEffect(() => keepFocusIn(must(board.current)), []);
  const { own, game } = store.state.value;
  return (
    <main ref={board} class={store.tried.value ? "board trying" : "board"}>
      <Header store={store} />
      <Companies store={store} />
      <MapView store={store} />
      <div class="offline" role="status">
        {offline && <p>{words(say("board.offline"))}</p>}
      </div>
      <SideLog store={store} />
      <Sheet store={store} offline={offline} />
      {own && <Hand store={store} />}
      {own && <Actions store={store} />}
      {game.status === "over" && game.sealedUntil === null && !store.coach.review.value && !store.coach.line.value && (
        <History store={store} />
      )}
      <Menu store={store} />
      <Finale store={store} />
    </main>
  );
}
