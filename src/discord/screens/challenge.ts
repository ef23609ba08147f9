import type { Attempt, ChallengeView } from "../../games/index.ts";
import { isUnderWay } from "../../games/index.ts";
import { timestamp } from "../../text/mentions.ts";
import { mapName } from "../../text/names.ts";
import type { Phrase } from "../../text/phrase.ts";
import { bold, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { pageButtons, pageNote, pageOf } from "../screen.ts";

const ROWS_PER_PAGE = 8;

export function challengeScreen({ now, userId }: Request, challenge: ChallengeView, wanted = 0): Screen {
  const { ranking, own, previousId, endsAt } = challenge;
  const running = endsAt > now();
  const page = pageOf(ranking, ROWS_PER_PAGE, wanted);
  const mine = ranking.find((it) => it.userId === userId);
  const rows = mine && !page.items.includes(mine) ? [...page.items, mine] : page.items;
  return {
    text: lines([
      heading(challenge, running),
      running && !own && say("challenge.terms"),
      ...rows.map((attempt) => attemptLine(attempt, attempt === mine)),
      small(say(ranking.length > 0 ? "challenge.key" : "challenge.nobody")),
      pageNote(page),
    ]),
    rows: [
      pageButtons(page, (to) => control("challenge", challenge, to)),
      [
        running && !own && { label: say("button.attempt"), style: "success", action: control("attempt") },
        own !== null && {
          label: say(isUnderWay(own) ? "button.play-on" : "button.result"),
          style: "primary",
          action: control("panel", own),
        },
        previousId !== null && { label: say("button.earlier-week"), action: control("challenge", { id: previousId }) },
        !running && { label: say("button.this-week"), action: control("challenge") },
      ],
    ],
  };
}

export function challengePost(challenge: ChallengeView): Screen {
  const rows = challenge.ranking.slice(0, ROWS_PER_PAGE).map((attempt) => attemptLine(attempt, false));
  return {
    text: lines([heading(challenge, false), ...rows, small(say("challenge.key"))]),
    rows: [
      [
        { label: say("button.this-week"), style: "primary", action: control("challenge") },
        { label: say("button.ranking"), action: control("challenge", challenge) },
      ],
    ],
  };
}

function heading({ map, endsAt }: ChallengeView, running: boolean): Phrase {
  return dotted([
    spaced(["🎯", bold(say("challenge.title"))]),
    mapName(map),
    say(running ? "challenge.ends" : "challenge.ended", { when: timestamp(endsAt) }),
  ]);
}

function attemptLine({ place, name, margin }: Attempt, own: boolean): Phrase {
  return dotted([
    spaced([say("place", { place }), own ? bold(spaced([name, "◀"])) : name]),
    margin === null ? say("challenge.unfinished") : bold(say("challenge.margin", { margin })),
  ]);
}
