import type { Decision, GameRef, PlayerView } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { say, spaced } from "../../text/phrase.ts";
import type { MoveIntent } from "../controls.ts";
import { type Control, MOVES, numberIn } from "../controls.ts";
import { reasonFor } from "../doors.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { withCue } from "./cues.ts";
import { cityIn, dealIn, decisionIn, padIn, routeIn, siteIn } from "./drafts/controls.ts";
import { siteScreen, sitesScreen } from "./drafts/factory.ts";
import { dealScreen } from "./drafts/fulfil.ts";
import { padScreen } from "./drafts/pad.ts";
import { tracksScreen } from "./drafts/routes.ts";
import { drawScreen, moneyScreen } from "./drafts/simple.ts";
import { routeScreen } from "./drafts/track.ts";
import { handScreen } from "./hand.ts";
import { hintScreen } from "./hint.ts";
import { play, takeBack } from "./moves.ts";
import { noteScreen } from "./note.ts";
import { panelScreen } from "./opening.ts";
import { moreScreen, recapScreen, suppliesScreen, unseenScreen } from "./overviews.ts";
import { planScreen } from "./plan.ts";
import { aheadOf } from "./turn.ts";

export type Tap = (request: Request, control: Control) => Screen | Promise<Screen>;
type Args = Control["args"];

/** Whatever goes wrong with a tap, the player lands on the current panel with the reason above it. */
function onPanel(handle: (request: Request, ref: GameRef, args: Args) => Screen | Promise<Screen>): Tap {
  return async (request, { id, version, args }) => {
    try {
      return await handle(request, { id, version }, args);
    } catch (error) {
      return panelScreen(request, id, spaced(["⚠️", reasonFor(error)]));
    }
  };
}

function look(show: (request: Request, player: PlayerView, args: Args) => Screen | Promise<Screen>): Tap {
  return onPanel(async (request, ref, args) => {
    const player = aheadOf(request.games.play.sit(ref));
    return withCue(await show(request, player, args), player);
  });
}

function move(intent: MoveIntent): Tap {
  return onPanel((request, ref, args) => {
    const player = request.games.play.prepareMove(ref);
    return play(request, player, decisionIn(player, intent, args));
  });
}

/** Its control's version is the plan's stamp, so a stale tap changes nothing here either. */
function replan(change: (player: PlayerView, steps: readonly Decision[], args: Args) => readonly Decision[]): Tap {
  return onPanel((request, ref, args) => {
    const { games } = request;
    const player = games.play.sit({ id: ref.id });
    if (!player.plan) throw new Denial(say(player.onTurn ? "plan.on-turn" : "plan.no-turn"));
    if (player.plan.stamp !== ref.version) throw new Denial(say("panel.stale"));
    games.plans.savePlan(ref, change(player, player.plan.steps, args));
    return planScreen(games.play.watch(ref.id));
  });
}

/** For a screen that holds at any version of the game. */
function overview(show: (request: Request, player: PlayerView, args: Args) => Screen): Tap {
  return (request, { id, args }) => show(request, request.games.play.sit({ id }), args);
}

export const PANEL_TAPS = {
  panel: (request, { id }) => panelScreen(request, id),
  hand: overview((_, player, [page, seat]) => handScreen(player, numberIn(page), numberIn(seat, player.view.seat))),
  contracts: overview((_, player) => handScreen(player)),
  more: overview(moreScreen),
  goods: overview((_, player) => suppliesScreen(player)),
  unseen: overview((_, player, [page]) => unseenScreen(player, numberIn(page))),
  recap: overview((_, player, [page]) => recapScreen(player, numberIn(page))),
  tracks: look((request, player, [page, from]) => tracksScreen(request, player, numberIn(page), cityIn(player, from))),
  route: look((request, player, args) => routeScreen(request, player, routeIn(player, args), numberIn(args[4]))),
  pad: look((request, player, args) => padScreen(request, player, padIn(player, args), numberIn(args[4]))),
  sites: look((request, player, [page]) => sitesScreen(request, player, numberIn(page))),
  site: look((_, player, args) => siteScreen(player, siteIn(player, args))),
  deal: look((request, player, args) => dealScreen(request, player, dealIn(player, args), numberIn(args[2]))),
  ask: look((_, player, [action]) => (action === "draw" ? drawScreen(player) : moneyScreen(player))),
  hint: look(hintScreen),

  lay: move("lay"),
  build: move("build"),
  deliver: move("deliver"),
  draw: move("draw"),
  money: move("money"),
  skip: move("skip"),
  plan: (request, { id }) => {
    const player = request.games.play.sit({ id });
    return player.plan ? planScreen(player) : panelScreen(request, id);
  },
  save: replan((player, steps, [intent, ...args]) => {
    const known = MOVES.find((it) => it === intent);
    if (!known || known === "undo") throw new Denial(say("reply.unknown"));
    return [...steps, decisionIn(aheadOf(player), known, args)];
  }),
  unplan: replan((_, steps, [kept]) => steps.slice(0, numberIn(kept))),
  note: overview((_, player) => noteScreen(player)),
  "save-note": (request, { id, args: [text = ""] }) => {
    request.games.plans.saveNote(id, text);
    return panelScreen(request, id);
  },
  undo: onPanel(takeBack),
} satisfies Record<string, Tap>;
