import type { Canvas } from "@napi-rs/canvas";
import { range } from "../../engine/lists.ts";
import type { Language } from "../../text/languages.ts";
import { seatColour } from "../../text/names.ts";
import { say } from "../../text/phrase.ts";
import { INK, MUTED, PANEL, PAPER, seatPaint } from "../palette.ts";
import { type Point, polyline, stroke, write } from "../pen.ts";
import type { ChartPicture } from "../picture.ts";
import { seatBadge } from "../symbols.ts";
import { label } from "./fonts.ts";
import { drawTitle } from "./scoreboard.ts";
import { newSheet } from "./sheet.ts";

const PLOT = { x: 100, y: 150, width: 740, height: 600 };
const LABEL_HEIGHT = 62;

export function drawChart({ names, points }: ChartPicture, language: Language): Canvas {
  const { canvas, pen } = newSheet(1200, 830, INK);
  drawTitle(pen, label(say("picture.chart"), language), "", 1100);
  const rounds = Math.max(1, points.length - 1);
  const step = Math.max(1, Math.ceil(Math.max(...points.flat()) / 60)) * 10;
  const lines = Math.max(1, Math.ceil(Math.max(...points.flat()) / step));
  const plot = (round: number, score: number): Point => ({
    x: PLOT.x + (round / rounds) * PLOT.width,
    y: PLOT.y + (1 - score / (lines * step)) * PLOT.height,
  });

  for (const score of range(lines + 1).map((n) => n * step)) {
    polyline(pen, [plot(0, score), plot(rounds, score)]);
    stroke(pen, PANEL, 3);
    write(pen, String(score), { x: PLOT.x - 20, y: plot(0, score).y }, { size: 32, colour: MUTED, align: "right" });
  }
  for (const round of range(rounds + 1).filter((n) => n > 0 && n % Math.ceil(rounds / 12) === 0)) {
    write(pen, String(round), { x: plot(round, 0).x, y: PLOT.y + PLOT.height + 38 }, { size: 32, colour: MUTED });
  }

  const finals = names.map((name, seat) => ({ name, seat, score: points.at(-1)?.[seat] ?? 0 }));
  let lowestLabel = 0;
  for (const [rank, { name, seat, score }] of finals.toSorted((a, b) => b.score - a.score).entries()) {
    // Labels keep the order of their lines, and are pushed apart where the scores are close.
    const floor = PLOT.y + PLOT.height - (finals.length - 1 - rank) * LABEL_HEIGHT;
    lowestLabel = Math.min(floor, Math.max(plot(rounds, score).y, lowestLabel + LABEL_HEIGHT));
    const badge = { x: PLOT.x + PLOT.width + 70, y: lowestLabel };
    polyline(pen, [plot(rounds, score), badge]);
    stroke(pen, MUTED, 2, [2, 6]);
    polyline(
      pen,
      points.map((scores, round) => plot(round, scores[seat] ?? 0)),
    );
    stroke(pen, INK, 15);
    stroke(pen, seatPaint(seat).fill, 9);
    seatBadge(pen, seat, badge, 28);
    const caption = `${score} ${label(name, language, seatColour(seat))}`;
    write(pen, caption, { x: badge.x + 38, y: badge.y }, { size: 38, colour: PAPER, align: "left", width: 240 });
  }
  return canvas;
}
