import { must } from "../../engine/lists.ts";
import type { GameView } from "../../games/index.ts";
import { CATALOGUES } from "../../text/languages.ts";
import { bold, lines, say, small } from "../../text/phrase.ts";
import { ruleFacts } from "../../text/rules.ts";
import { control } from "../controls.ts";
import type { Topic } from "../input/topics.ts";
import { TOPICS } from "../input/topics.ts";
import { type Menu, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { illustration, LESSONS } from "./lessons.ts";
import { backToPanel } from "./zoom.ts";

/** `game` is the game whose panel the reader came from. */
export function helpScreen(game: GameView | undefined, wanted: number): Screen {
  const page = pageOf(LESSONS, 1, wanted);
  const lesson = must(page.items[0]);
  return {
    text: lines([{ key: `help.${lesson}`, facts: ruleFacts(game?.rules) }, pageNote(page)]),
    pictures: illustration(lesson),
    rows: [
      [...pageButtons(page, (to) => control("help", game, to)), game && backToPanel(game)],
      [{ label: say("button.lesson"), emoji: "🎓", style: "primary", action: control("learn") }],
      topicMenu(game),
    ],
  };
}

export function rulesScreen(game: GameView | undefined, topic: Topic | undefined): Screen {
  return {
    text: topic
      ? lines([
          bold(say(`topic.${topic}`)),
          { key: `rules.${topic}`, facts: ruleFacts(game?.rules) },
          CATALOGUES.en[`rules.${topic}`].includes("†") && small(say("rules.ours")),
        ])
      : say("rules.which"),
    rows: [topicMenu(game), [game && backToPanel(game)]],
  };
}

function topicMenu(game: GameView | undefined): Menu {
  return {
    placeholder: say("rules.choose"),
    entries: TOPICS.map((topic) => ({ label: say(`topic.${topic}`), action: control("rules", game, topic) })),
  };
}
