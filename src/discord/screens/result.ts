import type { GameView } from "../../games/index.ts";
import type { Picture } from "../../render/picture.ts";
import { wordConclusion } from "../../text/conclusions.ts";
import { castOf, gameTitle } from "../../text/games.ts";
import { wordReason } from "../../text/margin.ts";
import { timestamp } from "../../text/mentions.ts";
import { seatName } from "../../text/names.ts";
import { bold, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { touchBoardButton } from "../panel/buttons.ts";
import { cropOf } from "../panel/pictures.ts";
import type { Request } from "../request.ts";
import type { Button, Screen } from "../screen.ts";
import { triedScreen } from "./puzzles.ts";
import { pointsChart, recordButtons, scoreLines } from "./scores.ts";
import { shareGameButton } from "./sharing.ts";

/** More scores than this fill a phone by themselves. */
const MOST_SEATS_WITH_PICTURE = 3;

/** A finished game, for one reader: how a private game ends, and how any other is looked up. */
export function resultScreen(request: Request, { id }: GameView): Screen {
  const { games } = request;
  const result = games.looking.result(id);
  const { game, position, placing } = result;
  const { purpose, sealedUntil } = game;
  if (purpose?.kind === "puzzle") return triedScreen(request, game, purpose.date);
  const cast = castOf(game);

  const lesson = purpose?.kind === "lesson";
  const ending = result.conclusion && wordConclusion(result.conclusion, (seat) => seatName(cast, seat));
  const reason = result.conclusion && wordReason(result.conclusion, position);
  const picture = (): Picture =>
    game.may.record && !lesson
      ? pointsChart(request, game)
      : cropOf(
          position,
          position.links.flatMap(({ from, to }) => [from, to]),
        );
  return {
    text: lines([
      dotted([bold(gameTitle(game)), say(placing.ending === "played" ? "board.over" : "result.stopped")]),
      ending &&
        result.conclusion?.kind !== "solo" &&
        spaced([placing.winners.length > 0 && "🏆", bold(ending.headline)]),
      reason && small(reason),
      scoreLines(result),
      lesson && placing.ending === "played" && spaced(["🎓", bold(say("lesson.scoring"))]),
      lesson && small(say("lesson.real-end", { contracts: game.rules.contractsToEnd })),
      sealedUntil !== null && small(say("challenge.sealed", { when: timestamp(sealedUntil) })),
    ]),
    pictures: cast.names.length <= MOST_SEATS_WITH_PICTURE ? [picture()] : [],
    rows: [
      [
        purpose?.kind === "game" && { label: say("button.again"), emoji: "🔁", action: control("private", game) },
        purpose?.kind === "trial" && {
          label: say("button.first-review"),
          action: control("review", { id: purpose.of }),
        },
        lesson && { label: say("button.real-game"), style: "primary", action: control("private") },
        lesson && { label: say("button.learn"), action: control("help") },
        purpose?.kind === "challenge" && {
          label: say("button.ranking"),
          style: "primary",
          action: control("challenge", { id: purpose.challengeId }),
        },
        !lesson && { label: say("button.zoom"), action: control("zoom", game, "all") },
        !lesson && touchBoardButton(request, game, say("button.board")),
      ],
      !lesson &&
        [reviewButton(game), ...recordButtons(game), shareGameButton(request, game)].map(
          (it) => it && { ...it, disabled: !game.may.record },
        ),
    ],
  };
}

export function reviewButton(game: GameView): Button | false {
  return (
    (game.may.review || game.sealedUntil !== null) && { label: say("button.review"), action: control("review", game) }
  );
}
