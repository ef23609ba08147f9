import type { VNode } from "preact";
import type { Phrase, Text } from "../../text/phrase.ts";
import { say } from "../../text/phrase.ts";
import { Glyph, type GlyphName } from "./icons.tsx";
import { plain, words } from "./words.tsx";

interface IconButtonProps {
  readonly glyph: GlyphName;
  readonly label: Text;
  readonly onClick: () => void;
  /** It is meant to be tapped many times in a row. */
  readonly repeats?: boolean;
  readonly disabled?: boolean;
}

export function IconButton({ glyph, label, onClick, repeats, disabled }: IconButtonProps): VNode {
  const name = plain(label);
  return (
    <button
      type="button"
      class="round"
      aria-label={name}
      title={name}
      data-repeats={repeats}
      disabled={disabled}
      onClick={onClick}
    >
      <Glyph name={glyph} />
    </button>
  );
}

interface ChipProps {
  readonly label: Text;
  readonly onClick: () => unknown;
  readonly pressed?: boolean;
  /** It is the likeliest thing to do next. */
  readonly leading?: boolean;
}

export function Chip({ label, onClick, pressed, leading }: ChipProps): VNode {
  return (
    <button type="button" class={leading ? "chip leading" : "chip"} aria-pressed={pressed} onClick={onClick}>
      {words(label)}
    </button>
  );
}

export function Title({ text, onClose }: { text: Text; onClose: () => void }): VNode {
  return (
    <div class="title">
      <h2>{words(text)}</h2>
      <IconButton glyph="close" label={say("board.close")} onClick={onClose} />
    </div>
  );
}

export function Lines({ lines, scrolls = true }: { lines: readonly Phrase[]; scrolls?: boolean }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <div class="news" tabIndex={scrolls ? 0 : undefined}>
      {lines.map((line) => (
        <p>{words(line)}</p>
      ))}
    </div>
  );
}
