import type { Canvas } from "@napi-rs/canvas";
import type { Language } from "../../text/languages.ts";
import { dotted, type Phrase, say } from "../../text/phrase.ts";
import { CITY_PAINT, COVER, FADED, GOLD, INK, PAPER, READY, RULE, STAMP, WHITE } from "../palette.ts";
import { disc, drawAt, fillRect, fillShape, type Pen, stroke, widthOf, write } from "../pen.ts";
import type { CardFace, DeckPicture, HandPicture } from "../picture.ts";
import { colourChip } from "../symbols.ts";
import { label } from "./fonts.ts";
import { newEasel } from "./sheet.ts";
import { drawDoubleRule } from "./trimmings.ts";

const CARD = { width: 300, height: 262 };
const MIDDLE = CARD.width / 2;
const GAP = 16;
const BANNER = 88;
const ACROSS = 3;
const WIDEST_DECK = 1900;
const PERFORATIONS = 15;

const handSheet = newEasel();

export function drawHand({ banner, cards }: HandPicture, language: Language): Canvas {
  const rows = Math.ceil(cards.length / ACROSS);
  const { canvas, pen } = handSheet(ACROSS * (CARD.width + GAP) + GAP, BANNER + rows * (CARD.height + GAP), COVER);
  const lettering = { size: 46, colour: GOLD, weight: "display", align: "left", width: canvas.width - 48 } as const;
  write(pen, label(banner, language), { x: 24, y: BANNER / 2 }, lettering);
  for (const [n, card] of cards.entries()) {
    const x = GAP + (n % ACROSS) * (CARD.width + GAP);
    const y = BANNER + Math.floor(n / ACROSS) * (CARD.height + GAP);
    drawAt(pen, { x, y }, 1, () => drawWaybill(pen, card, language));
  }
  return canvas;
}

/** As near to a square as it can be. Below each card are its number of copies and its symbol. */
export function drawDeck({ cards }: DeckPicture, language: Language): Canvas {
  const across = Math.max(ACROSS, Math.ceil(Math.sqrt(cards.length * 0.8)));
  const [width, height] = [
    across * (CARD.width + GAP) + GAP,
    Math.ceil(cards.length / across) * (CARD.height + GAP) + GAP,
  ];
  const scale = Math.min(1, WIDEST_DECK / width);
  const { canvas, pen } = handSheet(width * scale, height * scale, COVER);
  for (const [n, { card, copies }] of cards.entries()) {
    const at = { x: GAP + (n % across) * (CARD.width + GAP), y: GAP + Math.floor(n / across) * (CARD.height + GAP) };
    const foot = dotted([copies > 1 && `×${copies}`, card.symbol && say(`picture.symbol-${card.symbol}`)]);
    drawAt(pen, { x: at.x * scale, y: at.y * scale }, scale, () => {
      drawFace(pen, { contract: card, price: 0, lacks: null, fromBank: [] }, language);
      write(pen, label(foot, language, " "), { x: MIDDLE, y: 232 }, { size: 28, colour: INK, width: CARD.width - 30 });
    });
  }
  return canvas;
}

function drawWaybill(pen: Pen, card: CardFace, language: Language): void {
  drawFace(pen, card, language);
  drawAt(pen, { x: MIDDLE, y: 229 }, 1, () => drawStatus(pen, card, language));
}

function drawFace(pen: Pen, card: CardFace, language: Language): void {
  const { id, points, money, bonus } = card.contract;
  drawForm(pen);
  const big = { size: 50, colour: INK, weight: "display", align: "left" } as const;
  write(pen, String(points), { x: 26, y: 48 }, big);
  const unit = { x: 31 + widthOf(pen, String(points), big), y: 57 };
  write(pen, label(say("picture.points-unit", { points }), language), unit, { ...big, size: 26 });
  write(pen, `#${id}`, { x: CARD.width - 26, y: 48 }, { size: 32, colour: STAMP, weight: "display", align: "right" });
  drawGoods(pen, card, language);
  if (money > 0) write(pen, label(say("gain", { money }), language), { x: 26, y: 180 }, { ...big, size: 30 });
  if (bonus) {
    const lettering = { ...big, size: 27, colour: CITY_PAINT.purple.fill, align: "right", width: 160 } as const;
    write(pen, label(say(`picture.card-${bonus}`), language), { x: CARD.width - 26, y: 180 }, lettering);
  }
}

/** The blank, torn from its book. */
function drawForm(pen: Pen): void {
  const tooth = `h5a5 5 0 0 0 10 0h${CARD.width / PERFORATIONS - 15}`;
  fillShape(pen, `M0 0${tooth.repeat(PERFORATIONS)}V${CARD.height}H0Z`, PAPER);
  drawDoubleRule(pen, { x: 10, y: 14, width: CARD.width - 20, height: 190 }, FADED);
  for (const y of [77, 161]) fillRect(pen, { x: 17, y, width: CARD.width - 34, height: 2 }, RULE);
}

/** The goods ride on a flat wagon. */
function drawGoods(pen: Pen, { contract: { goods }, fromBank, lacks }: CardFace, language: Language): void {
  const step = Math.min(66, (CARD.width - 40) / goods.length);
  const reach = (goods.length * step) / 2 + 2;
  fillRect(pen, { x: MIDDLE - reach, y: 144, width: reach * 2, height: 6 }, INK, 2);
  for (const side of [-1, 1]) disc(pen, { x: MIDDLE + side * (reach - 15), y: 153 }, 8, INK);
  for (const [n, good] of goods.entries()) {
    const x = MIDDLE + (n - (goods.length - 1) / 2) * step;
    colourChip(pen, good, { x, y: 145 - step * 0.48 }, step * 0.48, INK);
    if (fromBank[n] && lacks !== "link") {
      const width = step - 4;
      fillRect(pen, { x: x - width / 2, y: 133, width, height: 22 }, STAMP, 3);
      write(pen, label(say("picture.bank"), language), { x, y: 143 }, { size: 20, colour: WHITE, width: width - 4 });
    }
  }
}

/** A rubber stamp, which is solid if the contract can be fulfilled. */
function drawStatus(pen: Pen, card: CardFace, language: Language): void {
  const lettering = {
    size: 30,
    colour: card.lacks ? STAMP : WHITE,
    weight: "display",
    width: CARD.width - 60,
  } as const;
  const text = label(statusOf(card), language);
  const reach = Math.min(lettering.width, widthOf(pen, text, lettering)) / 2 + 14;
  pen.rotate(-0.04);
  fillRect(pen, { x: -reach, y: -22, width: reach * 2, height: 44 }, card.lacks ? PAPER : READY, 6);
  stroke(pen, card.lacks ? STAMP : READY, 3);
  write(pen, text, { x: 0, y: 0 }, lettering);
}

function statusOf({ lacks, price }: CardFace): Phrase {
  if (lacks === "link") return say("picture.needs-link");
  return say(lacks ? "picture.needs-money" : "picture.costs", { money: price });
}
