import type { VNode } from "preact";
import { clamp } from "../../../render/geometry.ts";
import { say } from "../../../text/phrase.ts";
import { IconButton } from "../../page/controls.tsx";
import { plain } from "../../page/words.tsx";
import type { WithStore } from "../state/store.ts";
import { turnEnds } from "../state/timeline.ts";

/** A slider through a game that is finished or only watched, turn by turn. */
export function History({ store }: WithStore): VNode {
  const { playback } = store;
  const ends = turnEnds(store.timeline.value);
  const at = playback.at.value;
  const playing = playback.playing.value;
  const turns = ends.length - 1;
  const turn = at === null ? turns : ends.findLastIndex((end) => end <= at);
  const show = (wanted: number): void => {
    store.choose(null);
    if (wanted < turns) playback.show(ends[clamp(wanted, 0, turns)] ?? null);
  };
  return (
    <section class="history" aria-label={plain(say("board.history"))}>
      <IconButton
        glyph={playing ? "pause" : "play"}
        label={say(playing ? "board.history.pause" : "board.history.play")}
        onClick={() => (playing ? playback.show(at) : playback.play(at ?? 0))}
      />
      <input
        type="range"
        min={0}
        max={turns}
        value={turn}
        aria-label={plain(say("board.history"))}
        aria-valuetext={plain(say("board.history.at", { turn, turns }))}
        onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
      />
      <IconButton glyph="earlier" label={say("board.history.earlier")} repeats onClick={() => show(turn - 1)} />
      <IconButton glyph="later" label={say("board.history.later")} repeats onClick={() => show(turn + 1)} />
    </section>
  );
}
