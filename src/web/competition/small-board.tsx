import type { VNode } from "preact";
import type { OverviewTable } from "../../competitions/index.ts";
import { boardOf } from "../../engine/board.ts";
import type { GameMap, Hex } from "../../engine/vocabulary.ts";
import { centreOf, HEX_WIDTH, landOf, RADIUS } from "../../render/geometry.ts";
import { GROUND, INK, PAPER, seatPaint } from "../../render/palette.ts";

const LANDS = { off: GROUND.abroad, plain: GROUND.plain, hill: "#dccb94", mountain: "#bfa97c" } as const;
const [ACROSS, DOWN] = [HEX_WIDTH / 2, RADIUS / 2];
const HEXAGON = `m0 ${-RADIUS}l${ACROSS} ${DOWN}v${RADIUS}l${-ACROSS} ${DOWN}l${-ACROSS} ${-DOWN}v${-RADIUS}z`;

const pointOf = (hex: Hex): string => Object.values(centreOf(hex)).map(Math.round).join(" ");

/** The land, each company's lines and its factories: as much as can be read at this size. */
export function SmallBoard({ map, sketch }: { map: GameMap; sketch: NonNullable<OverviewTable["sketch"]> }): VNode {
  const { cells, cities } = boardOf(map);
  const { x, y, width, height } = landOf(map, 0);
  return (
    <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true" stroke-linejoin="round">
      {Object.entries(LANDS).map(([terrain, fill]) => {
        const outline = cells.flatMap((cell) => (cell.terrain === terrain ? [`M${pointOf(cell.hex)}${HEXAGON}`] : []));
        return <path d={outline.join("")} fill={fill} stroke={fill} stroke-width="14" />;
      })}
      {[INK, undefined].map((casing) =>
        sketch.lines.map(({ seat, hexes }) => (
          <polyline
            points={hexes.map(pointOf).join(" ")}
            fill="none"
            stroke={casing ?? seatPaint(seat).fill}
            stroke-width={casing ? 74 : 50}
          />
        )),
      )}
      {cities.map(({ hex }) => {
        const owner = sketch.factories.find(({ city }) => city === hex)?.seat;
        const { x: cx, y: cy } = centreOf(hex);
        const fill = owner === undefined ? PAPER : seatPaint(owner).fill;
        return <circle cx={cx} cy={cy} r={owner === undefined ? 36 : 64} fill={fill} stroke={INK} stroke-width="14" />;
      })}
    </svg>
  );
}
