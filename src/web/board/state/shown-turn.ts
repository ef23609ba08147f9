import { effect } from "@preact/signals";
import type { Store } from "./store.ts";
import { turnEnds } from "./timeline.ts";

/** Opens a shared game at the turn in its address, and keeps that true, so that it can be passed on as it stands. */
export function followAddress(store: Store): void {
  const { playback, timeline } = store;
  const wanted = new URLSearchParams(location.search).get("turn");
  if (wanted !== null) {
    store.showFinale(false);
    playback.show(turnEnds(timeline.value)[Number(wanted)] ?? null);
  }
  effect(() => {
    const at = playback.playing.value ? null : playback.at.value;
    const address = new URL(location.href);
    if (at === null) address.searchParams.delete("turn");
    else address.searchParams.set("turn", String(turnEnds(timeline.value).findLastIndex((end) => end <= at)));
    // Safari throws past a hundred changes in a few seconds, as a dragged slider makes.
    const timer = setTimeout(() => history.replaceState(null, "", address), 300);
    return () => clearTimeout(timer);
  });
}
