import type { VNode } from "preact";
import { say, type Text } from "../../text/phrase.ts";
import type { Line } from "./connection.ts";
import { words } from "./words.tsx";

export function isConnected(line: Line): line is "connecting" | "online" | "offline" {
  return line === "connecting" || line === "online" || line === "offline";
}

/** Stands in for a page that has nothing to show yet, or any more. `newLink` says where to get one. */
export function Notice({ line, isBroken, newLink }: { line: Line; isBroken: boolean; newLink: Text }): VNode {
  const heading = isBroken ? "broken" : isConnected(line) ? (line === "offline" ? "offline" : "loading") : line;
  const reloads = isBroken || line === "replaced" || line === "outdated";
  return (
    <main class="notice">
      <p class="brand">Steam Power</p>
      <h1>{words(say(`board.${heading}`))}</h1>
      {line === "withdrawn" && <p>{words(say("board.withdrawn-why"))}</p>}
      {!isConnected(line) && !reloads && line !== "withdrawn" && (
        <>
          <p>{words(newLink)}</p>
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
