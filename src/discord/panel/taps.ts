import { isHex } from "../../engine/hex.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { Sitting } from "../../games/sitting.ts";
import type { Decision } from "../../games/turns.ts";
import { Denial } from "../../text/denial.ts";
import { say, spaced } from "../../text/phrase.ts";
import { type Control, numberIn } from "../controls.ts";
import { type Screen, withNote } from "../screen.ts";
import { gameWithId, sitAt, type Visit } from "../visit.ts";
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

export type Tap = (visit: Visit, control: Control) => Screen | Promise<Screen>;
type Args = Control["args"];

/** Whatever goes wrong with a tap, the player lands on the current panel with the reason above it. */
function onPanel(handle: (visit: Visit, sitting: Sitting, control: Control) => Screen | Promise<Screen>): Tap {
  return async (visit, control) => {
    const sitting = sitAt(visit, gameWithId(visit, control.id));
    try {
      return await handle(visit, sitting, control);
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      return withNote(homeScreen(visit, sitAt(visit, gameWithId(visit, control.id))), spaced(["⚠️", error.phrase]));
    }
  };
}

/** Off turn, the mover's actions raise the version without changing what is seen, so planning goes on undisturbed. */
function look(show: (visit: Visit, sitting: Sitting, args: Args) => Screen | Promise<Screen>): Tap {
  return onPanel((visit, sitting, { version, args }) => {
    if (sitting.onTurn && version !== sitting.match.version) throw new Denial(say("panel.stale"));
    return show(visit, sitting, args);
  });
}

function move(decide: (sitting: Sitting, args: Args) => Decision): Tap {
  return onPanel((visit, { match }, { version, args }) =>
    play(visit, match, (sitting) => decide(sitting, args), version),
  );
}

const simply = (action: "draw" | "money" | "skip"): Tap =>
  move(({ view }) => ({ order: { seat: view.seat, do: action } }));

function cityIn({ view }: Sitting, arg: string | undefined): Hex | undefined {
  return arg && isHex(arg) && view.tiles[arg] ? arg : undefined;
}

export const PANEL_TAPS = {
  panel: onPanel((visit, sitting, { args: [page] }) => homeScreen(visit, sitting, numberIn(page))),
  hand: onPanel((_, sitting, { args: [page] }) => handScreen(sitting, numberIn(page))),
  tracks: look((visit, sitting, [page]) => tracksScreen(visit, sitting, numberIn(page))),
  route: look((visit, sitting, [city, preference, from, draft, page]) => {
    const to = cityIn(sitting, city);
    if (!to) throw new Denial(say("reply.unknown"));
    const errand = { to, preference: readPreference(preference), from: cityIn(sitting, from), draft: readDraft(draft) };
    return routeScreen(visit, sitting, errand, numberIn(page));
  }),
  pad: look((visit, sitting, [draft, city, hex, mode, page]) =>
    padScreen(visit, sitting, { draft: readDraft(draft), city, hex, swapping: mode === "swap", page: numberIn(page) }),
  ),
  sites: look((visit, sitting, [page]) => sitesScreen(visit, sitting, numberIn(page))),
  site: look((_, sitting, [city]) => siteScreen(sitting, cityIn(sitting, city) ?? "?")),
  contracts: look((_, sitting, [page]) => contractsScreen(sitting, numberIn(page))),
  deal: look((visit, sitting, [id, picks = "", page]) =>
    dealScreen(visit, sitting, { contractId: numberIn(id), picks }, numberIn(page)),
  ),
  ask: look((_, sitting, [action]) => askScreen(sitting, action === "draw" ? "draw" : "money")),
  hint: look(hintScreen),

  lay: move((sitting, [draft, city, preference]) => {
    const to = cityIn(sitting, city);
    const heading = to === undefined ? undefined : { to, preference: readPreference(preference) };
    return { order: { seat: sitting.view.seat, do: "track", steps: readDraft(draft) }, heading };
  }),
  build: move((sitting, [city, extra]) => ({
    order: {
      seat: sitting.view.seat,
      do: "factory",
      city: cityIn(sitting, city) ?? "?",
      extra: numberIn(extra) || undefined,
    },
  })),
  deliver: move((sitting, [id, picks = ""]) => {
    const { contract, deliveries } = settle(sitting, { contractId: numberIn(id), picks });
    return { order: { seat: sitting.view.seat, do: "fulfil", contract: contract.id, goods: deliveries } };
  }),
  draw: simply("draw"),
  money: simply("money"),
  skip: simply("skip"),
  undo: onPanel((visit, { match }, { version }) => takeBack(visit, match, version)),
} satisfies Record<string, Tap>;
