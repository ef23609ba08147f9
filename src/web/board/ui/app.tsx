import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { must } from "../../../engine/lists.ts";
import { say } from "../../../text/phrase.ts";
import type { Line } from "../../page/connection.ts";
import { isConnected, Notice } from "../../page/notice.tsx";
import { words } from "../../page/words.tsx";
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
  if (isConnected(line) && store && !fault)
    return <Board key={store.userId} store={store} offline={line === "offline"} />;
  return <Notice line={line} isBroken={Boolean(fault)} newLink={say("board.new-link")} />;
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
  const { own, game, conclusion } = store.state.value;
  const isUnderWay = conclusion === null;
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
      {(game.status === "over" || (game.seat === null && isUnderWay)) &&
        game.sealedUntil === null &&
        !store.coach.review.value &&
        !store.coach.line.value && <History store={store} />}
      <Menu store={store} />
      <Finale store={store} />
    </main>
  );
}
