import { must } from "../../engine/lists.ts";
import type { GameView } from "../../games/index.ts";
import { CATALOGUES } from "../../text/languages.ts";
import type { Facts } from "../../text/phrase.ts";
import { bold, lines, say, small } from "../../text/phrase.ts";
import { ruleFacts } from "../../text/rules.ts";
import { control } from "../controls.ts";
import { unlessRefused } from "../doors.ts";
import { readQuestion, type Subject, TOPICS, type Topic } from "../input/topics.ts";
import type { Request } from "../request.ts";
import { type Menu, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { illustration, LESSONS } from "./lessons.ts";
import { homeButton } from "./start/button.ts";
import { backToPanel } from "./zoom.ts";

const MOST_OFFERED = 3;

/** `game` is the game whose panel the reader came from. */
export function helpScreen(request: Request, game: GameView | undefined, wanted: number): Screen {
  const page = pageOf(LESSONS, 1, wanted);
  const lesson = must(page.items[0]);
  return {
    text: lines([
      { key: `help.${lesson}`, facts: factsFor(request, game) },
      page.index === 0 && !game && say("help.start"),
      pageNote(page),
    ]),
    pictures: illustration(lesson),
    rows: [
      [...pageButtons(page, (to) => control("help", game, to)), game && backToPanel(game)],
      [{ label: say("button.lesson"), emoji: "🎓", style: "primary", action: control("learn") }, !game && homeButton()],
      topicMenu(game),
    ],
  };
}

export function rulesScreen(request: Request, game: GameView | undefined, topic: Topic | undefined): Screen {
  return {
    text: topic
      ? lines([
          bold(say(`topic.${topic}`)),
          { key: `rules.${topic}`, facts: factsFor(request, game) },
          CATALOGUES.en[`rules.${topic}`].includes("†") && small(say("rules.ours")),
        ])
      : say("rules.which"),
    rows: [topicMenu(game), [game && backToPanel(game)]],
  };
}

/** The answer to a typed question, with the next likeliest subjects a tap away. In doubt, only the choice. */
export function answerScreen(request: Request, typed: string): Screen {
  const { sure, likely } = readQuestion(typed);
  if (sure === "basics") return helpScreen(request, undefined, 0);
  const others = likely.filter((subject) => subject !== sure).slice(0, MOST_OFFERED);
  const choices = [...new Set<Subject>([...others, "basics"])].map((subject) => ({
    label: say(`topic.${subject}`),
    action: subject === "basics" ? control("help", null, 0) : control("rules", null, subject),
  }));
  const doubt = say(others.length > 0 ? "rules.not-sure" : "rules.no-match", { typed });
  return { text: sure ? rulesScreen(request, undefined, sure).text : doubt, rows: [choices, topicMenu(undefined)] };
}

/** Help gives the numbers of the game that the reader came from, or else of the channel's. */
function factsFor({ games, channelId }: Request, game: GameView | undefined): Facts {
  return ruleFacts((game ?? unlessRefused(() => games.looking.gameIn(channelId)))?.rules);
}

function topicMenu(game: GameView | undefined): Menu {
  return {
    placeholder: say("rules.choose"),
    entries: TOPICS.map((topic) => ({ label: say(`topic.${topic}`), action: control("rules", game, topic) })),
  };
}
