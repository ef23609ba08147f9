import { range } from "../../../engine/lists.ts";
import type { PastGame } from "../../../games/index.ts";
import { gameTitle } from "../../../text/games.ts";
import { mention, timestamp } from "../../../text/mentions.ts";
import type { Phrase } from "../../../text/phrase.ts";
import { bold, dotted, lines, say, small } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import type { Screen } from "../../screen.ts";
import { pageButtons, pageNote, pageOf } from "../../screen.ts";

const GAMES_PER_PAGE = 5;

/** The reader's finished games: all of them under a graph of their rating, or those with one rival under the tally. */
export function historyScreen({ games, name }: Request, wanted: number, rivalId?: string): Screen {
  const history = games.looking.history({ rivalId, page: wanted, pageSize: GAMES_PER_PAGE });
  const { rivalry, ratings, total } = history;
  const page = pageOf(range(total), GAMES_PER_PAGE, wanted);
  const heading =
    rivalId && rivalry
      ? say("history.rivalry", {
          who: mention(rivalId),
          ...rivalry,
          level: rivalry.games - rivalry.ahead - rivalry.behind,
        })
      : say("history.title", { games: total });
  const entries = history.games.map((past) => ({
    label: gameTitle(past.game),
    details: wordOutcome(past),
    action: control("result", past.game),
  }));
  const rows = history.games.map((past) =>
    lines([
      dotted([bold(gameTitle(past.game)), past.game.endedAt !== null && timestamp(past.game.endedAt)]),
      small(dotted([wordOutcome(past), past.game.purpose && say("games.private")])),
    ]),
  );
  const graphed = !rivalId && ratings.length > 0;
  return {
    text: lines([heading, ...rows, pageNote(page)]),
    pictures: graphed ? [{ kind: "chart", subject: "rating", names: [name], points: ratings.map((it) => [it]) }] : [],
    rows: [
      { placeholder: say("history.open"), entries },
      pageButtons(page, (to) => control("history", null, to, rivalId)),
    ],
  };
}

function wordOutcome({ game, place, score, ratingChange }: PastGame): Phrase {
  return dotted([
    place === null ? say("mode.solo") : say("history.place", { place, seats: game.players.length }),
    score === null ? say("score.forfeit") : say("points", { points: score }),
    ratingChange !== null && say("history.rating", { change: ratingChange }),
  ]);
}
