import { count } from "../../../engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../../../engine/numbers.ts";
import type { Agenda, GameView, Proposal } from "../../../games/index.ts";
import { hasChannel } from "../../../games/index.ts";
import { gameTitle } from "../../../text/games.ts";
import { channelLink, timestamp } from "../../../text/mentions.ts";
import { wordMotion } from "../../../text/news.ts";
import { dotted, lines, type Phrase, say, small } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import type { Block, Button } from "../../screen.ts";
import { wordStanding } from "../games.ts";

const MOST_SHOWN = 3;

/** What the person could attend to, the most pressing first: turns, questions, invitations, this channel's game, their private ones. */
export function waitingBlocks(request: Request, { games, questions }: Agenda, lobbies: readonly GameView[]): Block[] {
  const { userId, channelId } = request;
  const shared = games.filter(({ purpose }) => !purpose);
  const turns = shared.filter((game) => game.waitsFor === userId || presenceIn(game) === "away");
  const invitations = shared.filter((game) => presenceIn(game) === "invited");
  const local = [...shared, ...lobbies].filter((game) => game.channelId === channelId);
  const alone = games.filter(({ purpose, status }) => purpose && purpose.kind !== "lesson" && status !== "lobby");
  const others = [...invitations, ...local, ...alone.toReversed()].filter(
    (game, n, all) => ![...turns, ...all.slice(0, n)].some(({ id }) => id === game.id),
  );
  const blocks = [
    ...turns.map((game) => gameBlock(request, game)),
    ...questions.map((question) => questionBlock(request, question)),
    ...others.map((game) => (game.status === "lobby" ? lobbyBlock(request, game) : gameBlock(request, game))),
  ];
  // Someone else's lobby is not among the person's games.
  const strangers = others.filter((game, n) => game.seat === null && turns.length + questions.length + n >= MOST_SHOWN);
  const more = blocks.length - MOST_SHOWN - strangers.length;
  return [...blocks.slice(0, MOST_SHOWN), ...(more > 0 ? [{ text: small(say("start.more", { more })) }] : [])];
}

function gameBlock({ userId }: Request, game: GameView): Block {
  const pressing = game.waitsFor === userId || presenceIn(game) === "away";
  return {
    text: lines([wordStanding(game, userId), wordWhere(game)]),
    button: {
      label: say(pressing ? "button.play" : "button.open"),
      style: pressing ? "success" : undefined,
      action: control("panel", game),
    },
  };
}

function questionBlock({ games }: Request, { id, matchId, motion }: Proposal): Block {
  const game = games.looking.game(matchId);
  return {
    text: lines([say("games.asked", { what: wordMotion(motion) }), wordWhere({ ...game, deadline: null })]),
    button: { label: say("button.answer"), style: "success", action: control("proposal", game, id) },
  };
}

function lobbyBlock({ userId }: Request, game: GameView): Block {
  const presence = presenceIn(game);
  const most = game.terms.seats ?? MOST_SEATS;
  const heading = presence === "invited" ? "start.invited" : presence ? "start.own-lobby" : "start.lobby";
  const nextStep = (): Button | undefined => {
    if (presence === "invited" || (!presence && game.players.length < most))
      return { label: say("button.join"), style: "success", action: control("join", game) };
    if (game.hostId !== userId) return undefined;
    return count(game.players, (player) => player.presence === "seated") >= FEWEST_SEATS
      ? { label: say("button.start"), style: "success", action: control("start", game) }
      : { label: say("button.add-ai"), action: control("opponents", game) };
  };
  return {
    text: lines([dotted([say(heading), say("find.seats", { taken: game.players.length, most })]), wordWhere(game)]),
    button: nextStep(),
  };
}

function wordWhere(game: GameView): Phrase {
  return small(
    dotted([
      gameTitle(game),
      game.purpose ? say("games.private") : hasChannel(game) && channelLink(game.channelId),
      game.deadline !== null && say("due", { when: timestamp(game.deadline) }),
    ]),
  );
}

function presenceIn({ players, seat }: GameView): GameView["players"][number]["presence"] | undefined {
  return seat === null ? undefined : players[seat]?.presence;
}
