import { must } from "../../engine/lists.ts";
import type { Match } from "../../store/match.ts";
import { CATALOGUES } from "../../text/languages.ts";
import { bold, lines, say, small } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { TOPICS, type Topic } from "../input/topics.ts";
import type { Request } from "../request.ts";
import { type Menu, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { illustration, LESSONS } from "./lessons.ts";
import { backToPanel } from "./zoom.ts";

/** `match` is the game whose panel the reader came from. */
export function helpScreen(request: Request, match: Match | undefined, wanted: number): Screen {
  const page = pageOf(LESSONS, 1, wanted);
  const lesson = must(page.items[0]);
  return {
    text: lines([say(`help.${lesson}`), pageNote(page)]),
    pictures: illustration(lesson),
    rows: [
      [...pageButtons(page, (to) => control("help", match, to)), match && backToPanel(request, match)],
      topicMenu(match),
    ],
  };
}

export function rulesScreen(request: Request, match: Match | undefined, topic: Topic | undefined): Screen {
  return {
    text: topic
      ? lines([
          bold(say(`topic.${topic}`)),
          say(`rules.${topic}`),
          CATALOGUES.en[`rules.${topic}`].includes("†") && small(say("rules.ours")),
        ])
      : say("rules.which"),
    rows: [topicMenu(match), [match && backToPanel(request, match)]],
  };
}

function topicMenu(match: Match | undefined): Menu {
  return {
    placeholder: say("rules.choose"),
    entries: TOPICS.map((topic) => ({ label: say(`topic.${topic}`), action: control("rules", match, topic) })),
  };
}
