import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { factoryAt } from "../../../engine/game.ts";
import type { Colour } from "../../../engine/vocabulary.ts";
import type { Point } from "../../../render/pen.ts";
import { journeyOf } from "../map/journeys.ts";
import { prefersStillness } from "../map/platform.ts";
import type { Scene } from "../state/scene.ts";
import { GameIcon } from "./icons.tsx";

const TRIP = 1500;
const APART = 220;
/** How far a good that is already on the network rises out of its factory. */
const HOP = 130;

/** A scene's goods on their way. */
export function Goods({ scene: { position, marks } }: { scene: Scene }): VNode | null {
  if (prefersStillness()) return null;
  return (
    <>
      {marks.deliveries?.map((delivery, n) => {
        const good = factoryAt(position, delivery.from)?.good;
        const key = `${n} ${JSON.stringify(delivery)}`;
        return good && <Good key={key} good={good} journey={journeyOf(position, delivery)} delay={n * APART} />;
      })}
    </>
  );
}

function Good({ good, journey, delay }: { good: Colour; journey: readonly Point[]; delay: number }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const points =
      journey.length > 1 ? journey : journey.flatMap(({ x, y }) => [0, HOP].map((up) => ({ x, y: y - up })));
    const timing = { duration: TRIP, delay, iterations: Infinity };
    const moves = points.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
    const animations = [
      element.current?.animate(moves, { ...timing, easing: "ease-in-out" }),
      element.current?.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.88, 1] }, timing),
    ];
    return () => {
      for (const animation of animations) animation?.cancel();
    };
  }, []);
  return (
    <span class="good" ref={element}>
      <GameIcon icon={good} />
    </span>
  );
}
