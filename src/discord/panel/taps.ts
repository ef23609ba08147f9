import { isHex } from "../../engine/hex.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/sitting.ts";
import type { Decision } from "../../games/turns.ts";
import { Denial } from "../../text/denial.ts";
import { say, spaced } from "../../text/phrase.ts";
import { type Control, numberIn } from "../controls.ts";
import { gameWithId, type Request, sitAt } from "../request.ts";
import { type Screen, withNote } from "../screen.ts";
import { readDraft, readPreference } from "./drafts.ts";
import { siteScreen, sitesScreen } from "./factory.ts";
import { contractsScreen, dealScreen, settle } from "./fulfil.ts";
import { handScreen } from "./hand.ts";
import { hintScreen } from "./hint.ts";
import { homeScreen } from "./home.ts";
import { askScreen, play, takeBack } from "./moves.ts";
import { padScreen } from "./pad.ts";
import { routeScreen } from "./route.ts";
import { tracksScreen } from "./track.ts";

export type Tap = (request: Request, control: Control) => Screen | Promise<Screen>;
type Args = Control["args"];

/** Whatever goes wrong with a tap, the player lands on the current panel with the reason above it. */
function onPanel(handle: (request: Request, player: PlayerView, control: Control) => Screen | Promise<Screen>): Tap {
  return async (request, control) => {
    const player = sitAt(request, gameWithId(request, control.id));
    try {
      return await handle(request, player, control);
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      return withNote(
        homeScreen(request, sitAt(request, gameWithId(request, control.id))),
        spaced(["⚠️", error.phrase]),
      );
    }
  };
}

/** Off turn, the mover's actions raise the version without changing what is seen, so planning goes on undisturbed. */
function look(show: (request: Request, player: PlayerView, args: Args) => Screen | Promise<Screen>): Tap {
  return onPanel((request, player, { version, args }) => {
    if (player.onTurn && version !== player.match.version) throw new Denial(say("panel.stale"));
    return show(request, player, args);
  });
}

function move(decide: (player: PlayerView, args: Args) => Decision): Tap {
  return onPanel((request, { match }, { version, args }) =>
    play(request, match, (player) => decide(player, args), version),
  );
}

const simply = (action: "draw" | "money" | "skip"): Tap =>
  move(({ view }) => ({ order: { seat: view.seat, do: action } }));

function cityIn({ view }: PlayerView, arg: string | undefined): Hex | undefined {
  return arg && isHex(arg) && view.tiles[arg] ? arg : undefined;
}

export const PANEL_TAPS = {
  panel: onPanel((request, player, { args: [page] }) => homeScreen(request, player, numberIn(page))),
  hand: onPanel((_, player, { args: [page] }) => handScreen(player, numberIn(page))),
  tracks: look((request, player, [page]) => tracksScreen(request, player, numberIn(page))),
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
  contracts: look((_, player, [page]) => contractsScreen(player, numberIn(page))),
  deal: look((request, player, [id, picks = "", page]) =>
    dealScreen(request, player, { contractId: numberIn(id), picks }, numberIn(page)),
  ),
  ask: look((_, player, [action]) => askScreen(player, action === "draw" ? "draw" : "money")),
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
  undo: onPanel((request, { match }, { version }) => takeBack(request, match, version)),
} satisfies Record<string, Tap>;
