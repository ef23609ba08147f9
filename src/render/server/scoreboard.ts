import { companyOf } from "../../engine/game.ts";
import { count, must, range } from "../../engine/lists.ts";
import { FEWEST_SEATS } from "../../engine/numbers.ts";
import { isSolo, makeRules } from "../../engine/rules.ts";
import { scoresOf, winnersOf, worthOf } from "../../engine/score.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { PublicView } from "../../engine/view.ts";
import { COLOURS, type GameMap, type Seat } from "../../engine/vocabulary.ts";
import type { Language } from "../../text/languages.ts";
import { mapName, seatColour } from "../../text/names.ts";
import { dotted, joined, type Phrase, say } from "../../text/phrase.ts";
import { grown, ORIGIN, traceHexes } from "../geometry.ts";
import { GOLD, GROUND, MUTED, PANEL, PAPER, seatPaint } from "../palette.ts";
import { drawAt, fill, fillRect, type Pen, type Rect, widthOf } from "../pen.ts";
import type { BoardPicture } from "../picture.ts";
import { drawEach, type Piece, reaching, textPiece } from "../piece.ts";
import { colourChip, contractSymbol, handSymbol, seatSymbol } from "../symbols.ts";
import { drawRelief } from "../terrain.ts";
import { label } from "./fonts.ts";
import { ruler } from "./sheet.ts";

// The bands above and below the map are laid out at this width, then scaled to the picture's.
export const BAND_WIDTH = 1400;
export const HEADER_HEIGHT = 150;
export const FOOTER_HEIGHT = 256;
const MARGIN = 32;
const KEY: Rect = { x: 604, y: 20, width: BAND_WIDTH - MARGIN - 604, height: 114 };

export function drawTitle(pen: Pen, title: string, subtitle: string, width: number): void {
  drawEach(pen, titlePieces(title, subtitle, width));
}

/** The round, and what the spare tiles make each colour worth. */
export function headerPieces({ view, winners }: BoardPicture, language: Language): Piece[] {
  const final = view.over || winners !== undefined;
  const round = say("round", { round: view.turn.round });
  const ending = final || isLastRound(view);
  const title = final ? say("picture.final") : ending ? say("picture.last-round") : roundOutOf(view, round);
  const subtitle = dotted([mapName(view.map), ending && round, say("picture.deck", { cards: view.deckSize })]);
  const chipAt = (n: number): number => 660 + n * 148;
  const drawKey = (pen: Pen): void => {
    fillRect(pen, KEY, PANEL, 20);
    for (const [n, colour] of COLOURS.entries()) colourChip(pen, colour, { x: chipAt(n), y: 90 }, 35);
  };
  const worth = { size: 56, colour: PAPER, weight: "heavy", align: "left", width: 64 } as const;
  return [
    ...titlePieces(label(title, language), label(subtitle, language), 540, ending ? GOLD : PAPER),
    { look: "key", at: ORIGIN, bounds: KEY, draw: drawKey },
    textPiece(label(say("picture.worth"), language), { x: 986, y: 40 }, { size: 22, colour: MUTED, weight: "medium" }),
    ...COLOURS.map((colour, n) => textPiece(String(worthOf(view, colour)), { x: chipAt(n) + 42, y: 90 }, worth)),
  ];
}

/** A map's name, and what its ground costs. */
export function mapHeaderPieces(map: GameMap, language: Language): Piece[] {
  const cities = say("picture.cities", { cities: Object.keys(map.cities).length });
  const key = (["plain", "hill", "mountain"] as const).flatMap((terrain, n) => {
    const x = 800 + n * 198;
    const draw = (pen: Pen): void =>
      drawAt(pen, ORIGIN, 0.42, () => {
        traceHexes(pen, [ORIGIN], 100);
        fill(pen, GROUND[terrain]);
        drawRelief(pen, terrain);
      });
    const price = label(say("money", { money: makeRules(FEWEST_SEATS).terrainPrice[terrain] }), language);
    const lettering = { size: 24, colour: MUTED, weight: "medium", align: "left" } as const;
    return [
      { at: { x, y: 76 }, bounds: reaching(42), draw },
      textPiece(price, { x: x + 48, y: 60 }, { size: 40, colour: PAPER, align: "left" }),
      textPiece(label(say(`picture.${terrain}`), language), { x: x + 48, y: 100 }, lettering),
    ];
  });
  return [...titlePieces(label(mapName(map), language, map.id), label(cities, language), 700), ...key];
}

