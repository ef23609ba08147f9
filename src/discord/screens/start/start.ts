import type { Agenda, GameView, OpenTables } from "../../../games/index.ts";
import { gameTitle } from "../../../text/games.ts";
import { lines, say, small } from "../../../text/phrase.ts";
import { DAY } from "../../../util/durations.ts";
import { control } from "../../controls.ts";
import { missingFrom } from "../../permissions.ts";
import type { Request } from "../../request.ts";
import type { Block, Screen } from "../../screen.ts";
import { illustration } from "../lessons.ts";
import { offersBlock } from "../maps/offers.ts";
import { puzzleBlock } from "../puzzles.ts";
import { watchButton } from "../watch.ts";
import { aiBlock, learnBlock, opponentMenu } from "./alone.ts";
import { friendsBlock } from "./friends.ts";
import { waitingBlocks } from "./waiting.ts";

const REVIEW_OFFERED_FOR = 2 * DAY;

/** What `/play` shows: what waits for the person, then every way into a game. */
export function startScreen(request: Request): Screen {
  const { games, permissions } = request;
  const agenda = games.looking.agenda();
  const tables = games.finding.openTables();
  const past = games.looking.history({ page: 0, pageSize: 3 }).games;
  const played = past.some(({ game }) => game.purpose?.kind !== "lesson");
  const waiting = waitingBlocks(request, agenda, tables.lobbies);
  const isNew =
    past.length === 0 && agenda.games.length === 0 && games.puzzles.days().days.every(({ tries }) => tries === 0);
  const showsPicture = isNew && waiting.length === 0 && missingFrom(permissions, ["AttachFiles"]).length === 0;
  return {
    text: lines([say("start.title"), isNew ? say("start.pitch") : waiting.length === 0 && small(say("start.nothing"))]),
    pictures: showsPicture ? illustration("fulfil") : [],
    blocks: [
      ...waiting,
      offersBlock(request),
      reviewBlock(request, past[0]?.game),
      learnBlock(agenda, isNew),
      !isNew && puzzleBlock(request),
      aiBlock(agenda, played ? "normal" : "easy"),
      friendsBlock(request),
      findBlock(tables),
    ],
    rows: [
      opponentMenu(agenda),
      [
        hasGames(agenda) && { label: say("button.my-games"), action: control("games") },
        isNew && { label: say("button.puzzle"), action: control("puzzle") },
        watchButton(),
        { label: say("button.help"), action: control("help") },
        !isNew && { label: say("button.settings"), action: control("settings") },
      ],
    ],
  };
}

/** For a game that has only just ended. */
function reviewBlock({ now }: Request, game: GameView | undefined): Block | false {
  if (!game?.may.review || now() - (game.endedAt ?? 0) > REVIEW_OFFERED_FOR) return false;
  return {
    text: lines([say("start.review"), small(gameTitle(game))]),
    button: { label: say("button.review"), action: control("review", game) },
    dropOrder: 2,
  };
}

function hasGames({ games, questions }: Agenda): boolean {
  return games.length + questions.length > 0;
}

function findBlock({ lobbies, own }: OpenTables): Block {
  const outlook = own ? say("start.find-queued") : say("start.find-tables", { tables: lobbies.length });
  return {
    text: lines([say("start.find"), small(outlook)]),
    button: { label: say("button.find"), action: control("find") },
  };
}
