import { groupBy, sum } from "../../engine/lists.ts";
import { CATALOGUES, wordsFor } from "../../text/languages.ts";
import { fit, spellingsOf, withoutDetails } from "../../text/matching.ts";
import { slipsBetween } from "../../util/spelling.ts";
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

/** `basics` is the game as a whole, which the first page of `/help` explains. */
export type Subject = Topic | "basics";
const SUBJECTS: readonly Subject[] = [...TOPICS, "basics"];

export interface Question {
  /** What it is about, unless that is in doubt. */
  readonly sure?: Subject;
  /** All that it could be about, likeliest first. */
  readonly likely: readonly Subject[];
}

// The catalogues list cues for each subject: stems of the words that people ask with.
//   a     a word that begins so        a+b   both words, anywhere      a_b   the words in a row
//   a?    a word that several topics share, which alone leaves a doubt
//   a!    a variant of the game, such as solo: its topic comes before the usual rule that is asked about
const WEIGHTS = { name: 100, variant: 20, pair: 6, word: 3, shared: 1 };
/** How many times the next one's score a subject needs to be sure. */
const LEAD = 1.4;
const SHORTEST_MISSPELT = 6;
/** A word of a topic's answer hints at it if it has this many letters, and is in no more than so many answers. */
const HINT = { letters: 5, answers: 4 };

/** Reads a topic's name or a whole question. */
export function readQuestion(question: string): Question {
  const asked = withoutDetails(question);
  const words = wordsOf(asked);
  const corrected = words.map((word) => correct(word, words.length === 1));
  const ranked = SUBJECTS.map((subject) => ({
    subject,
    score: WEIGHTS.name * nameFit(subject, asked) + cueScore(subject, corrected),
    hint: hintScore(subject, words),
  }))
    .filter(({ score, hint }) => score + hint > 0)
    .toSorted((a, b) => b.score - a.score || b.hint - a.hint);
  const [first, second] = ranked;
  const isSure = first && first.score >= WEIGHTS.word && first.score >= LEAD * (second?.score ?? 0);
  return { sure: isSure ? first.subject : undefined, likely: ranked.map(({ subject }) => subject) };
}

function wordsOf(text: string): string[] {
  return text.match(/\p{L}+/gu)?.map(fold) ?? [];
}

/** 3 for a topic's whole name, 2 for its beginning. */
function nameFit(subject: Subject, asked: string): number {
  const names = [subject, ...Object.values(CATALOGUES).map((words) => words[`topic.${subject}`])];
  const best = Math.max(...names.map((name) => fit(asked, name)));
  return best >= 2 ? best : 0;
}

interface Cue {
  /** Each in all its spellings. */
  readonly stems: readonly (readonly string[])[];
  readonly inRow: boolean;
  readonly weight: number;
}

function readCue(cue: string): Cue {
  const stems = cue.replace(/[?!]$/, "").split(/[+_]/).map(spellingsOf);
  const plain = stems.length > 1 ? WEIGHTS.pair : WEIGHTS.word;
  const weight = cue.endsWith("?") ? WEIGHTS.shared : cue.endsWith("!") ? WEIGHTS.variant : plain;
  return { stems, inRow: cue.includes("_"), weight };
}

const CUES = new Map(SUBJECTS.map((subject) => [subject, [...new Set(wordsFor(`cues.${subject}`))].map(readCue)]));
const STEMS = [...new Set([...CUES.values()].flat().flatMap(({ stems }) => stems.flat()))];

/** A short stem must be the whole word, and a long one may be inside a compound such as `Siegpunkte`. */
function hasStem(word: string, stem: string): boolean {
  if (stem.length <= 3) return word === stem || word === `${stem}s`;
  return stem.length >= 6 ? word.includes(stem) : word.startsWith(stem);
}

function cueScore(subject: Subject, words: readonly string[]): number {
  const isAt = (spellings: readonly string[], n: number): boolean =>
    spellings.some((it) => hasStem(words[n] ?? "", it));
  const holds = ({ stems, inRow }: Cue): boolean =>
    inRow
      ? words.some((_, first) => stems.every((stem, n) => isAt(stem, first + n)))
      : stems.every((stem) => words.some((_, n) => isAt(stem, n)));
  return sum(CUES.get(subject)?.filter(holds) ?? [], ({ weight }) => weight);
}

/** A word that the bot itself uses is no slip: `bringen` is not `bridge`. */
const KNOWN_WORDS = new Set(Object.values(CATALOGUES).flatMap((it) => wordsOf(Object.values(it).join(" "))));

/** The stem that an unknown word misspells or, if it is all that has been typed so far, begins. Otherwise the word itself. */
function correct(word: string, isAlone: boolean): string {
  if (STEMS.some((stem) => hasStem(word, stem))) return word;
  const isBegun = (stem: string): boolean => isAlone && word.length >= 3 && stem.startsWith(word);
  const isMisspelt = (stem: string): boolean =>
    !KNOWN_WORDS.has(word) &&
    stem.length >= SHORTEST_MISSPELT &&
    stem[0] === word[0] &&
    [word, word.slice(0, stem.length)].some((it) => slipsBetween(it, stem) === 1);
  return STEMS.find(isBegun) ?? STEMS.find(isMisspelt) ?? word;
}

const beginningOf = (word: string): string => word.slice(0, HINT.letters);

/** The topics in whose answers a word stands, by its beginning. */
const ANSWERS = groupBy(
  TOPICS.flatMap((topic) => {
    const answers = Object.values(CATALOGUES).map((it) => it[`rules.${topic}`].replace(/\{.*?\}/g, ""));
    return [...new Set(answers.flatMap(wordsOf).map(beginningOf))].map((beginning) => ({ topic, beginning }));
  }),
  ({ beginning }) => beginning,
);

function hintScore(subject: Subject, words: readonly string[]): number {
  return sum(words, (word) => {
    const answers = ANSWERS.get(beginningOf(word)) ?? [];
    const isTelling = word.length >= HINT.letters && answers.length <= HINT.answers;
    return isTelling && answers.some(({ topic }) => topic === subject) ? 1 / answers.length : 0;
  });
}
