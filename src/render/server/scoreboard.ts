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
import { COVER, FADED, GOLD, GROUND, INK, MUTED, PAPER, READY, RULE, seatPaint } from "../palette.ts";
import { disc, drawAt, fill, fillRect, type Pen, polyline, type Rect, stroke, widthOf } from "../pen.ts";
import type { BoardPicture } from "../picture.ts";
import { type Piece, reaching, textPiece } from "../piece.ts";
import { drawRelief } from "../relief.ts";
import { colourChip, colourSymbol, contractSymbol, handSymbol, seatSymbol } from "../symbols.ts";
import { locomotivePiece } from "../trains.ts";
import { label } from "./fonts.ts";
import { ruler } from "./sheet.ts";
import { drawTicket, titlePieces } from "./trimmings.ts";

// The bands above and below the map are laid out at this width, then scaled to the picture's.
export const BAND_WIDTH = 1400;
export const HEADER_HEIGHT = 150;
export const FOOTER_HEIGHT = 256;
const MARGIN = 32;
const KEY: Rect = { x: 604, y: 14, width: BAND_WIDTH - MARGIN - 604, height: 122 };

/** The round, and what the spare tiles make each colour worth. */
export function headerPieces({ view, winners }: BoardPicture, language: Language): Piece[] {
  const final = view.over || winners !== undefined;
  const round = say("round", { round: view.turn.round });
  const ending = final || isLastRound(view);
  const title = final ? say("picture.final") : ending ? say("picture.last-round") : roundOutOf(view, round);
  const subtitle = dotted([mapName(view.map), ending && round, say("picture.deck", { cards: view.deckSize })]);
  const chipAt = (n: number): number => 662 + n * 148;
  const drawKey = (pen: Pen): void => {
    drawTicket(pen, KEY, PAPER);
    for (const x of [630, 1080]) fillRect(pen, { x, y: 34, width: 262, height: 2 }, RULE);
    for (const [n, colour] of COLOURS.entries()) colourChip(pen, colour, { x: chipAt(n), y: 90 }, 38);
  };
  const worth = { size: 60, colour: INK, weight: "display", align: "left", width: 60 } as const;
  return [
    ...titlePieces(label(title, language), label(subtitle, language), 540, ending ? GOLD : PAPER),
    { look: "key", at: ORIGIN, bounds: KEY, draw: drawKey },
    textPiece(label(say("picture.worth"), language), { x: 986, y: 34 }, { size: 25, colour: FADED, weight: "display" }),
    ...COLOURS.map((colour, n) => textPiece(String(worthOf(view, colour)), { x: chipAt(n) + 45, y: 90 }, worth)),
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
    const lettering = {
      size: 38,
      colour: seatPaint(seat).text,
      weight: "display",
      align: "left",
      width: width - 86,
    } as const;
    return [
      cardPiece(seat, width, starred.includes(seat)),
      textPiece(label(names[seat] ?? "", language, seatColour(seat)), { x: 70, y: 37 }, lettering),
      ...(starred.includes(seat)
        ? [won ? rosettePiece(width) : { ...locomotivePiece(seat, 1, 0.62), at: { x: width - 58, y: -20 } }]
        : []),
      ...figurePieces(view, seat, total, width, language),
    ].map((piece) => ({ ...piece, at: { x: piece.at.x + left + seat * (width + gap), y: piece.at.y + 28 } }));
  });
}

function roundOutOf(view: PublicView, round: Phrase): Phrase {
  return isSolo(view) ? joined([round, view.rules.soloRounds], " / ") : round;
}

/** A railway ticket. That of whoever is to move, or has won, has a gilt edge. */
function cardPiece(seat: Seat, width: number, gilt: boolean): Piece {
  const box = { x: 0, y: 0, width, height: 206 };
  const bounds = grown(box, 10);
  const draw = (pen: Pen): void => {
    if (gilt) {
      fillRect(pen, bounds, GOLD, 8);
      fillRect(pen, grown(box, 3), COVER, 3);
    }
    drawTicket(pen, box, PAPER, 10);
    drawTicket(pen, { x: 6, y: 6, width: width - 12, height: 62 }, seatPaint(seat).fill, 8);
    seatSymbol(pen, seat, { x: 39, y: 37 }, 22);
    polyline(pen, [
      { x: 12, y: 146 },
      { x: width - 12, y: 146 },
    ]);
    stroke(pen, RULE, 3, [1, 8]);
    contractSymbol(pen, { x: 32, y: 175 }, 18, FADED);
    handSymbol(pen, { x: width - 82, y: 175 }, 17, FADED);
  };
  return { look: `card ${seat} ${width} ${gilt}`, at: ORIGIN, bounds, draw };
}

function rosettePiece(width: number): Piece {
  const draw = (pen: Pen): void => {
    disc(pen, ORIGIN, 30, GOLD);
    stroke(pen, INK, 4);
    colourSymbol(pen, "purple", ORIGIN, 21, INK);
  };
  return { look: "rosette", at: { x: width - 24, y: -8 }, bounds: reaching(33), draw };
}

function figurePieces(view: PublicView, seat: Seat, points: number, width: number, language: Language): Piece[] {
  const { money, fulfilled } = companyOf(view, seat);
  const big = { size: 60, colour: INK, weight: "display", align: "left", width: width * 0.32 } as const;
  const unit = { x: 23 + Math.min(big.width, widthOf(ruler, String(points), big)), y: 120 };
  const cash = { size: 44, colour: READY, weight: "display", align: "right", width: width * 0.33 } as const;
  const small = { size: 38, colour: INK, align: "left" } as const;
  const goal = isSolo(view) ? "" : `/${view.rules.contractsToEnd}`;
  const tokens = range(count(view.bag, (it) => it === seat)).map((n) => ({
    look: `token ${seat}`,
    at: { x: 120 + n * 20, y: 175 },
    bounds: reaching(8),
    draw: (pen: Pen) => fillRect(pen, reaching(8), seatPaint(seat).fill, 8),
  }));
  return [
    textPiece(String(points), { x: 18, y: 107 }, big),
    textPiece(label(say("picture.points-unit", { points }), language), unit, {
      size: 24,
      colour: FADED,
      align: "left",
    }),
    textPiece(label(say("money", { money }), language), { x: width - 18, y: 111 }, cash),
    textPiece(`${fulfilled.length}${goal}`, { x: 54, y: 175 }, small),
    textPiece(String(must(view.handSizes[seat])), { x: width - 56, y: 175 }, { ...small, width: 44 }),
    ...tokens,
  ];
}
