import type { GameView } from "../../games/index.ts";
import type { Picture } from "../../render/picture.ts";
import { boardSeen, momentsSeen, replaySeen, standingsSeen } from "../../render/visits.ts";
import type { Form, ShareView, Subject } from "../../sharing/index.ts";
import { Denial } from "../../text/denial.ts";
import { mention } from "../../text/mentions.ts";
import { allOf, bold, lines, type Phrase, say, small } from "../../text/phrase.ts";
import { type Control, control, numberIn } from "../controls.ts";
import type { Doors } from "../doors.ts";
import { unlessRefused } from "../doors.ts";
import type { Request } from "../request.ts";
import type { Button, Screen } from "../screen.ts";

/** What is to be shared: with `turn`, the game as it stood after that one. */
export interface Sharable extends Subject {
  readonly turn?: number;
}

type Intent = "share" | "make-share" | "share-replay" | "unshare";

/** Enough of a token to tell it from a later one. */
const STAMP = 6;

function shareControl(intent: Intent, { kind, id, turn }: Sharable, token?: string | null): Control {
  return control(intent, { id }, kind, turn, token?.slice(0, STAMP));
}

/** A button that stood beside one link withdraws no other. */
export function withdrawScreen({ sharing }: Request, tapped: Control): Screen {
  const [sharable, stamp] = [sharableIn(tapped), tapped.args[2]];
  const view = unlessRefused(() => sharing.view(sharable, "link"));
  if (stamp && view?.token?.startsWith(stamp) === false) throw new Denial(say("share.superseded"));
  sharing.withdraw(sharable);
  return { text: lines([say("share.withdrawn"), view?.isShownWithin && say("share.within")]) };
}

export function sharableIn({ id, args: [kind, turn] }: Control): Sharable {
  return {
    kind: kind === "tournament" || kind === "league" ? kind : "game",
    id,
    turn: turn ? numberIn(turn) : undefined,
  };
}

/** Only where the server has turned sharing on. */
export function shareButton({ games }: Doors, sharable: Sharable): Button | false {
  const label = say(sharable.turn === undefined ? "button.share" : "button.share-turn");
  return games.servers.serverSettings().sharing && { label, action: shareControl("share", sharable) };
}

export function shareGameButton(doors: Doors, { id, purpose, sealedUntil }: GameView, turn?: number): Button | false {
  const isSharable = !purpose || purpose.kind === "game" || (purpose.kind === "challenge" && sealedUntil === null);
  return isSharable && shareButton(doors, { kind: "game", id, turn });
}

function formFor({ touchBoard }: Request): Form {
  return touchBoard?.isLasting() ? "link" : "picture";
}

export function makeShareScreen(request: Request, sharable: Sharable): Screen {
  return shareScreen(request, sharable, request.sharing.share(sharable, formFor(request)));
}

/** For a link that has been pasted. */
export function withdrawLinkScreen({ sharing }: Request, link: string): Screen {
  sharing.withdrawLink(/[\da-f]{32}/.exec(link)?.[0] ?? "");
  return { text: say("share.withdrawn") };
}

/** Says what would leave the server, before anything does. After that, it has the link. */
export function shareScreen(
  request: Request,
  sharable: Sharable,
  view = request.sharing.view(sharable, formFor(request)),
): Screen {
  const { status, awaited, mayShare, mayWithdraw, name } = view;
  const withdraw: Button | false = mayWithdraw && {
    label: say("button.unshare"),
    style: "danger",
    action: shareControl("unshare", sharable, view.token),
  };
  const turns = sharable.kind === "game" ? request.games.looking.game(sharable.id).turn : 0;
  if ((sharable.turn ?? 0) > turns || (sharable.turn ?? 0) < 0) throw new Denial(say("share.no-turn", { turns }));
  if (status === "suspended") return { text: say("share.suspended"), rows: [[withdraw]] };
  if (status === "shared") return sharedScreen(request, sharable, view, withdraw);
  const others = awaited.filter((userId) => userId !== request.userId);
  const hasLinks = formFor(request) === "link";
  const make = (label: Phrase): Button => ({ label, style: "primary", action: shareControl("make-share", sharable) });
  if (status === "asked") {
    return {
      text: lines([say("share.waiting", { who: allOf(awaited.map(mention)) }), small(say("share.names"))]),
      rows: [[awaited.includes(request.userId) && agreeButton(sharable.id), withdraw]],
    };
  }
  if (!mayShare) return { text: say(view.isShownWithin ? "share.within" : "share.unshared") };
  return {
    text: lines([
      say(hasLinks ? `share.offer-${name === null ? "game" : "competition"}` : "share.offer-picture"),
      name !== null && say("share.name-leaves", { name: bold(name) }),
      say(name === null ? "share.names" : "share.numbers"),
      others.length > 0 && say("share.must-agree", { who: allOf(others.map(mention)) }),
    ]),
    rows: [[make(say(others.length > 0 ? "button.ask-them" : hasLinks ? "button.make-link" : "button.make-picture"))]],
  };
}

function sharedScreen(
  request: Request,
  sharable: Sharable,
  { token, kind }: ShareView,
  withdraw: Button | false,
): Screen {
  const visit = request.sharing.asVisitorsSee(sharable);
  const { turn } = sharable;
  const moments = visit.kind === "game" ? momentsSeen(visit.spectacle) : [];
  if (turn !== undefined && !moments[turn])
    throw new Denial(say("share.no-turn", { turns: Math.max(0, moments.length - 1) }));
  const link = token === null ? undefined : request.touchBoard?.shareLink(kind, token, turn);
  const picture: Picture =
    visit.kind === "game" ? boardSeen(visit.spectacle, moments[turn ?? -1]) : standingsSeen(visit.overview);
  const isRunning = visit.kind === "game" && visit.spectacle.conclusion === null;
  return {
    text: link
      ? lines([{ url: link }, small(say(turn === undefined ? "share.link" : "share.link-turn"))])
      : say("share.picture"),
    pictures: [picture],
    rows: [
      [
        link !== undefined && { label: say("button.open"), action: link },
        isRunning &&
          link !== undefined &&
          turn === undefined &&
          shareButton(request, { ...sharable, turn: moments.length - 1 }),
        moments.length > 1 && {
          label: say("button.animate"),
          emoji: "🎞️",
          action: shareControl("share-replay", sharable),
        },
        link !== undefined && withdraw,
      ],
    ],
  };
}

export function sharedReplayScreen(request: Request, sharable: Sharable): Screen {
  const visit = request.sharing.asVisitorsSee(sharable);
  return {
    text: say("share.replay"),
    pictures: visit.kind === "game" ? [replaySeen(visit.spectacle)] : [],
    rows: [[{ label: say("button.back"), action: shareControl("share", sharable) }]],
  };
}

function agreeButton(id: number): Button {
  return { label: say("button.agree"), style: "success", action: control("agree-to-share", { id }) };
}

/** For the channel of a game that not all of the server can see. */
export function shareRequestPost(id: number, by: string, awaited: readonly string[]): Screen {
  return {
    text: lines([
      say("share.request", { by: mention(by), who: allOf(awaited.map(mention)) }),
      small(say("share.names")),
    ]),
    rows: [[agreeButton(id), { label: say("button.refuse"), action: shareControl("unshare", { kind: "game", id }) }]],
  };
}
