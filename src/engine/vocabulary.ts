export const GOODS = ["black", "grey", "white", "orange"] as const;
export type Good = (typeof GOODS)[number];

/** The colour of a city tile. Purple cities give points and never hold goods. */
export const COLOURS = [...GOODS, "purple"] as const;
export type Colour = (typeof COLOURS)[number];

export const BONUSES = ["track", "factory", "draw"] as const;
export type Bonus = (typeof BONUSES)[number];

/** What the Automa does with a card that it cannot fulfil. */
export const SYMBOLS = ["track", "factory"] as const;
export type CardSymbol = (typeof SYMBOLS)[number];

export const MODES = ["standard", "solo"] as const;
export type Mode = (typeof MODES)[number];

export const TERRAINS = { ".": "plain", h: "hill", m: "mountain", "~": "water", "#": "off" } as const;
export type Terrain = (typeof TERRAINS)[keyof typeof TERRAINS];

/** A column letter and a row number, such as `C3`. */
export type Hex = string;

/** A position in turn order, from 0. */
export type Seat = number;

export interface Contract {
  readonly id: number;
  readonly goods: readonly Good[];
  readonly money: number;
  readonly points: number;
  readonly bonus?: Bonus;
  readonly symbol?: CardSymbol;
}

export type TileMix = Readonly<Record<Colour, number>>;

export interface River {
  readonly name?: string;
  readonly course: readonly Hex[];
}

export interface GameMap {
  readonly format: 1;
  readonly id: string;
  readonly name: string;
  readonly terrain: readonly string[];
  readonly cities: Readonly<Record<Hex, string>>;
  /** Other names that people may type for a city. */
  readonly aliases?: Readonly<Record<Hex, readonly string[]>>;
  readonly rivers?: readonly River[];
  readonly about?: string;
  readonly players?: readonly [fewest: number, most: number];
  readonly credits?: string;
  readonly tiles?: TileMix;
  readonly deck?: readonly Contract[];
}

/** The companies' colours, by seat. */
export const SEAT_COLOURS = ["red", "blue", "green", "yellow", "pink"] as const;
