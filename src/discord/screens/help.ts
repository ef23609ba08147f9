import { must } from "../../engine/lists.ts";
import type { GameView } from "../../games/index.ts";
import { CATALOGUES } from "../../text/languages.ts";
import { fit, withoutDetails } from "../../text/matching.ts";
import { bold, lines, say, small } from "../../text/phrase.ts";
import { fold } from "../../util/strings.ts";
import { control } from "../controls.ts";
import { type Menu, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { illustration, LESSONS } from "./lessons.ts";
import { backToPanel } from "./zoom.ts";

export const TOPICS = [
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
  "solo",
  "automa",
  "clock",
  "tournament",
] as const;
export type Topic = (typeof TOPICS)[number];

/** `game` is the game whose panel the reader came from. */
export function helpScreen(game: GameView | undefined, wanted: number): Screen {
  const page = pageOf(LESSONS, 1, wanted);
  const lesson = must(page.items[0]);
  return {
    text: lines([say(`help.${lesson}`), pageNote(page)]),
    pictures: illustration(lesson),
    rows: [[...pageButtons(page, (to) => control("help", game, to)), game && backToPanel(game)], topicMenu(game)],
  };
}

export function rulesScreen(game: GameView | undefined, topic: Topic | undefined): Screen {
  return {
    text: topic
      ? lines([
          bold(say(`topic.${topic}`)),
          say(`rules.${topic}`),
          CATALOGUES.en[`rules.${topic}`].includes("†") && small(say("rules.ours")),
        ])
      : say("rules.which"),
    rows: [topicMenu(game), [game && backToPanel(game)]],
  };
}

/** The topics that a name or a whole question could be about, likeliest first. */
export function topicsFor(question: string): Topic[] {
  const asked = withoutDetails(question);
  const words = asked.split(/[^\p{L}]+/u).map(fold);
  const relevance = (topic: Topic): number => {
    const languages = Object.values(CATALOGUES);
    const named = Math.max(...[topic, ...languages.map((it) => it[`topic.${topic}`])].map((name) => fit(asked, name)));
    const cues = new Set(languages.flatMap((it) => it[`cues.${topic}`].split(" ").map(fold)));
    // A word that few would use for another topic is usually a long one.
    return (
      named * 100 +
      [...cues].reduce((total, cue) => total + (words.some((word) => word.startsWith(cue)) ? cue.length : 0), 0)
    );
  };
  return TOPICS.filter((topic) => relevance(topic) > 0).toSorted((a, b) => relevance(b) - relevance(a));
}

function topicMenu(game: GameView | undefined): Menu {
  return {
    placeholder: say("rules.choose"),
    entries: TOPICS.map((topic) => ({ label: say(`topic.${topic}`), action: control("rules", game, topic) })),
  };
}
