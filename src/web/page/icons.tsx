import type { VNode } from "preact";
import { COLOURS, SEAT_COLOURS, type Seat } from "../../engine/vocabulary.ts";
import { FACTORY } from "../../render/cities.ts";
import { CITY_PAINT, INK, MUTED, seatPaint } from "../../render/palette.ts";
import { CARDS, COLOUR_SYMBOLS, CONTRACT, SEAT_SYMBOLS } from "../../render/symbols.ts";
import type { Icon } from "../../text/icons.ts";

/** A colour of goods or a company, in the map's own symbols. */
export function GameIcon({ icon, label }: { icon: Icon; label?: string | undefined }): VNode {
  const colour = COLOURS.find((it) => it === icon);
  const seat = SEAT_COLOURS.findIndex((it) => it === icon);
  const { fill, text } = colour ? CITY_PAINT[colour] : seatPaint(seat);
  const named = label ? ({ role: "img", "aria-label": label } as const) : ({ "aria-hidden": true } as const);
  return (
    <svg class="icon" viewBox="-17 -17 34 34" {...named}>
      <rect
        x="-15.2"
        y="-15.2"
        width="30.4"
        height="30.4"
        rx={colour ? 6 : 16}
        fill={fill}
        stroke={colour === "black" ? MUTED : INK}
        stroke-width="1.6"
      />
      <path d={colour ? COLOUR_SYMBOLS[colour] : SEAT_SYMBOLS[seat]} fill={text} transform={colour && "scale(1.12)"} />
    </svg>
  );
}

/** A company's colours, for the style sheets. */
export function livery(seat: Seat): Record<string, string> {
  return { "--company": seatPaint(seat).fill };
}

const FILLED = {
  contract: CONTRACT,
  draw: CARDS,
  factory: FACTORY,
  star: COLOUR_SYMBOLS.purple,
  flag: "M-9-10H-7V10H-9ZM-7-9H10V3H-7ZM-3-8V-5H-6V-1H-3V2H1V-1H5V2H9V-1H5V-5H9V-8H5V-5H1V-8ZM-3-5H1V-1H-3Z",
  play: "M-6-9L9 0-6 9Z",
  pause: "M-7-8H-2V8H-7ZM2-8H7V8H2Z",
} as const;

const STROKED = {
  track: "M-9 4L4-9M-4 9L9-4M-8-1L1 8M-4.5-4.5L4.5 4.5M-1-8L8 1",
  money: "M0-9A9 9 0 1 0 0 9A9 9 0 1 0 0-9M2.5-3H-1A1.5 1.5 0 0 0-1 0H1A1.5 1.5 0 0 1 1 3H-2.5M0-5V-3M0 3V5",
  undo: "M-4-8L-9-3-4 2M-9-3H3A5.5 5.5 0 0 1 3 8H-2",
  redo: "M4-8L9-3 4 2M9-3H-3A5.5 5.5 0 0 0-3 8H2",
  skip: "M-8-7L0 0-8 7M1-7L9 0 1 7",
  close: "M-6-6L6 6M6-6L-6 6",
  plus: "M-7 0H7M0-7V7",
  minus: "M-7 0H7",
  whole: "M-8-3V-8H-3M3-8H8V-3M8 3V8H3M-3 8H-8V3",
  try: "M-4-9H4M-2.5-9V-3L-8 7Q-8.5 9-6.5 9H6.5Q8.5 9 8 7L2.5-3V-9M-5.5 3H5.5",
  list: "M-8-6H8M-8 0H8M-8 6H3",
  up: "M-6 3L0-3 6 3",
  down: "M-6-3L0 3 6-3",
  earlier: "M3-7L-4 0 3 7",
  later: "M-3-7L4 0-3 7",
} as const;

const isFilled = (name: string): name is keyof typeof FILLED => Object.hasOwn(FILLED, name);

export type GlyphName = keyof typeof FILLED | keyof typeof STROKED;

/** A sign on a control, in the colour of its text. */
export function Glyph({ name }: { name: GlyphName }): VNode {
  return (
    <svg
      class={isFilled(name) ? "glyph filled" : "glyph"}
      viewBox={name === "factory" ? "-89 -77 100 100" : "-11 -11 22 22"}
      aria-hidden="true"
    >
      <path d={isFilled(name) ? FILLED[name] : STROKED[name]} />
    </svg>
  );
}
