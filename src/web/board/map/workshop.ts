import type { Answer, DrawnSquares, Job, Level, Sprite, SquaresJob, Subject, TrainJob } from "./drawing/jobs.ts";

let opened: Workshop | undefined;

/** The page has one. */
export function openWorkshop(): Workshop {
  opened ??= new Workshop();
  return opened;
}

/** The page's end of the worker that draws. */
export class Workshop {
  private readonly worker = new Worker(new URL("./drawing/worker.ts", import.meta.url), { type: "module" });
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private sent: Subject | undefined;
  private fault: string | undefined;

  constructor() {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => this.waiting.shift()?.(data));
    this.worker.addEventListener("error", ({ message }) => {
      const fault = message || "The worker did not load";
      this.fault = fault;
      for (const settle of this.waiting.splice(0)) settle({ fault });
    });
  }

  squares(subject: Subject, level: Level, squares: SquaresJob["squares"]): Promise<DrawnSquares> {
    const { sent } = this;
    const { map, ...position } = subject.position;
    this.sent = subject;
    return this.ask({
      map: map === sent?.position.map ? undefined : map,
      subject: subject === sent ? undefined : { ...subject, position },
      level,
      squares,
    });
  }

  /** Has the worker drop every picture that it keeps, as they may have been lost. */
  startAfresh(): void {
    this.sent = undefined;
  }

  /** The map must have been drawn before. */
  train(job: TrainJob): Promise<readonly Sprite[]> {
    return this.ask(job);
  }

  private ask(job: SquaresJob): Promise<DrawnSquares>;
  private ask(job: TrainJob): Promise<readonly Sprite[]>;
  private async ask(job: Job): Promise<DrawnSquares | readonly Sprite[]> {
    const answer = await new Promise<Answer>((settle) => {
      if (this.fault) return settle({ fault: this.fault });
      this.waiting.push(settle);
      this.worker.postMessage(job, []);
    });
    if ("fault" in answer) throw new Error(`The map could not be drawn. ${answer.fault}`);
    return answer.drawn;
  }
}
