import { isHex } from "../../engine/hex.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { Decision, GameRef, PlayerView } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { say, spaced } from "../../text/phrase.ts";
import { type Control, numberIn } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { drawScreen, moneyScreen } from "./asks.ts";
import { withCue } from "./cues.ts";
import { readDraft, readPreference } from "./drafts.ts";
import { siteScreen, sitesScreen } from "./factory.ts";
import { dealScreen, settle } from "./fulfil.ts";
import { handScreen } from "./hand.ts";
import { hintScreen } from "./hint.ts";
import { play, playSimply, takeBack } from "./moves.ts";
import { panelScreen } from "./opening.ts";
import { moreScreen, recapScreen, suppliesScreen, unseenScreen } from "./overviews.ts";
import { padScreen } from "./pad.ts";
import { routeScreen } from "./route.ts";
import { tracksScreen } from "./track.ts";

export type Tap = (request: Request, control: Control) => Screen | Promise<Screen>;
type Args = Control["args"];

/** Whatever goes wrong with a tap, the player lands on the current panel with the reason above it. */
function onPanel(handle: (request: Request, ref: GameRef, args: Args) => Screen | Promise<Screen>): Tap {
  return async (request, { id, version, args }) => {
    try {
      return await handle(request, { id, version }, args);
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      return panelScreen(request, id, spaced(["⚠️", error.phrase]));
    }
  };
}

function look(show: (request: Request, player: PlayerView, args: Args) => Screen | Promise<Screen>): Tap {
  return onPanel(async (request, ref, args) => {
    const player = request.games.sit(ref);
    return withCue(await show(request, player, args), player);
  });
}

function move(decide: (player: PlayerView, args: Args) => Decision): Tap {
  return onPanel((request, ref, args) => {
    const player = request.games.prepareMove(ref);
    return play(request, player, decide(player, args));
  });
}

/** For a screen that holds at any version of the game. */
function overview(show: (request: Request, player: PlayerView, args: Args) => Screen): Tap {
  return (request, { id, args }) => show(request, request.games.sit({ id }), args);
}

function simply(action: "draw" | "money" | "skip"): Tap {
  return onPanel((request, ref) => playSimply(request, request.games.prepareMove(ref), action));
}

function cityIn({ view }: PlayerView, arg: string | undefined): Hex | undefined {
  return arg && isHex(arg) && view.tiles[arg] ? arg : undefined;
}

export const PANEL_TAPS = {
  panel: (request, { id }) => panelScreen(request, id),
  hand: overview((_, player, [page, seat]) => handScreen(player, numberIn(page), numberIn(seat, player.view.seat))),
  contracts: overview((_, player) => handScreen(player)),
  more: overview(moreScreen),
  goods: overview((_, player) => suppliesScreen(player)),
  unseen: overview((request, player, [page]) => unseenScreen(request, player, numberIn(page))),
  recap: overview((_, player, [page]) => recapScreen(player, numberIn(page))),
  tracks: look((request, player, [page, from]) => tracksScreen(request, player, numberIn(page), cityIn(player, from))),
  route: look((request, player, [city, preference, from, draft, page]) => {
    const to = cityIn(player, city);
    if (!to) throw new Denial(say("reply.unknown"));
    const wanted = { to, preference: readPreference(preference), from: cityIn(player, from), draft: readDraft(draft) };
    return routeScreen(request, player, wanted, numberIn(page));
  }),
  pad: look((request, player, [draft, city, hex, mode, page]) =>
    padScreen(request, player, { draft: readDraft(draft), city, hex, swapping: mode === "swap", page: numberIn(page) }),
  ),
  sites: look((request, player, [page]) => sitesScreen(request, player, numberIn(page))),
  site: look((_, player, [city]) => siteScreen(player, cityIn(player, city) ?? "?")),
  deal: look((request, player, [id, picks = "", page]) =>
    dealScreen(request, player, { contractId: numberIn(id), picks }, numberIn(page)),
  ),
  ask: look((_, player, [action]) => (action === "draw" ? drawScreen(player) : moneyScreen(player))),
  hint: look(hintScreen),

  lay: move((player, [draft, city, preference]) => {
    const to = cityIn(player, city);
    const heading = to === undefined ? undefined : { to, preference: readPreference(preference) };
    return { order: { seat: player.view.seat, do: "track", steps: readDraft(draft) }, heading };
  }),
  build: move((player, [city, extra]) => ({
    order: {
      seat: player.view.seat,
      do: "factory",
      city: cityIn(player, city) ?? "?",
      extra: numberIn(extra) || undefined,
    },
  })),
  deliver: move((player, [id, picks = ""]) => {
    const { contract, deliveries } = settle(player, { contractId: numberIn(id), picks });
    return { order: { seat: player.view.seat, do: "fulfil", contract: contract.id, goods: deliveries } };
  }),
  draw: simply("draw"),
  money: simply("money"),
  skip: simply("skip"),
  undo: onPanel(takeBack),
} satisfies Record<string, Tap>;
