import { range } from "../../../../engine/lists.ts";
import { between, type Point } from "../../../../render/pen.ts";
import { FLIGHT } from "../../state/playback.ts";
import type { Actor } from "./show.ts";

const MOST_COINS = 4;
const APART = 55;
/** In pixels, how far coins swing out from the straight line, so that they are seen between two purses in a row. */
const SWING = 64;
const STRIDES = 12;

/** A string of coins between two points of the screen. The first says the sum. */
export function coinsOf(from: Point, to: Point, money: number, sum: string): Actor[] {
  const middle = between(from, to);
  const pull = { x: middle.x, y: middle.y + SWING * 2 };
  const keyframes = range(STRIDES + 1).map((stride) => {
    const share = stride / STRIDES;
    const { x, y } = between(between(from, pull, share), between(pull, to, share), share);
    const size = 0.6 + 0.4 * Math.sin(share * Math.PI);
    return { transform: `translate(${x}px, ${y}px) scale(${size})`, opacity: share % 1 === 0 ? 0 : 1 };
  });
  return range(Math.min(money, MOST_COINS))
    .map((n) => ({
      element: Object.assign(document.createElement("span"), {
        className: "flying-coin",
        textContent: n === 0 ? sum : "",
      }),
      keyframes,
      timing: { duration: FLIGHT, delay: n * APART, easing: "ease-in-out" },
    }))
    .toReversed();
}
