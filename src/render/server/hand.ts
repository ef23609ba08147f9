import type { Canvas } from "@napi-rs/canvas";
import type { Language } from "../../text/languages.ts";
import { type Phrase, say } from "../../text/phrase.ts";
import { CITY_PAINT, INK, PAPER, WHITE } from "../palette.ts";
import { drawAt, fill, fillRect, type Pen, widthOf, write } from "../pen.ts";
import type { CardFace, HandPicture } from "../picture.ts";
import { colourChip } from "../symbols.ts";
import { label } from "./fonts.ts";
import { newEasel } from "./sheet.ts";

const CARD = { width: 300, height: 250 };
const GAP = 16;
const BANNER = 88;
const ACROSS = 3;
const FAINT = "#6f6a58";
const READY = "#12934d";

const handSheet = newEasel();

export function drawHand({ banner, cards }: HandPicture, language: Language): Canvas {
  const rows = Math.ceil(cards.length / ACROSS);
  const { canvas, pen } = handSheet(ACROSS * (CARD.width + GAP) + GAP, BANNER + rows * (CARD.height + GAP), INK);
  const lettering = { size: 46, colour: PAPER, align: "left", width: canvas.width - 48 } as const;
  write(pen, label(banner, language), { x: 24, y: BANNER / 2 }, lettering);
  for (const [n, card] of cards.entries()) {
    const x = GAP + (n % ACROSS) * (CARD.width + GAP);
    const y = BANNER + Math.floor(n / ACROSS) * (CARD.height + GAP);
    drawAt(pen, { x, y }, 1, () => drawCard(pen, card, language));
  }
  return canvas;
}

function drawCard(pen: Pen, card: CardFace, language: Language): void {
  const { id, points, money, bonus } = card.contract;
  fillRect(pen, { x: 0, y: 0, ...CARD }, PAPER, 20);
  const big = { size: 50, colour: INK, weight: "heavy", align: "left" } as const;
  write(pen, String(points), { x: 18, y: 38 }, big);
  const unit = { x: 23 + widthOf(pen, String(points), big), y: 47 };
  write(pen, label(say("picture.points-unit", { points }), language), unit, { size: 26, colour: INK, align: "left" });
  write(pen, `#${id}`, { x: CARD.width - 18, y: 32 }, { size: 32, colour: FAINT, align: "right" });

  drawGoods(pen, card, language);
  const reward = { size: 32, colour: INK, align: "left" } as const;
  if (money > 0) write(pen, label(say("gain", { money }), language), { x: 18, y: 172 }, reward);
  if (bonus) {
    const lettering = { size: 30, colour: CITY_PAINT.purple.fill, align: "right", width: 170 } as const;
    write(pen, label(say(`picture.card-${bonus}`), language), { x: CARD.width - 18, y: 172 }, lettering);
  }

  pen.beginPath();
  pen.roundRect(0, CARD.height - 52, CARD.width, 52, [0, 0, 20, 20]);
  fill(pen, card.lacks ? "#d9d4c6" : READY);
  const status = { size: 32, colour: card.lacks ? INK : WHITE, width: CARD.width - 24 };
  write(pen, label(statusOf(card), language), { x: CARD.width / 2, y: CARD.height - 26 }, status);
}

function drawGoods(pen: Pen, { contract: { goods }, fromBank, lacks }: CardFace, language: Language): void {
  const step = Math.min(70, (CARD.width - 20) / goods.length);
  for (const [n, good] of goods.entries()) {
    const x = CARD.width / 2 + (n - (goods.length - 1) / 2) * step;
    colourChip(pen, good, { x, y: 108 }, step * 0.53, INK);
    if (fromBank[n] && lacks !== "link") {
      fillRect(pen, { x: x - 30, y: 128, width: 60, height: 24 }, "#b3261e", 8);
      write(pen, label(say("picture.bank"), language), { x, y: 140 }, { size: 20, colour: WHITE, width: 54 });
    }
  }
}

function statusOf({ lacks, price }: CardFace): Phrase {
  if (lacks === "link") return say("picture.needs-link");
  return say(lacks ? "picture.needs-money" : "picture.costs", { money: price });
}
