// The cells of a deck's table, as people type them in English or German.
import { range } from "../engine/lists.ts";
import { BONUSES, type Bonus, type CardSymbol, GOODS, type Good, SYMBOLS } from "../engine/vocabulary.ts";
import { fold, plainText, shorten } from "../util/strings.ts";
import type { CellProblem } from "./problems.ts";

const COLOUR_WORDS: Readonly<Record<Good, RegExp>> = {
  black: /^(blacks?|schwarze?[rs]?)$/,
  grey: /^(gr[ae]ys?|graue?[rs]?)$/,
  white: /^(whites?|weisse?[rs]?)$/,
  orange: /^(oranges?|orangene?)$/,
};
const ACTION_WORDS: Readonly<Record<Bonus, RegExp>> = {
  track: /^((lay|build)?tracks?|(gleise?|strecken?|schienen?)(legen|bauen|bau)?)$/,
  factory: /^((build)?a?factory|fabrik(bauen|bau)?)$/,
  draw: /^(draw(cards|contracts)?|cards|(karten|auftrage|vertrage)?ziehen|karten)$/,
};
const UNITS = { money: /\$|€|dollars?|usd/g, points: /vps?|pts?\.?|points?|(sieg)?punkte?|sp|pkt\.?/g, count: /[x×]/g };
const NOTHING = /^(-*|none|no|n\/?a|keine?r?|nein|0)$/;
const LONGEST_CELL = 200;

interface Cell {
  readonly column: string;
  readonly value: string;
}

export class BadCell extends Error {
  constructor(readonly problem: CellProblem) {
    super(problem.code);
  }
}

/** `black grey`, `2 black + gray`, `2× Schwarz, Grau`, `black x2`. */
export function readGoods({ column, value }: Cell, limit: number): Good[] {
  if (value === "") throw new BadCell({ code: "cell.empty", column });
  const badCount = (): BadCell => new BadCell({ code: "cell.goods-count", value: shown(value), limit });
  if (value.length > LONGEST_CELL) throw badCount();
  const goods = tidy(value)
    .split(/[,;+&/|]| (?:and|und) /)
    .flatMap((part) => goodsIn(part, limit) ?? [null]);
  const known = goods.filter((good) => good !== null);
  if (known.length < goods.length || known.length === 0 || known.length > limit) throw badCount();
  return known;
}

/** A number goes with the colour after it, unless an `x` ties it to the one before or there is no other. */
function goodsIn(part: string, limit: number): Good[] | undefined {
  const turned = part
    .replace(/^ *(\p{L}{2,}?) ?(\d+) ?[x×]? *$/u, (whole, colour: string, times: string) =>
      colour.endsWith("x") ? whole : `${times} ${colour}`,
    )
    .replace(/(\p{L}{2,}?) ?(?:[x×*] ?(\d+)|\((\d+)\))/gu, " $2$3 $1 ");
  const goods: Good[] = [];
  let times: number | undefined;
  for (const word of turned.replace(/(\d+) ?[x×*]/g, "$1 ").match(/\d+|[^\d\s.-]+/g) ?? []) {
    if (/^\d/.test(word)) {
      if (times !== undefined || Number(word) > limit) return undefined;
      times = Number(word);
      continue;
    }
    const good = GOODS.find((it) => COLOUR_WORDS[it].test(fold(word)));
    if (!good) throw new BadCell({ code: "cell.not-a-good", value: shown(word) });
    goods.push(...range(times ?? 1).map(() => good));
    times = undefined;
  }
  return times === undefined ? goods : undefined;
}

/** `3`, `$3`, `3,00 €`, `5 VP`. A dash is 0, as a spreadsheet's accounting format shows it. */
export function readNumber({ column, value }: Cell, kind: keyof typeof UNITS, limit: number): number {
  if (value === "") throw new BadCell({ code: "cell.empty", column });
  const bare = tidy(value.slice(0, LONGEST_CELL)).replace(UNITS[kind], "").trim();
  const digits = bare === "-" ? "0" : /^['+]? ?(\d+)(?:[.,]0{1,2})?$/.exec(bare)?.[1];
  if (digits === undefined) throw new BadCell({ code: "cell.not-a-number", column, value: shown(value) });
  if (Number(digits) > limit) throw new BadCell({ code: "cell.too-big", column, value: shown(value), limit });
  return Number(digits);
}

export function readBonus(cell: Cell): Bonus | undefined {
  return readAction(cell, BONUSES, "cell.not-a-bonus");
}

export function readSymbol(cell: Cell): CardSymbol | undefined {
  return readAction(cell, SYMBOLS, "cell.not-a-symbol");
}

function readAction<T extends Bonus>(
  { column, value }: Cell,
  actions: readonly T[],
  code: "cell.not-a-bonus" | "cell.not-a-symbol",
): T | undefined {
  const word = tidy(value.slice(0, LONGEST_CELL));
  if (NOTHING.test(word)) return undefined;
  const action = actions.find((it) => ACTION_WORDS[it].test(fold(word)));
  if (!action) throw new BadCell({ code, column, value: shown(value) });
  return action;
}

function tidy(value: string): string {
  return plainText(value).toLowerCase();
}

function shown(value: string): string {
  return shorten(plainText(value.slice(0, LONGEST_CELL)), 40);
}
