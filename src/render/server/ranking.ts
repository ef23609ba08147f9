import type { Canvas } from "@napi-rs/canvas";
import type { Language } from "../../text/languages.ts";
import { grown } from "../geometry.ts";
import { COVER, FADED, GOLD, INK, PAPER, RULE } from "../palette.ts";
import { disc, drawAt, fillRect, fillShape, stroke, write } from "../pen.ts";
import type { RankingPicture } from "../picture.ts";
import { colourSymbol, LOCOMOTIVE } from "../symbols.ts";
import { label } from "./fonts.ts";
import type { Sheet } from "./sheet.ts";
import { boundSheet, drawDoubleRule } from "./trimmings.ts";

const WIDTH = 1000;
const ROW = 68;
const FIGURE_WIDTH = 150;
const MEDALS = [GOLD, "#cfd8e0", "#dc9a5f"];
const FLOOR = 712;

/** Set like a timetable. */
export function drawStandings(picture: RankingPicture, language: Language): Canvas {
  const { headings, rows } = picture;
  const { canvas, pen } = titledSheet(picture, 262 + rows.length * ROW, language);
  const figureAt = (n: number): number => WIDTH - 60 - (headings.length - 1 - n) * FIGURE_WIDTH;
  for (const [n, heading] of headings.entries()) {
    const lettering = { size: 26, colour: FADED, align: "right", width: FIGURE_WIDTH - 10 } as const;
    write(pen, label(heading, language), { x: figureAt(n), y: 200 }, lettering);
  }
  for (const [n, { place, name, figures, own }] of rows.entries()) {
    const y = 262 + n * ROW;
    const colour = own ? PAPER : INK;
    const medal = rows.some((row) => row.place > 1) ? MEDALS[place - 1] : undefined;
    fillRect(pen, { x: 42, y: y - ROW / 2, width: WIDTH - 84, height: own ? ROW : 2 }, own ? COVER : RULE);
    if (medal) {
      disc(pen, { x: 84, y }, 25, medal);
      stroke(pen, INK, 2);
    }
    write(pen, String(place), { x: 84, y }, { size: 32, colour: medal ? INK : colour, weight: "display", width: 60 });
    const lettering = {
      size: 38,
      colour,
      weight: "display",
      align: "left",
      width: figureAt(0) - FIGURE_WIDTH - 110,
    } as const;
    write(pen, label(name, language, `#${place}`), { x: 128, y }, lettering);
    for (const [column, figure] of figures.entries()) {
      const weight = column === 0 ? "heavy" : "medium";
      write(pen, label(figure, language), { x: figureAt(column), y }, { size: 36, colour, weight, align: "right" });
    }
  }
  return canvas;
}

export function drawPodium(picture: RankingPicture, language: Language): Canvas {
  const { canvas, pen } = titledSheet(picture, 760, language);
  const centres = [500, 200, 800];
  for (const [n, { place, name }] of picture.rows.slice(0, centres.length).entries()) {
    const x = centres[n] ?? 0;
    const top = 370 + Math.min(place, centres.length) * 64;
    const step = { x: x - 146, y: top, width: 292, height: FLOOR - top };
    fillRect(pen, step, MEDALS[place - 1] ?? RULE);
    drawDoubleRule(pen, grown(step, -1), INK);
    write(pen, String(place), { x, y: top + step.height / 2 }, { size: 120, colour: INK, weight: "display" });
    drawAt(pen, { x, y: top - 64 }, 8, () => fillShape(pen, LOCOMOTIVE, COVER));
    const lettering = { size: 46, colour: INK, weight: "display", width: 284 } as const;
    write(pen, label(name, language, `#${place}`), { x, y: top - 160 }, lettering);
    if (place === 1) colourSymbol(pen, "purple", { x, y: top - 224 }, 32, COVER);
  }
  return canvas;
}

function titledSheet({ title, subtitle }: RankingPicture, height: number, language: Language): Sheet {
  return boundSheet(WIDTH, height, label(title, language), label(subtitle, language));
}
