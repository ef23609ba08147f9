// What an engraver puts where a map is empty. Each is drawn about the origin.
import { range } from "../engine/lists.ts";
import { ORIGIN } from "./geometry.ts";
import { GROUND, PAPER, STAMP } from "./palette.ts";
import { disc, drawAt, fillShape, type Pen, ring, strokeShape } from "./pen.ts";
import { circle } from "./symbols.ts";

const LINE = GROUND.shore;

export const WAVES = "M-34 0q9 5 17-5q8 10 17 0q8 10 17 0q8 10 17 5M-12 15q8 4 14-4q7 8 15 4";

const HULL = "M-112 2L-98 36H80Q106 26 122-4Q10 16-112 2Z";
const RIGGING = "M-68 8V-84M70 6V-98M150-14L112 0M150-14L70-98-68-84-110 2";
const SAILS = "M76-84Q104-52 134-16L78-10Q86-46 76-84ZM-72-74Q-88-40-102-8H-72Z";
const DECKHOUSE = "M-46 10V-10H46V10Z";
const FUNNEL = "M0-10L-5-62H13L18-10Z";
const SMOKE = circle(-2, -74, 9) + circle(-20, -88, 14) + circle(-46, -104, 18) + circle(-76, -112, 13);
const PADDLE_BOX = "M-32 34A30 30 0 0 1 28 34Z";
const PADDLES = "M-2 34L-26 20M-2 34L-12 8M-2 34L8 8M-2 34L22 20";
const WAKE = "M-150 40q12 6 24-4q14 12 30 2H84q14 10 28-2q12 10 26 4M-90 56h50m24 0h70";

export function drawSteamer(pen: Pen): void {
  const part = (outline: string, colour: string): void => {
    strokeShape(pen, outline, LINE, 5);
    fillShape(pen, outline, colour);
  };
  strokeShape(pen, RIGGING, LINE, 2.5);
  fillShape(pen, SMOKE, GROUND.surf);
  part(SAILS, PAPER);
  part(FUNNEL, STAMP);
  part(DECKHOUSE, PAPER);
  part(HULL, LINE);
  part(PADDLE_BOX, PAPER);
  strokeShape(pen, PADDLES, LINE, 2.5);
  strokeShape(pen, WAKE, PAPER, 4);
}

export function drawCompass(pen: Pen): void {
  pen.lineCap = "butt";
  ring(pen, 104, LINE, 17);
  ring(pen, 104, PAPER, 12);
  ring(pen, 104, LINE, 12, [(Math.PI * 104) / 16]);
  ring(pen, 84, LINE, 2);
  pen.lineCap = "round";
  for (const [points, scale] of [
    [16, 0.52],
    [8, 0.72],
    [4, 1],
  ] as const) {
    for (const n of range(points)) {
      drawAt(pen, ORIGIN, scale, () => {
        pen.rotate((n / points) * Math.PI * 2);
        strokeShape(pen, "M0-156L22-22 0 0-22-22Z", LINE, 5);
        fillShape(pen, "M0-156V0L-22-22Z", PAPER);
        fillShape(pen, "M0-156V0L22-22Z", points === 4 && n === 0 ? STAMP : LINE);
      });
    }
  }
  disc(pen, ORIGIN, 11, LINE);
  disc(pen, ORIGIN, 7, PAPER);
}