/** One card for each company. */
export function footerPieces({ view, names, winners }: BoardPicture, language: Language): Piece[] {
  const gap = 16;
  const seats = view.companies.length;
  const width = Math.min(420, (BAND_WIDTH - 2 * MARGIN + gap) / seats - gap);
  const left = (BAND_WIDTH - seats * (width + gap) + gap) / 2;
  const won = winners ?? (view.over ? winnersOf(view) : undefined);
  const starred = won ?? [view.turn.seat];
  return scoresOf(view).flatMap(({ total }, seat) => {
    const lettering = { size: 38, colour: seatPaint(seat).text, align: "left", width: width - 80 } as const;
    return [
      cardPiece(seat, width, starred.includes(seat) ? (won ? GOLD : PAPER) : undefined),
      textPiece(label(names[seat] ?? "", language, seatColour(seat)), { x: 68, y: 34 }, lettering),
      ...figurePieces(view, seat, total, width, language),
    ].map((piece) => ({ ...piece, at: { x: piece.at.x + left + seat * (width + gap), y: piece.at.y + 22 } }));
  });
}

function titlePieces(title: string, subtitle: string, width: number, colour = PAPER): Piece[] {
  return [
    textPiece(title, { x: MARGIN + 4, y: 58 }, { size: 62, colour, weight: "heavy", align: "left", width }),
    textPiece(subtitle, { x: MARGIN + 4, y: 114 }, { size: 30, colour: MUTED, weight: "medium", align: "left", width }),
  ];
}

function roundOutOf(view: PublicView, round: Phrase): Phrase {
  return isSolo(view) ? joined([round, view.rules.soloRounds], " / ") : round;
}

function cardPiece(seat: Seat, width: number, rim: string | undefined): Piece {
  const box = { x: 0, y: 0, width, height: 206 };
  const bounds = grown(box, 7);
  const draw = (pen: Pen): void => {
    if (rim) fillRect(pen, bounds, rim, 26);
    fillRect(pen, box, PANEL, 20);
    pen.beginPath();
    pen.roundRect(0, 0, width, 66, [20, 20, 0, 0]);
    fill(pen, seatPaint(seat).fill);
    seatSymbol(pen, seat, { x: 36, y: 34 }, 21);
    contractSymbol(pen, { x: 32, y: 172 }, 18, MUTED);
    handSymbol(pen, { x: width - 82, y: 172 }, 17, MUTED);
  };
  return { look: `card ${seat} ${width} ${rim}`, at: ORIGIN, bounds, draw };
}

function figurePieces(view: PublicView, seat: Seat, points: number, width: number, language: Language): Piece[] {
  const { money, fulfilled } = companyOf(view, seat);
  const big = { size: 60, colour: PAPER, weight: "heavy", align: "left", width: width * 0.3 } as const;
  const unit = { x: 23 + Math.min(big.width, widthOf(ruler, String(points), big)), y: 123 };
  const cash = { size: 44, colour: GOLD, align: "right", width: width * 0.34 } as const;
  const small = { size: 38, colour: PAPER, align: "left" } as const;
  const goal = isSolo(view) ? "" : `/${view.rules.contractsToEnd}`;
  const tokens = range(count(view.bag, (it) => it === seat)).map((n) => ({
    look: `token ${seat}`,
    at: { x: 120 + n * 20, y: 172 },
    bounds: reaching(8),
    draw: (pen: Pen) => fillRect(pen, reaching(8), seatPaint(seat).fill, 8),
  }));
  return [
    textPiece(String(points), { x: 18, y: 110 }, big),
    textPiece(label(say("picture.points-unit", { points }), language), unit, {
      size: 24,
      colour: MUTED,
      align: "left",
    }),
    textPiece(label(say("money", { money }), language), { x: width - 18, y: 112 }, cash),
    textPiece(`${fulfilled.length}${goal}`, { x: 54, y: 172 }, small),
    textPiece(String(must(view.handSizes[seat])), { x: width - 56, y: 172 }, { ...small, width: 44 }),
    ...tokens,
  ];
}
