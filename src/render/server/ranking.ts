import type { Canvas } from "@napi-rs/canvas";
import type { Language } from "../../text/languages.ts";
import { GOLD, INK, MUTED, PANEL, PAPER } from "../palette.ts";
import { disc, fillRect, write } from "../pen.ts";
import type { RankingPicture } from "../picture.ts";
import { colourSymbol } from "../symbols.ts";
import { label } from "./fonts.ts";
import { drawTitle } from "./scoreboard.ts";
import { newSheet, type Sheet } from "./sheet.ts";

const WIDTH = 1000;
const ROW = 68;
const FIGURE_WIDTH = 150;
const MEDALS = [GOLD, "#cfd8e0", "#dc9a5f"];

export function drawStandings(picture: RankingPicture, language: Language): Canvas {
  const { headings, rows } = picture;
  const { canvas, pen } = titledSheet(picture, 220 + rows.length * ROW, language);
  const figureAt = (n: number): number => WIDTH - 52 - (headings.length - 1 - n) * FIGURE_WIDTH;
  for (const [n, heading] of headings.entries()) {
    const lettering = { size: 26, colour: MUTED, weight: "medium", align: "right", width: FIGURE_WIDTH - 10 } as const;
    write(pen, label(heading, language), { x: figureAt(n), y: 168 }, lettering);
  }
  for (const [n, { place, name, figures, own }] of rows.entries()) {
    const y = 226 + n * ROW;
    const colour = own ? INK : PAPER;
    const medal = rows.some((row) => row.place > 1) ? MEDALS[place - 1] : undefined;
    fillRect(pen, { x: 32, y: y - 30, width: WIDTH - 64, height: 60 }, own ? PAPER : PANEL, 14);
    if (medal) disc(pen, { x: 76, y }, 24, medal);
    write(pen, String(place), { x: 76, y }, { size: 32, colour: medal ? INK : colour, width: 60 });
    const width = figureAt(0) - FIGURE_WIDTH - 110;
    write(pen, label(name, language, `#${place}`), { x: 124, y }, { size: 38, colour, align: "left", width });
    for (const [column, figure] of figures.entries()) {
      const weight = column === 0 ? "heavy" : "medium";
      write(pen, label(figure, language), { x: figureAt(column), y }, { size: 36, colour, weight, align: "right" });
    }
  }
  return canvas;
}

export function drawPodium(picture: RankingPicture, language: Language): Canvas {
  const { canvas, pen } = titledSheet(picture, 760, language);
  const centres = [500, 188, 812];
  for (const [n, { place, name }] of picture.rows.slice(0, centres.length).entries()) {
    const x = centres[n] ?? 0;
    const top = 280 + place * 90;
    fillRect(pen, { x: x - 148, y: top, width: 296, height: 800 - top }, MEDALS[place - 1] ?? MUTED, 22);
    write(pen, String(place), { x, y: top + 100 }, { size: 130, colour: INK, weight: "heavy" });
    write(pen, label(name, language, `#${place}`), { x, y: top - 48 }, { size: 50, colour: PAPER, width: 296 });
    if (place === 1) colourSymbol(pen, "purple", { x, y: top - 140 }, 52, GOLD);
  }
  return canvas;
}

function titledSheet(picture: RankingPicture, height: number, language: Language): Sheet {
  const sheet = newSheet(WIDTH, height, INK);
  drawTitle(sheet.pen, label(picture.title, language), label(picture.subtitle, language), WIDTH - 72);
  return sheet;
}
