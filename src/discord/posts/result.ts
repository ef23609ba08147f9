import { must, sum } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { scoresOf } from "../../engine/score.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { GameView, ResultView } from "../../games/index.ts";
import type { Picture } from "../../render/picture.ts";
import { wordConclusion } from "../../text/conclusions.ts";
import { addressOf } from "../../text/games.ts";
import { seatIcon } from "../../text/icons.ts";
import type { Language } from "../../text/languages.ts";
import { wordReason } from "../../text/margin.ts";
import { mapName } from "../../text/names.ts";
import { bold, dotted, heading, joined, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Doors } from "../doors.ts";
import { firstThatFits } from "../fit.ts";
import type { Row, Screen } from "../screen.ts";
import { reviewButton } from "../screens/result.ts";
import { pointsChart, recordButtons } from "../screens/scores.ts";
import { shareGameButton } from "../screens/sharing.ts";
import { LONGEST_NAME, shortName } from "./summary.ts";
import { eventsOf, postPicture } from "./turn.ts";

interface Verdict {
  readonly headline: Phrase;
  readonly details: readonly (Phrase | false)[];
}

/** Who won and why, then everyone's place over the final board. The scores' parts and the last moves are a tap away. */
export function resultPost(doors: Doors, game: GameView, from: number, language: Language): Screen {
  const result = doors.games.looking.result(game.id);
  const board = {
    ...postPicture(result, eventsOf(doors, game, from)),
    winners: isSolo(game) ? [] : result.placing.winners,
  };
  const { headline, details } = isSolo(game) ? soloVerdict(result) : verdict(result);
  const post = (picture: Picture, type: (line: Phrase) => Phrase, rows: readonly Row[]): Screen => ({
    text: lines([heading(headline), ...details.map((line) => line && type(line))]),
    pictures: [picture],
    rows,
  });
  const rows = resultButtons(doors, game);
  const versions = [
    post(board, (line) => line, rows),
    post(board, small, rows),
    // The scores have the second row of buttons too, and the chart is the lower picture.
    post(board, small, rows.slice(0, 1)),
    post(pointsChart(doors, game), small, rows.slice(0, 1)),
  ];
  return firstThatFits(versions, { language, people: game.players });
}

function resultButtons(doors: Doors, game: GameView): Row[] {
  return [
    [
      game.selfGoverned && {
        label: say("button.rematch"),
        emoji: "🔁",
        style: "primary",
        action: control("rematch", game),
      },
      { label: say("button.scores"), action: control("scores", game) },
      reviewButton(game),
    ],
    [...recordButtons(game), shareGameButton(doors, game)],
  ];
}

function verdict(result: ResultView): Verdict {
  const { game, placing, position, results } = result;
  const conclusion = must(result.conclusion);
  const { headline } = wordConclusion(conclusion, (seat) =>
    must(game.players[seat]).name.length > LONGEST_NAME ? shortName(game, seat) : addressOf(game, seat),
  );
  const placeOf = (seat: Seat): number => must(placing.seats[seat]).place;
  const ranking = [...game.players.keys()].toSorted((a, b) => placeOf(a) - placeOf(b));
  const rated = results.some(({ ratingAfter }) => ratingAfter !== null);
  const won = placing.winners.length > 0;
  return {
    headline: won ? joined(["🏆 ", headline, "!"], "") : headline,
    details: [
      wordReason(conclusion, position),
      ...ranking.map((seat, n) => placeLine(result, seat, n === 0)),
      rated && won && placing.unearned && say("post.unearned"),
    ],
  };
}

/** It mentions the player, which is what notifies them. Only the first line says what its last figures are. */
function placeLine({ game, placing, position, results }: ResultView, seat: Seat, first: boolean): Phrase {
  const { place, forfeit } = must(placing.seats[seat]);
  const ratings = results.flatMap(({ seat: held, name, ratingBefore, ratingAfter }) => {
    if (held !== seat || name === "" || ratingBefore === null || ratingAfter === null) return [];
    const rating = say("post.rating", { rating: ratingAfter, change: ratingAfter - ratingBefore });
    // Whoever handed the seat over is rated too.
    return [spaced([name !== game.players[seat]?.name && name, first && say("post.rating-word"), rating])];
  });
  return dotted([
    spaced([say("place", { place }), seatIcon(seat), addressOf(game, seat)]),
    bold(say("points", { points: must(scoresOf(position)[seat]).total })),
    forfeit && say("score.forfeit"),
    ...ratings,
  ]);
}

function soloVerdict({ position, earlierBest: best }: ResultView): Verdict {
  const scores = scoresOf(position);
  const points = sum(scores, ({ total }) => total);
  const isBest = best === null || points > best;
  return {
    headline: isBest
      ? say("post.solo-best", { points, map: mapName(position.map) })
      : say("post.solo-result", { points }),
    details: [
      best !== null && say(isBest ? "post.solo-beaten" : "post.solo-record", { best }),
      dotted(scores.map(({ total }, seat) => spaced([seatIcon(seat), total]))),
    ],
  };
}
