import { boardOf, cellAt } from "../../../engine/board.ts";
import { DIRECTIONS, type Direction } from "../../../engine/hex.ts";
import { must } from "../../../engine/lists.ts";
import { hexOfPlacement } from "../../../engine/move.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import type { PlayerView } from "../../../games/index.ts";
import { previewTrack, type TrackPreview } from "../../../planning/drafts/preview.ts";
import {
  gripping,
  hasRoom,
  openEndOf,
  startsOf,
  stepBack,
  type Target,
  type TrackDraft,
  targetsOf,
  tilePrices,
  tipOf,
  withLift,
} from "../../../planning/drafts/track.ts";
import { isPossible } from "../../../planning/options.ts";
import { iconOf } from "../../../text/icons.ts";
import { hexName } from "../../../text/names.ts";
import { bold, dotted, lines, type Phrase, say } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import { type Button, pagedMenu, type Row, type Screen } from "../../screen.ts";
import { backButton } from "../buttons.ts";
import { cropOf, networkPicture } from "../pictures.ts";
import { tipBlock } from "../tips.ts";
import { confirmNote } from "../turn.ts";
import { padControl } from "./controls.ts";
import { layButton, wordTrack } from "./track.ts";

/** A question that the six arrows answer. */
interface Step {
  readonly question: Phrase;
  readonly centre: Hex;
  readonly arrows: readonly Arrow[];
}

interface Arrow extends Target {
  /** Of a tile on the hex that it leads to. */
  readonly price: number;
  readonly affordable: boolean;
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
export function padScreen(request: Request, player: PlayerView, draft: TrackDraft, page = 0): Screen {
  const { game, view } = player;
  const { steps, grip } = draft;
  const preview = previewTrack(view, draft);
  const { after } = preview;
  const open = hasRoom(view, draft) && isPossible(after, "track");
  const openEnd = open && openEndOf(view, draft);
  const step = open && (openEnd || grip) ? nextStep(player, preview) : undefined;
  const around = step ? cellAt(boardOf(view.map), step.centre).neighbours.flatMap((cell) => cell?.hex ?? []) : [];
  const changed = step ? [step.centre] : steps.map(hexOfPlacement);
  const focus = [...changed, ...around];
  const swapping = grip === "swap";
  const begun = steps.length > 0 || grip !== undefined;

  return {
    blocks: [tipBlock(request, game, "pad")],
    text: lines([
      bold(step?.question ?? say(open ? "pad.city" : steps.length > 0 ? "pad.done" : "pad.nowhere")),
      steps.length > 0 && wordTrack(preview),
      confirmNote(player, preview),
    ]),
    pictures: [
      focus.length > 0 ? cropOf(after, focus, { changed }, step ? "tall" : "wide") : networkPicture(player, []),
    ],
    rows: [
      ...(step ? arrowRows(player, step) : [open && cityMenu(player, draft, page)]),
      openEnd && [
        {
          label: say(swapping ? "button.lay-instead" : "button.swap"),
          action: padControl(player, gripping(draft, swapping ? undefined : "swap")),
          disabled: !swapping && targetsOf(view, gripping(draft, "swap")).length === 0,
        },
        { label: say("button.lift"), action: padControl(player, withLift(view, draft)) },
      ],
      [
        layButton(player, preview),
        backButton(player, begun ? padControl(player, stepBack(draft)) : control("tracks", game)),
      ],
    ],
  };
}

function nextStep({ view }: PlayerView, { draft, left }: TrackPreview): Step {
  const centre = must(tipOf(view, draft));
  const priceOn = tilePrices(view, draft);
  const targets = targetsOf(view, draft);
  const step = (question: Phrase, isAffordable: (price: number) => boolean): Step => ({
    question,
    centre,
    arrows: targets.map((target) => {
      const price = priceOn(target.hex) ?? 0;
      return { ...target, price, affordable: isAffordable(price) };
    }),
  });
  if (draft.grip === "swap") return step(say("pad.swap", { hex: centre }), () => true);
  if (view.tiles[centre]) return step(say("pad.first", { city: hexName(view.map, centre) }), (price) => price <= left);
  const price = priceOn(centre);
  if (price === undefined || targets.length === 0) return step(say("pad.stuck", { hex: centre }), () => false);
  if (price > left) return step(say("pad.too-dear", { hex: centre, price, money: left }), () => false);
  return step(say("pad.exit", { hex: centre, price }), () => true);
}

function arrowRows(player: PlayerView, { centre, arrows }: Step): Row[] {
  const { map } = player.view;
  const cell = cellAt(boardOf(map), centre);
  const button = (direction: Direction): Button => {
    const hex = cell.neighbours[DIRECTIONS.indexOf(direction)]?.hex;
    const arrow = arrows.find((it) => it.hex === hex);
    const price = arrow && arrow.price > 0 && say("money", { money: arrow.price });
    return {
      label: hex === undefined ? "–" : dotted([hexName(map, hex), price]),
      emoji: ARROWS[direction],
      style: arrow?.affordable ? "primary" : undefined,
      action: arrow ? padControl(player, arrow.draft) : control("pad", player.game),
      disabled: !arrow?.affordable,
    };
  };
  return PAD.map((row) => row.map(button));
}

function cityMenu(player: PlayerView, draft: TrackDraft, page: number): Row {
  const { view } = player;
  const entries = startsOf(view, draft)
    .map((city) => ({
      label: hexName(view.map, city),
      emoji: iconOf(must(view.tiles[city])),
      action: padControl(player, gripping(draft, { city })),
    }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  return pagedMenu(say("pad.choose-city"), entries, page, (turn) => padControl(player, draft, turn));
}
