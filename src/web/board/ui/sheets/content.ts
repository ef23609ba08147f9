import type { Draft } from "../../../../planning/drafts/draft.ts";
import type { Parts, Text } from "../../../../text/phrase.ts";

/** A button that turns the draft into another. */
export interface Choice {
  readonly label: Text;
  readonly draft: Draft;
  readonly chosen?: boolean;
}

/** What the sheet says about a draft. */
export interface Content {
  readonly title: Text;
  readonly gist?: Text;
  readonly facts?: Parts;
  /** What must not be missed before confirming. */
  readonly warnings?: Parts;
  readonly hint?: Text | false;
  readonly choices?: readonly (Choice | false | undefined)[];
}
