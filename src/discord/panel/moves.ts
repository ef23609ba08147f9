import { isSolo } from "../../engine/rules.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { Decision, GameRef, GameView, PlayerView, Report } from "../../games/index.ts";
import { changedBy, citiesIn } from "../../render/picture.ts";
import { Denial } from "../../text/denial.ts";
import { wordEvent } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { channelLink } from "../../text/mentions.ts";
import { contractName, seatName } from "../../text/names.ts";
import type { Phrase, Text } from "../../text/phrase.ts";
import { allOf, bold, lines, say, small } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { reasonFor } from "../doors.ts";
import type { Request } from "../request.ts";
import { gameHere } from "../request.ts";
import type { Screen } from "../screen.ts";
import { channelUrl, withNote } from "../screen.ts";
import { touchBoardButton } from "./buttons.ts";
import { suggestionScreen } from "./hint.ts";
import { homeScreen } from "./home.ts";
import { panelScreen } from "./opening.ts";
import { cropOf } from "./pictures.ts";
import { tipBlock } from "./tips.ts";

/** Makes a move and shows what follows. It is made only if the game is still as `player` saw it. */
export function play(request: Request, before: PlayerView, decision: Decision, remark?: Text | false): Screen {
  const { games } = request;
  const { id } = before.game;
  const report = games.play.act(before.game, decision);
  const { game, position } = games.looking.board(id);
  const player = game.status === "playing" && game.seat !== null ? games.play.watch(id) : undefined;
  const hand = player?.companies.find(({ seat }) => seat === before.view.seat)?.hand ?? [];
  const drawn = hand.filter((card) => report.drawn.includes(card.id)).map(contractName);
  // In solo the screen below the report is already another company's.
  const who = isSolo(game) ? seatName(castOf(game), before.view.seat) : undefined;
  const news = lines([
    ...wordReport(before, report, who),
    remark,
    report.cameBack && small(say("away.ended-by-move")),
    drawn.length > 0 &&
      (who ? say("panel.company-drew", { who, cards: allOf(drawn) }) : say("panel.drew", { cards: allOf(drawn) })),
    !isSolo(game) &&
      !position.over &&
      isLastRound(position) &&
      !isLastRound(before.view) &&
      bold(say("panel.began-last-round")),
  ]);
  // The rivals' plans may have brought the turn straight back.
  const again = report.turnEnded && !isSolo(game) && bold(say("plan.straight-back"));
  if (player?.onTurn) return suggestionScreen(request, player, lines([news, again]));
  if (game.purpose) return panelScreen(request, id, !position.over && news);
  const changed = changedBy(report.events);
  const named = citiesIn(report.events).length > 0;
  const last = !player ? "panel.game-over" : isLastRound(position) ? "panel.last-turn-over" : "panel.turn-over";
  return {
    ...withNote(doneScreen(request, game, say(last), Boolean(player?.plan)), news),
    pictures: named ? [cropOf(position, changed, { changed })] : [],
  };
}

/** The mover's view of this channel's game, for a typed move. Someone who has a turn to wait for is told of plans. */
export function moverHere(request: Request): PlayerView {
  const { id, seat, status } = gameHere(request);
  try {
    return request.games.play.prepareMove({ id });
  } catch (error) {
    const reason = reasonFor(error);
    const mayPlan = seat !== null && status === "playing" && request.games.play.watch(id).plan;
    throw mayPlan ? new Denial(lines([reason, small(say("plan.instead"))])) : error;
  }
}

export function playSimply(request: Request, player: PlayerView, action: "draw" | "money" | "skip"): Screen {
  return play(request, player, { order: { seat: player.view.seat, do: action } });
}

export function takeBack(request: Request, ref: GameRef): Screen {
  const event = request.games.play.undo(ref);
  const player = request.games.play.watch(ref.id);
  return homeScreen(request, player, say("panel.undone", { deed: wordEvent(event, castOf(player.game)) }));
}

function wordReport({ game }: PlayerView, { events }: Report, who: Phrase | undefined): Phrase[] {
  return events.map((event, n) => {
    if (event.did === "skip" && n > 0)
      return small(say("panel.bonus-unusable", { bonus: say(`bonus.${event.bonus}`) }));
    const deed = wordEvent(event, castOf(game));
    return who ? say("panel.company-did", { who, deed }) : say("panel.did", { deed });
  });
}

function doneScreen(request: Request, game: GameView, outlook: Phrase, mayPlan: boolean): Screen {
  const { games } = request;
  const advice = !games.people.personalSettings().quiet && tipBlock(request, game, "settings");
  const next = games.looking.agenda().waiting.find(({ id }) => id !== game.id);
  return {
    text: lines([outlook, next && say("panel.next-game", { where: channelLink(next.channelId) })]),
    blocks: [advice],
    rows: [
      [
        next && { label: say("button.next-game"), style: "primary", action: control("panel", next) },
        next && { label: say("button.go-there"), action: channelUrl(next) },
        mayPlan && { label: say("button.plan"), action: control("plan", game) },
        touchBoardButton(request, game),
        advice && { label: say("button.settings"), action: control("settings") },
      ],
    ],
  };
}
