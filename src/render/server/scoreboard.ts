import { companyOf } from "../../engine/game.ts";
import { count, must } from "../../engine/lists.ts";
import { contractsToEnd, SOLO_ROUNDS, TERRAIN_PRICE } from "../../engine/numbers.ts";
import { isSolo } from "../../engine/rules.ts";
import { scoresOf, winnersOf, worthOf } from "../../engine/score.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { PublicView } from "../../engine/view.ts";
import { COLOURS, type GameMap, type Seat } from "../../engine/vocabulary.ts";
import type { Language } from "../../text/languages.ts";
import { mapName, seatColour } from "../../text/names.ts";
import { dotted, joined, type Phrase, say, type Text } from "../../text/phrase.ts";
import { ORIGIN, traceHexes } from "../geometry.ts";
import { GOLD, GROUND, MUTED, PANEL, PAPER, seatPaint } from "../palette.ts";
import { drawAt, fill, fillRect, type Pen, type Rect, widthOf, write } from "../pen.ts";
import type { BoardPicture } from "../picture.ts";
import { colourChip, contractSymbol, handSymbol, seatSymbol } from "../symbols.ts";
import { drawRelief } from "../terrain.ts";
import { label } from "./fonts.ts";

// The bands above and below the map are laid out at this width, then scaled to the picture's.
export const BAND_WIDTH = 1400;
export const HEADER_HEIGHT = 150;
export const FOOTER_HEIGHT = 256;
const MARGIN = 32;

export function drawTitle(pen: Pen, title: string, subtitle: string, width: number, colour = PAPER): void {
  write(pen, title, { x: MARGIN + 4, y: 58 }, { size: 62, colour, weight: "heavy", align: "left", width });
  write(pen, subtitle, { x: MARGIN + 4, y: 114 }, { size: 30, colour: MUTED, weight: "medium", align: "left", width });
}

/** The round, and what the spare tiles make each colour worth. */
export function drawHeader(pen: Pen, { view, winners }: BoardPicture, language: Language): void {
  const final = view.over || winners !== undefined;
  const round = say("round", { round: view.turn.round });
  const ending = final || isLastRound(view);
  const title = final ? say("picture.final") : ending ? say("picture.last-round") : roundOutOf(view, round);
  const subtitle = dotted([mapName(view.map), ending && round, say("picture.deck", { cards: view.deckSize })]);
  drawTitle(pen, label(title, language), label(subtitle, language), 540, ending ? GOLD : PAPER);

  fillRect(pen, { x: 604, y: 20, width: BAND_WIDTH - MARGIN - 604, height: 114 }, PANEL, 20);
  write(pen, label(say("picture.worth"), language), { x: 986, y: 40 }, { size: 22, colour: MUTED, weight: "medium" });
  for (const [n, colour] of COLOURS.entries()) {
    const x = 660 + n * 148;
    colourChip(pen, colour, { x, y: 90 }, 35);
    const lettering = { size: 56, colour: PAPER, weight: "heavy", align: "left", width: 64 } as const;
    write(pen, String(worthOf(view, colour)), { x: x + 42, y: 90 }, lettering);
  }
}

/** A map's name, and what its ground costs. */
export function drawMapHeader(pen: Pen, map: GameMap, language: Language): void {
  const cities = say("picture.cities", { cities: Object.keys(map.cities).length });
  drawTitle(pen, label(mapName(map), language, map.id), label(cities, language), 700);
  for (const [n, terrain] of (["plain", "hill", "mountain"] as const).entries()) {
    const x = 800 + n * 198;
    drawAt(pen, { x, y: 76 }, 0.42, () => {
      traceHexes(pen, [ORIGIN], 100);
      fill(pen, GROUND[terrain]);
      drawRelief(pen, terrain);
    });
    const price = label(say("money", { money: TERRAIN_PRICE[terrain] }), language);
    write(pen, price, { x: x + 48, y: 60 }, { size: 40, colour: PAPER, align: "left" });
    const lettering = { size: 24, colour: MUTED, weight: "medium", align: "left" } as const;
    write(pen, label(say(`picture.${terrain}`), language), { x: x + 48, y: 100 }, lettering);
  }
}

/** One card for each company. */
export function drawFooter(pen: Pen, { view, names, winners }: BoardPicture, language: Language): void {
  const gap = 16;
  const seats = view.companies.length;
  const width = Math.min(420, (BAND_WIDTH - 2 * MARGIN + gap) / seats - gap);
  const left = (BAND_WIDTH - seats * (width + gap) + gap) / 2;
  const won = winners ?? (view.over ? winnersOf(view) : undefined);
  const starred = won ?? [view.turn.seat];
  for (const [seat, { total }] of scoresOf(view).entries()) {
    const box = { x: left + seat * (width + gap), y: 22, width, height: 206 };
    if (starred.includes(seat)) {
      fillRect(pen, { x: box.x - 7, y: 15, width: width + 14, height: 220 }, won ? GOLD : PAPER, 26);
    }
    drawNameplate(pen, box, seat, names[seat] ?? "", language);
    drawAt(pen, box, 1, () => drawFigures(pen, view, seat, total, width, language));
  }
}

function roundOutOf(view: PublicView, round: Phrase): Phrase {
  return isSolo(view) ? joined([round, SOLO_ROUNDS], " / ") : round;
}

function drawNameplate(pen: Pen, box: Rect, seat: Seat, name: Text, language: Language): void {
  const paint = seatPaint(seat);
  fillRect(pen, box, PANEL, 20);
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, 66, [20, 20, 0, 0]);
  fill(pen, paint.fill);
  seatSymbol(pen, seat, { x: box.x + 36, y: box.y + 34 }, 21);
  const lettering = { size: 38, colour: paint.text, align: "left", width: box.width - 80 } as const;
  write(pen, label(name, language, seatColour(seat)), { x: box.x + 68, y: box.y + 34 }, lettering);
}

function drawFigures(pen: Pen, view: PublicView, seat: Seat, points: number, width: number, language: Language): void {
  const { money, fulfilled } = companyOf(view, seat);
  const big = { size: 60, colour: PAPER, weight: "heavy", align: "left", width: width * 0.3 } as const;
  write(pen, String(points), { x: 18, y: 110 }, big);
  const unit = { x: 23 + Math.min(big.width, widthOf(pen, String(points), big)), y: 123 };
  write(pen, label(say("picture.points-unit"), language), unit, { size: 24, colour: MUTED, align: "left" });
  const cash = { size: 44, colour: GOLD, align: "right", width: width * 0.34 } as const;
  write(pen, label(say("money", { money }), language), { x: width - 18, y: 112 }, cash);

  const small = { size: 38, colour: PAPER, align: "left" } as const;
  const solo = isSolo(view);
  const progress = solo ? `${fulfilled.length}` : `${fulfilled.length}/${contractsToEnd(view.companies.length)}`;
  contractSymbol(pen, { x: 32, y: 172 }, 18, MUTED);
  write(pen, progress, { x: 54, y: 172 }, small);
  handSymbol(pen, { x: width - 82, y: 172 }, 17, MUTED);
  write(pen, String(must(view.handSizes[seat])), { x: width - 56, y: 172 }, { ...small, width: 44 });
  for (let token = count(view.bag, (it) => it === seat); token > 0; token--) {
    fillRect(pen, { x: 92 + token * 20, y: 164, width: 16, height: 16 }, seatPaint(seat).fill, 8);
  }
}
