import { boardOf, cellAt } from "../../engine/board.ts";
import { companyOf } from "../../engine/game.ts";
import { DIRECTIONS, type Direction } from "../../engine/hex.ts";
import { must } from "../../engine/lists.ts";
import { hexOfPlacement, type Lay, type Placement } from "../../engine/move.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { legalPlacements } from "../../planning/options.ts";
import { iconOf } from "../../text/icons.ts";
import { hexName } from "../../text/names.ts";
import { bold, lines, type Phrase, say } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Button, pagedMenu, type Row, type Screen } from "../screen.ts";
import { backButton, confirmButton } from "./buttons.ts";
import { writeDraft } from "./drafts.ts";
import { cropOf, networkPicture } from "./pictures.ts";
import { wordDraft } from "./route.ts";
import { tipBlock } from "./tips.ts";
import { afterPlacing, mayTake, moveControl, planningNote } from "./turn.ts";

/** Where the direction pad stands: the placements chosen so far, and the beginnings of the next. */
export interface PadState {
  readonly draft: readonly Placement[];
  /** For a new link: its city, and then the hex of its first tile. */
  readonly city?: Hex;
  readonly hex?: Hex;
  readonly swapping?: boolean;
  readonly page?: number;
}

/** A question that the six arrows answer. */
interface Step {
  readonly question: Phrase;
  readonly centre: Hex;
  readonly answers: ReadonlyMap<Hex, PadState>;
}

const ARROWS: Readonly<Record<Direction, string>> = {
  northwest: "↖️",
  northeast: "↗️",
  west: "⬅️",
  east: "➡️",
  southwest: "↙️",
  southeast: "↘️",
};
const PAD: readonly (readonly Direction[])[] = [
  ["northwest", "northeast"],
  ["west", "east"],
  ["southwest", "southeast"],
];

/** Track tile by tile. Every legal action can be put together here. */
export function padScreen(request: Request, player: PlayerView, state: PadState): Screen {
  const { game } = player;
  const { draft } = state;
  const view = afterPlacing(player, draft);
  const legal = draft.length < view.rules.placementsPerAction ? [...legalPlacements(view, view.seat)] : [];
  const to = (next: PadState): Control =>
    control("pad", game, writeDraft(next.draft), next.city, next.hex, next.swapping ? "swap" : "", next.page);
  const step = legal.length > 0 ? nextStep(view, state, legal) : undefined;
  const lift = legal.find((placement) => "lift" in placement);
  const around = step ? cellAt(boardOf(view.map), step.centre).neighbours.flatMap((cell) => cell?.hex ?? []) : [];
  const changed = step ? [step.centre] : draft.map(hexOfPlacement);
  const focus = [...changed, ...around];

  return {
    blocks: [tipBlock(request, "pad")],
    text: lines([
      bold(step?.question ?? say(legal.length > 0 ? "pad.city" : draft.length > 0 ? "pad.done" : "track.nowhere")),
      draft.length > 0 && wordDraft(player, draft),
      planningNote(player),
    ]),
    pictures: [
      focus.length > 0 ? cropOf(view, focus, { changed }, step ? "tall" : "wide") : networkPicture(player, []),
    ],
    rows: [
      ...(step ? arrowRows(view, step, to) : [cityMenu(view, state, legal, to)]),
      lift && [
        {
          label: say(state.swapping ? "button.lay-instead" : "button.swap"),
          action: to({ draft, swapping: !state.swapping }),
          disabled: !legal.some((placement) => "swap" in placement),
        },
        { label: say("button.lift"), action: to({ draft: [...draft, lift] }) },
      ],
      [
        confirmButton(
          player,
          moveControl(player, "lay", writeDraft(draft)),
          draft.length > 0 && mayTake(player, "track"),
        ),
        backButton(player, draft.length > 0 || state.city ? to(stepBack(state)) : control("tracks", game)),
      ],
    ],
  };
}

function nextStep(
  view: SeatView,
  { draft, city, hex, swapping }: PadState,
  legal: readonly Placement[],
): Step | undefined {
  const openEnd = companyOf(view, view.seat).unfinished.at(-1);
  const lays = legal.filter((placement): placement is Lay => "lay" in placement);
  const exits = (placements: readonly Placement[]): Map<Hex, PadState> =>
    new Map(placements.flatMap((it) => ("to" in it ? [[it.to, { draft: [...draft, it] }] as const] : [])));

  if (openEnd && swapping) {
    const answers = exits(legal.filter((placement) => "swap" in placement));
    return { question: say("pad.swap", { hex: openEnd.hex }), centre: openEnd.hex, answers };
  }
  if (openEnd) {
    const question = say(lays.length > 0 ? "pad.exit" : "pad.stuck", { hex: openEnd.to });
    return { question, centre: openEnd.to, answers: exits(lays) };
  }
  const fromCity = lays.filter(({ from }) => from === city);
  if (!city || fromCity.length === 0) return undefined;
  const onHex = fromCity.filter(({ lay }) => lay === hex);
  if (hex && onHex.length > 0) return { question: say("pad.exit", { hex }), centre: hex, answers: exits(onHex) };
  const answers = new Map(fromCity.map(({ lay }) => [lay, { draft, city, hex: lay }]));
  return { question: say("pad.first", { city: hexName(view.map, city) }), centre: city, answers };
}

function arrowRows(view: SeatView, { centre, answers }: Step, to: (next: PadState) => Control): Row[] {
  const cell = cellAt(boardOf(view.map), centre);
  const arrow = (direction: Direction): Button => {
    const hex = cell.neighbours[DIRECTIONS.indexOf(direction)]?.hex;
    const answer = hex === undefined ? undefined : answers.get(hex);
    const label = hex === undefined ? "–" : hexName(view.map, hex);
    return {
      label,
      emoji: ARROWS[direction],
      style: answer && "primary",
      action: to(answer ?? { draft: [] }),
      disabled: !answer,
    };
  };
  return PAD.map((row) => row.map(arrow));
}

function cityMenu(
  view: SeatView,
  { draft, page = 0 }: PadState,
  legal: readonly Placement[],
  to: (next: PadState) => Control,
): Row {
  const cities = new Set(legal.flatMap((placement) => ("lay" in placement ? [placement.from] : [])));
  const entries = [...cities]
    .map((city) => ({
      label: hexName(view.map, city),
      emoji: iconOf(must(view.tiles[city])),
      action: to({ draft, city }),
    }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  return pagedMenu(say("pad.choose-city"), entries, page, (turn) => to({ draft, page: turn }));
}

function stepBack({ draft, city, hex }: PadState): PadState {
  if (hex) return { draft, city };
  return { draft: city ? draft : draft.slice(0, -1) };
}
