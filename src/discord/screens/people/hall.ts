import type { Title } from "../../../competitions/index.ts";
import { allOf, bold, dotted, lines, type Phrase, say, small, spaced } from "../../../text/phrase.ts";
import { entrantName } from "../../../text/tournaments.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import { type Button, pageButtons, pageNote, pageOf, type Screen } from "../../screen.ts";

const TITLES_PER_PAGE = 8;
const MOST_HOLDERS = 2;

export function hallButton(): Button {
  return { label: say("button.hall"), emoji: "🏆", action: control("hall") };
}

export function hallScreen({ tournaments }: Request, wanted: number): Screen {
  const { titles, records } = tournaments.hallOfFame();
  const page = pageOf(titles, TITLES_PER_PAGE, wanted);
  const held = records.map(({ kind, figure, holders }) => {
    const who =
      holders.length > MOST_HOLDERS ? say("hall.many", { people: holders.length }) : allOf(holders.map(entrantName));
    return dotted([say(`hall.record.${kind}`, { figure: bold(figure) }), who]);
  });
  return {
    text: lines([
      bold(say("hall.title")),
      ...(titles.length > 0 ? page.items.map(titleLine) : [say("hall.no-titles")]),
      pageNote(page),
      held.length > 0 && page.index === 0 && lines([bold(say("hall.records")), ...held, small(say("hall.rated"))]),
    ]),
    rows: [
      [
        ...pageButtons(page, (to) => control("hall", null, to)),
        { label: say("button.leaderboard"), action: control("leaderboard") },
      ],
    ],
  };
}

function titleLine(title: Title): Phrase {
  const { tournament } = title;
  return dotted([
    spaced(["🏆", bold(entrantName(title))]),
    tournament?.name ?? say("hall.hidden"),
    tournament?.division && say("league.season", { season: tournament.division.season }),
  ]);
}
