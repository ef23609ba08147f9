import type { VNode } from "preact";
import type { Text } from "../../../text/phrase.ts";
import type { Store } from "../state/store.ts";
import { Glyph, type GlyphName } from "./icons.tsx";
import { plain } from "./words.tsx";

export interface WithStore {
  readonly store: Store;
}

interface IconButtonProps {
  readonly glyph: GlyphName;
  readonly label: Text;
  readonly onClick: () => void;
  /** It is meant to be tapped many times in a row. */
  readonly repeats?: boolean;
}

export function IconButton({ glyph, label, onClick, repeats }: IconButtonProps): VNode {
  const name = plain(label);
  return (
    <button type="button" class="round" aria-label={name} title={name} data-repeats={repeats} onClick={onClick}>
      <Glyph name={glyph} />
    </button>
  );
}
