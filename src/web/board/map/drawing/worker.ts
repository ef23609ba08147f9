// Draws the map away from the page's thread. Every job gets one answer, in order.
import { must } from "../../../../engine/lists.ts";
import { locomotivePiece, wagonPiece } from "../../../../render/trains.ts";
import { prepareDrawing } from "./fonts.ts";
import type { Answer, Job, SquaresJob, Subject, TrainJob } from "./jobs.ts";
import { Painter } from "./painter.ts";

let done = prepareDrawing();
let painter: Painter | undefined;
let subject: Subject | undefined;

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  done = done
    .then(() => ("squares" in job ? drawSquares(job) : drawTrain(job)))
    .catch((error: unknown) => answer({ fault: String(error) }, []));
});

async function drawSquares(job: SquaresJob): Promise<void> {
  if (job.map) {
    painter?.dispose();
    painter = new Painter(job.map);
  }
  const current = must(painter, "map");
  if (job.subject) subject = { ...job.subject, position: { ...job.subject.position, map: current.map } };
  const drawn = await current.paint(must(subject, "subject"), job.level, job.squares);
  answer({ drawn }, drawn.squares);
}

function drawTrain({ seat, goods, scale }: TrainJob): void {
  const cars = [locomotivePiece(seat), ...goods.map(wagonPiece)];
  const drawn = cars.map((car) => must(painter, "map").sprite(car, scale));
  answer({ drawn }, drawn);
}

function answer(message: Answer, holders: readonly { readonly picture: ImageBitmap }[]): void {
  postMessage(message, { transfer: holders.map(({ picture }) => picture) });
}
