import type { Colour, Seat } from "../engine/vocabulary.ts";
import { COLOURS, SEAT_COLOURS } from "../engine/vocabulary.ts";

/** The symbol of a colour of goods or of a company. The pictures draw the same, so nobody has to tell colours apart. */
export type Icon = Colour | (typeof SEAT_COLOURS)[number];

export const ICONS: readonly Icon[] = [...COLOURS, ...SEAT_COLOURS];

/** For wherever our own art cannot be shown. */
export const UNICODE_ICONS: Readonly<Record<Icon, string>> = {
  black: "🔳",
  grey: "⚙️",
  white: "☁️",
  orange: "🔶",
  purple: "⭐",
  red: "❤️",
  blue: "💧",
  green: "🌲",
  yellow: "⚡",
  pink: "🌸",
};

export function iconOf(icon: Icon): { readonly icon: Icon } {
  return { icon };
}

export function seatIcon(seat: Seat): { readonly icon: Icon } {
  return iconOf(SEAT_COLOURS[seat] ?? "red");
}
