// Draws docs/board.png from a game between opponents: npx tsx scripts/make-board-picture.ts
import { writeFileSync } from "node:fs";
import { publicView } from "../src/engine/view.ts";
import { grown } from "../src/render/geometry.ts";
import { drawSteamer } from "../src/render/ornaments.ts";
import { COVER, GOLD, PAPER } from "../src/render/palette.ts";
import { drawAt, fillRect, through, write } from "../src/render/pen.ts";
import { drawEach } from "../src/render/piece.ts";
import { drawPieces } from "../src/render/pieces.ts";
import { bitmapOf } from "../src/render/server/bitmap.ts";
import { drawWaybill } from "../src/render/server/hand.ts";
import { bitmapPng } from "../src/render/server/png.ts";
import { newSheet } from "../src/render/server/sheet.ts";
import { drawDoubleRule, drawTicket, neatlinePieces } from "../src/render/server/trimmings.ts";
import { drawTerrain } from "../src/render/terrain.ts";
import { locomotivePiece, wagonPiece } from "../src/render/trains.ts";
import { mapOf, playedGame } from "../test/support/games.ts";

const PAGE = { x: 0, y: 0, width: 1760, height: 1040 };
const SCALE = 0.58;
const WINDOW = { x: 120, y: 1274, width: PAGE.width / SCALE, height: PAGE.height / SCALE };
const CARTOUCHE = { x: 1190, y: 56, width: 516, height: 270 };
const SHADOW = "#1d343870";

const { steps } = playedGame({ players: Array(5).fill("normal"), map: mapOf("britain"), seed: 3 });
const game = steps[Math.round(steps.length * 0.42)].before;
const { canvas, pen } = newSheet(PAGE.width, PAGE.height);

through(pen, WINDOW, SCALE, () => {
  drawTerrain(pen, game.map, WINDOW, 0);
  drawPieces(pen, publicView(game), {}, WINDOW);
  drawAt(pen, { x: 520, y: 1540 }, 0.9, () => drawSteamer(pen));
});
drawEach(pen, neatlinePieces(PAGE));

drawTicket(pen, { ...CARTOUCHE, x: CARTOUCHE.x + 8, y: CARTOUCHE.y + 10 }, SHADOW);
drawTicket(pen, CARTOUCHE, COVER);
drawDoubleRule(pen, grown(CARTOUCHE, -16), GOLD);
drawAt(pen, { x: CARTOUCHE.x + CARTOUCHE.width / 2, y: CARTOUCHE.y }, 1, () => {
  write(pen, "Steam Power", { x: 0, y: 78 }, { size: 62, colour: GOLD, weight: "display" });
  write(pen, "for Discord", { x: 0, y: 132 }, { size: 28, colour: PAPER, weight: "display" });
  const train = [...(["white", "grey", "orange", "black"] as const).map(wagonPiece), locomotivePiece(0)];
  const coupled = train.map((car, n) => ({ ...car, at: { x: (n - 2) * 130, y: 0 } }));
  drawAt(pen, { x: 0, y: 200 }, 0.66, () => drawEach(pen, coupled));
});

const contracts = game.hands.flat().filter(({ goods }) => goods.length > 2);
for (const [n, contract] of contracts.slice(0, 2).entries()) {
  drawAt(pen, { x: 1420 + n * 44, y: 400 + n * 230 }, 0.84, () => {
    pen.rotate(n * 0.16 - 0.08);
    fillRect(pen, { x: 8, y: 12, width: 300, height: 262 }, SHADOW);
    drawWaybill(pen, { contract, price: n * 2, lacks: null, fromBank: [] }, "en");
  });
}

writeFileSync(new URL("../docs/board.png", import.meta.url), bitmapPng(bitmapOf(canvas)));
