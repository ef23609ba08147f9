import { isSolo } from "../engine/rules.ts";
import type { Seat } from "../engine/vocabulary.ts";
import type { Conclusion, GameView } from "../games/index.ts";
import { allOf, type Phrase, say, spaced, type Text } from "./phrase.ts";

export interface ConclusionWords {
  readonly headline: Phrase;
  /** What the scores alone would not tell. */
  readonly reason: Phrase | false;
}

/** How a game ended, in the same words for every front end. */
export function wordConclusion(conclusion: Conclusion, nameOf: (seat: Seat) => Text): ConclusionWords {
  if (conclusion.kind === "solo") return { headline: say("end.solo", { points: conclusion.points }), reason: false };
  if (conclusion.kind !== "won")
    return { headline: say(`end.${conclusion.kind}`), reason: say(`end.why.${conclusion.kind}`) };
  const { winners, why, early } = conclusion;
  return {
    headline: say("end.won", { who: allOf(winners.map(nameOf)), winners: winners.length }),
    reason:
      (why !== "points" || early) && spaced([why !== "points" && say(`end.why.${why}`), early && say("end.early")]),
  };
}

/** The question before giving up a solo or a private game, which says how that ends it. */
export function wordGivingUp(game: Pick<GameView, "rules" | "purpose" | "sealedUntil">): Phrase {
  if (isSolo(game)) return say("resign.ask-solo");
  if (game.purpose?.kind === "lesson") return say("resign.ask-lesson");
  return say(game.sealedUntil === null ? "resign.ask-private" : "resign.ask-challenge");
}
