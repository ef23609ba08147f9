import type { LessonView, Sequence, StoryView } from "../ai/coach/account.ts";
import type { Cause } from "../ai/coach/story.ts";
import type { Event } from "../engine/event.ts";
import { groupBy } from "../engine/lists.ts";
import type { ReviewProgress } from "../games/index.ts";
import { wordDifference } from "./differences.ts";
import { wordGist } from "./gists.ts";
import { iconOf } from "./icons.ts";
import { type Cast, colourName, contractName, hexName, seatName } from "./names.ts";
import { allOf, bullet, dotted, joined, type Phrase, say, spaced, type Text } from "./phrase.ts";
import { orderPhrase } from "./reasons.ts";

export interface WordedLesson {
  readonly title: Phrase;
  /** How the cost shows on the chart. */
  readonly chances: Phrase;
  readonly played: Phrase;
  readonly better: Phrase;
  /** What the rivals did after each, if anything. */
  readonly followed: Phrase | false;
  readonly wouldFollow: Phrase | false;
  readonly reasons: readonly Phrase[];
}

const percent = (chance: number): number => Math.round(chance * 100);

export function wordProgress({ status, progress, ahead }: ReviewProgress): Phrase {
  if (status === "failed") return say("review.failed");
  return ahead > 0 ? say("review.queued", { ahead }) : say("review.working", { percent: progress });
}

/** The score, up to two causes, and the largest fall. */
export function wordStory(cast: Cast, story: StoryView): Phrase[] {
  const { seat, rival, totals, part, causes, leads, isTieBreak, forfeits } = story;
  const [who, other] = [seatName(cast, seat), seatName(cast, rival)];

  const isTelling = (leads ? part.own > part.rival : part.own < part.rival) && totals.own !== totals.rival;
  return [
    spaced([
      isTelling
        ? say("story.score-gap", { who, other, ...totals, part: part.name, ownPart: part.own, rivalPart: part.rival })
        : say("story.score", { who, other, ...totals }),
      isTieBreak && forfeits.length === 0 && say("story.tie-break", { who: leads ? who : other }),
      forfeits.length > 0 &&
        say("story.forfeit", { who: allOf(forfeits.map((it) => seatName(cast, it))), seats: forfeits.length }),
    ]),
    ...causes.map((cause) => wordCause(cast, cause, leads ? [who, other] : [other, who], leads)),
    ...(wordFall(cast, story) ?? []),
  ];
}

export function wordBestTurn(cast: Cast, { best, praised }: StoryView): Phrase | false {
  if (!best || !praised) return false;
  const facts = { round: praised.round, deeds: wordTurn(cast, praised.events) };
  const [from, to] = [percent(best.from), percent(best.to)];
  return to > from ? say("story.best", { ...facts, from, to }) : say("story.best-steady", facts);
}

export function wordLesson(cast: Cast, lesson: LessonView): WordedLesson {
  const { view, cost, advice, played, better, reasons } = lesson;
  const [before, after] = [percent(lesson.chances[0]), percent(lesson.chances[1])];
  const instead = percent(Math.min(1, lesson.chances[1] + cost));
  const { round } = view.turn;
  const known = {
    ...view,
    hand: [...view.hand, ...better.own.flatMap((it) => (it.did === "fulfil" ? [it.contract] : []))],
  };
  const orders = advice.map(({ order, heading }) => orderPhrase(known, order, heading));
  const rest = better.own.slice(advice.length);
  const [followed, wouldFollow] = [played, better].map((line) => wordReplies(cast, line));
  return {
    title: instead > after ? say("review.cost", { round, percent: instead - after }) : say("round", { round }),
    chances:
      instead > after
        ? say(before === after ? "review.chances-steady" : "review.chances", { before, after, instead })
        : say("review.decided"),
    played: say("review.played", { move: wordTurn(cast, played.own) }),
    better: say("review.better", {
      move: dotted([...orders, rest.length > 0 && say("review.then", { deeds: wordTurn(cast, rest) })]),
    }),
    followed: followed ? say("review.followed", { replies: followed }) : false,
    wouldFollow:
      wouldFollow && JSON.stringify(wouldFollow) !== JSON.stringify(followed)
        ? say("review.would-follow", { replies: wouldFollow })
        : false,
    reasons: reasons.map((reason) => bullet(wordDifference(cast, reason))),
  };
}

/** Each move in a few words, with contracts by name. */
export function wordTurn(cast: Cast, events: readonly Event[]): Phrase {
  const deeds = events.flatMap((event) => {
    if (event.did === "fulfil") return [say("review.fulfilled", { contract: contractName(event.contract) })];
    return event.did === "skip" ? [say("review.skipped")] : wordGist([event], cast);
  });
  return joined(deeds, ", ");
}

function wordReplies(cast: Cast, { replies }: Sequence): Phrase | undefined {
  const turns = [...groupBy(replies, ({ seat }) => seat)];
  // At a full table, only the turns that take a site: the rest would bury them.
  const told =
    turns.length > 2 ? turns.filter(([, events], n) => n === 0 || events.some(({ did }) => did === "factory")) : turns;
  const parts = told
    .slice(0, 2)
    .map(([seat, events]) => spaced([seatName(cast, seat), joined(wordGist(events, cast), ", ")]));
  return parts.length > 0 ? joined(parts, "; ") : undefined;
}

function wordCause(cast: Cast, cause: Cause, [winner, loser]: readonly [Text, Text], leads: boolean): Phrase {
  if (cause.code === "ran-out")
    return say("story.ran-out", {
      ...cause,
      good: spaced([iconOf(cause.good), colourName(cause.good)]),
      winner,
      loser,
    });
  if (cause.code === "purple") {
    const cities = allOf(cause.cities.map((hex) => hexName(cast.map, hex)));
    return say("story.purple", { winner, loser, cities, points: cause.points });
  }
  const [won, lost] = leads ? [cause.own, cause.rival] : [cause.rival, cause.own];
  const facts = { winner, loser, won, lost };
  switch (cause.code) {
    case "race":
      return say("story.race", { ...facts, left: cause.left });
    case "factories":
      return say("story.factories", { ...facts, unemptied: cause.unemptied });
    case "cards":
      return say("story.cards", { ...facts, won: won / 10, lost: lost / 10 });
    default:
      return say(`story.${cause.code}`, facts);
  }
}

function wordFall(cast: Cast, { seat, fall, fallen }: StoryView): Phrase[] | undefined {
  const [first] = fallen?.events ?? [];
  if (!fall || !fallen || !first) return undefined;
  const who = seatName(cast, first.seat);
  const round = Math.floor(fall.turn / cast.names.length) + 1;
  const why = (): Phrase => {
    if (fall.cause === "luck") return first.seat === seat ? say("story.why-own-luck") : say("story.why-luck", { who });
    if (fallen.siteLeft !== null) {
      const facts = { city: hexName(cast.map, fallen.siteLeft), who: seatName(cast, seat) };
      return fall.cause === "mistake"
        ? say("story.why-handed", facts)
        : say("story.why-taken", { ...facts, rival: who });
    }
    const deeds = wordTurn(cast, fallen.events);
    return fall.cause === "mistake" ? say("story.why-mistake", { who, deeds }) : say("story.why-rival", { who, deeds });
  };
  return [
    say("story.fall", { who: seatName(cast, seat), round, from: percent(fall.from), to: percent(fall.to), why: why() }),
  ];
}
