import type { Overview, Selection } from "../../competitions/index.ts";

export interface PageProps {
  readonly overview: Overview;
  /** The reader's. It is empty for a visitor. */
  readonly userId: string;
  readonly select: (selection: Selection) => void;
  readonly boardAt: (gameId: number) => string;
}
