import type { Canvas } from "@napi-rs/canvas";
import { count, must, range } from "../../engine/lists.ts";
import type { Language } from "../../text/languages.ts";
import { seatColour } from "../../text/names.ts";
import { say, spaced } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { FADED, GOLD, INK, PAPER, RULE, seatPaint } from "../palette.ts";
import { disc, type Point, polyline, stroke, write } from "../pen.ts";
import type { ChartPicture } from "../picture.ts";
import { seatBadge } from "../symbols.ts";
import { label } from "./fonts.ts";
import { boundSheet } from "./trimmings.ts";

const PLOT = { x: 156, y: 216, width: 670, height: 500 };
const LABEL_HEIGHT = 62;

export function drawChart({ subject, names, points, pins = [] }: ChartPicture, language: Language): Canvas {
  const { canvas, pen } = boundSheet(1200, 830, label(say(`picture.${subject ?? "chart"}`), language), "");
  const steps = Math.max(1, points.length - 1);
  const levels = levelsOf(subject, points.flat());
  const [least, most] = [must(levels[0]), must(levels.at(-1))];
  const figure = (value: number): string => `${Math.round(value)}${subject === "chances" ? "%" : ""}`;
  const plot = (step: number, value: number): Point => ({
    x: PLOT.x + (step / steps) * PLOT.width,
    y: PLOT.y + ((most - value) / (most - least)) * PLOT.height,
  });
  for (const level of levels) {
    polyline(pen, [plot(0, level), plot(steps, level)]);
    stroke(pen, RULE, 2);
    write(pen, figure(level), { x: PLOT.x - 14, y: plot(0, level).y }, { size: 32, colour: FADED, align: "right" });
  }
  const stepsPerTick = subject === "chances" ? names.length : 1;
  const ticks = Math.floor(steps / stepsPerTick);
  for (const tick of range(ticks + 1).filter((n) => n > 0 && n % Math.ceil(ticks / 12) === 0)) {
    const at = { x: plot(tick * stepsPerTick, 0).x, y: PLOT.y + PLOT.height + 44 };
    write(pen, String(tick), at, { size: 32, colour: FADED });
  }
  const finals = names.map((name, seat) => ({ name, seat, score: points.at(-1)?.[seat] ?? 0 }));
  let lowestLabel = 0;
  for (const [rank, { name, seat, score }] of finals.toSorted((a, b) => b.score - a.score).entries()) {
    // Labels keep the order of their lines, and are pushed apart where the scores are close.
    const floor = PLOT.y + PLOT.height - (finals.length - 1 - rank) * LABEL_HEIGHT;
    lowestLabel = Math.min(floor, Math.max(plot(steps, score).y, lowestLabel + LABEL_HEIGHT));
    const badge = { x: PLOT.x + PLOT.width + 70, y: lowestLabel };
    polyline(pen, [plot(steps, score), badge]);
    stroke(pen, FADED, 2, [2, 6]);
    polyline(
      pen,
      points.map((scores, step) => plot(step, scores[seat] ?? 0)),
    );
    stroke(pen, PAPER, 20);
    stroke(pen, INK, 14);
    stroke(pen, seatPaint(seat).fill, 9);
    seatBadge(pen, seat, badge, 28);
    const caption = spaced([subject !== "chances" && figure(score), label(name, language, seatColour(seat))]);
    write(
      pen,
      asPlain(caption),
      { x: badge.x + 38, y: badge.y },
      { size: 38, colour: INK, weight: "display", align: "left", width: 224 },
    );
  }
  for (const [n, { seat, step }] of pins.entries()) {
    const { x, y } = plot(step, points[step]?.[seat] ?? 0);
    const at = { x, y: y - 58 * count(pins.slice(0, n), (earlier) => earlier.step === step) };
    disc(pen, at, 31, INK);
    disc(pen, at, 27, GOLD);
    write(pen, String(n + 1), at, { size: 38, colour: INK, weight: "heavy" });
  }
  return canvas;
}

/** The values that get a line across the chart, from the bottom. */
function levelsOf(subject: ChartPicture["subject"], values: readonly number[]): number[] {
  if (subject === "chances") return [0, 25, 50, 75, 100];
  const [least, most] = [subject === "rating" ? Math.min(...values) : 0, Math.max(...values)];
  const gap = Math.max(1, Math.ceil((most - least) / 60)) * 10;
  const bottom = Math.floor(least / gap);
  return range(Math.max(1, Math.ceil(most / gap) - bottom) + 1).map((n) => (bottom + n) * gap);
}
