import { sum } from "../../engine/lists.ts";
import { CATALOGUES } from "../../text/languages.ts";
import { fit, nearMisses, spellingsOf, withoutDetails } from "../../text/matching.ts";
import { fold } from "../../util/strings.ts";

/** At most 25, to fit in a menu. */
export const TOPICS = [
  "setup",
  "turn",
  "network",
  "track",
  "crossing",
  "swap",
  "factory",
  "fulfil",
  "bank",
  "bonus",
  "draw",
  "end",
  "scoring",
  "spare",
  "marks",
  "solo",
  "automa",
  "clock",
  "plan",
  "holiday",
  "tournament",
  "league",
  "fair-start",
  "short",
] as const;
export type Topic = (typeof TOPICS)[number];

/** Whether a word of a question is the one that a cue's stem stands for. */
type Test = (word: string, stem: string) => boolean;

/** A short stem must be the whole word, and a long one may be inside a compound such as `Siegpunkte`. */
const hasStem: Test = (word, stem) => {
  if (stem.length <= 3) return word === stem || word === `${stem}s`;
  return stem.length >= 6 ? word.includes(stem) : word.startsWith(stem);
};

const misspellsStem: Test = (word, stem) =>
  stem.length >= 6 && nearMisses(word.slice(0, 6), [stem.slice(0, 6)], (it) => [it]).length > 0;

/** The topics that a name or a whole question could be about, likeliest first. */
export function topicsFor(question: string): Topic[] {
  const asked = withoutDetails(question);
  const words = asked.split(/[^\p{L}]+/u).map(fold);
  const unfinished: Test = (_, stem) => fold(asked).length >= 3 && stem.startsWith(fold(asked));
  for (const test of [hasStem, unfinished, misspellsStem]) {
    const found = TOPICS.map((topic) => ({ topic, score: 100 * nameFit(topic, asked) + cueScore(topic, words, test) }))
      .filter(({ score }) => score > 0)
      .toSorted((a, b) => b.score - a.score);
    if (found.length > 0) return found.map(({ topic }) => topic);
  }
  return [];
}

/** 3 for a topic's whole name, 2 for its beginning. */
function nameFit(topic: Topic, asked: string): number {
  const names = [topic, ...Object.values(CATALOGUES).map((words) => words[`topic.${topic}`])];
  const best = Math.max(...names.map((name) => fit(asked, name)));
  return best >= 2 ? best : 0;
}

/** A cue `a+b` needs both words and counts most. A cue `a?` is shared with other topics and counts least. */
function cueScore(topic: Topic, words: readonly string[], test: Test): number {
  const cues = new Set(Object.values(CATALOGUES).flatMap((it) => it[`cues.${topic}`].split(" ")));
  const asked = (stem: string): boolean => spellingsOf(stem).some((it) => words.some((word) => test(word, it)));
  return sum([...cues], (cue) => {
    const stems = cue.split("+");
    if (!stems.every(asked)) return 0;
    return cue.endsWith("?") ? 1 : 3 * stems.length;
  });
}
