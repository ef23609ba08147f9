import type { VNode } from "preact";
import type { Part } from "../../../../engine/lead.ts";
import type { Score } from "../../../../engine/score.ts";
import type { Seat } from "../../../../engine/vocabulary.ts";
import { GOLD, INK, seatPaint } from "../../../../render/palette.ts";
import { SEAT_SYMBOLS } from "../../../../render/symbols.ts";
import { ENGINE, RAIL_TOP } from "../../../../render/trains.ts";
import { Glyph, type GlyphName } from "../../../page/icons.tsx";

export const PART_SIGNS: Readonly<Record<Part, GlyphName>> = {
  headStart: "flag",
  contracts: "contract",
  factories: "factory",
  cities: "star",
  money: "money",
};

interface TrainProps {
  readonly seat: Seat;
  readonly score: Score;
  readonly parts: readonly Part[];
  /** How many of the parts have been coupled on. */
  readonly counted: number;
  /** The total that fills the line. */
  readonly most: number;
}

/** A score as a train: a wagon for each part, as long as its points, so the best score's engine gets farthest. */
export function Train({ seat, score, parts, counted, most }: TrainProps): VNode {
  return (
    <div class="score-train" style={{ "--wagons": parts.length }} aria-hidden="true">
      {parts.map((part, n) => (
        <span class={n < counted ? "wagon coupled" : "wagon"} style={{ "--share": (score[part] ?? 0) / most }}>
          <span>
            <Glyph name={PART_SIGNS[part]} />
            {score[part]}
          </span>
        </span>
      ))}
      <Engine seat={seat} />
    </div>
  );
}

function Engine({ seat }: { seat: Seat }): VNode {
  const { body, iron, brass, wheels, emblem } = ENGINE;
  const { fill, text } = seatPaint(seat);
  return (
    <svg class="engine" viewBox={`-70 -58 144 ${58 + RAIL_TOP}`} aria-hidden="true">
      {wheels.map(([x, radius]) => (
        <circle cx={x} cy={RAIL_TOP - radius} r={radius - 2.5} fill={fill} stroke={INK} stroke-width="5" />
      ))}
      <path d={body} fill={fill} stroke={INK} stroke-width="4" />
      <path d={iron} fill={INK} />
      <path d={brass} fill={GOLD} stroke={INK} stroke-width="2" />
      <path d={SEAT_SYMBOLS[seat]} fill={text} transform={`translate(${emblem.x} ${emblem.y}) scale(2.1)`} />
    </svg>
  );
}
