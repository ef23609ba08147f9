import type { World } from "../games/index.ts";
import { forgiveDowntime, HEARTBEAT_INTERVAL, Opponents, PuzzleMaker, Reviewer } from "../games/index.ts";
import { SECOND } from "../util/durations.ts";
import { letOthersIn } from "../util/event-loop.ts";
import { ringAlarms } from "./alarms.ts";

/** A gateway that reconnects within this time has cost nobody anything. */
const BRIEF_OUTAGE = 30 * SECOND;

/** Work that a front end does whenever the database may have some for it. */
export interface Worklist {
  readonly poll: () => void;
  readonly work: readonly Promise<void>[];
  readonly stop: () => void;
}

/** Does whatever the database says is due: after every commit, and once a second. */
export class Scheduler {
  private readonly opponents: Opponents;
  private readonly reviewer: Reviewer;
  private readonly puzzleMaker: PuzzleMaker;
  private ticker: NodeJS.Timeout | undefined;
  private waking = false;
  private lastBeat = 0;
  /** By the machine's own clock, which jumps when it wakes from sleep. */
  private lastLook = 0;
  /** Clocks run only while players can reach the bot. */
  private reachable = true;
  private closing = false;
  /** Players could not move for a while, so no alarm may ring until that time has been forgiven. */
  private interrupted = true;
  private restUntil = 0;
  /** When the platform last answered. */
  private answeredAt = 0;
  private probeAfter = 0;
  private probing: Promise<void> | undefined;

  constructor(
    private readonly world: World,
    private readonly outbox: Worklist,
    /** Asks whether the platform answers requests. An open gateway does not prove that. */
    private readonly probe: () => Promise<boolean>,
  ) {
    this.opponents = new Opponents(world, () => this.wake());
    this.reviewer = new Reviewer(world, () => this.wake());
    this.puzzleMaker = new PuzzleMaker(world);
    world.store.onCommit(() => this.wake());
  }

  start(): void {
    this.lastLook = Date.now();
    this.answeredAt = this.world.now();
    this.ticker = setInterval(() => this.wake(), SECOND);
    this.beat();
  }

  setReachable(reachable: boolean): void {
    this.interrupted ||= !this.reachable && this.world.now() - this.lastBeat > BRIEF_OUTAGE;
    this.reachable = reachable;
  }

  /** The platform has answered a request. Any outage is forgiven now, before a move can be charged for it. */
  answered(): void {
    this.answeredAt = this.world.now();
    if (this.interrupted && this.ticker) this.beat();
  }

  /** Resolves once nothing is due or under way. */
  async settle(): Promise<void> {
    while (this.ticker) {
      const rang = this.beat();
      const work = [this.outbox, this.opponents, this.reviewer, this.puzzleMaker].flatMap((list) => list.work);
      if (this.probing) work.push(this.probing);
      if (work.length === 0 && rang === 0) return;
      await Promise.all(work);
    }
  }

  /** Starts no more turns or alarms. Posts that are due still go out. */
  close(): void {
    this.closing = true;
    this.outbox.stop();
    this.reviewer.stop();
    this.puzzleMaker.stop();
  }

  stop(): void {
    if (this.ticker && this.reachable && !this.interrupted)
      this.guarded(() => this.world.store.alarms.beat(this.world.now()));
    clearInterval(this.ticker);
    this.ticker = undefined;
  }

  wake(): void {
    if (!this.ticker || this.waking) return;
    this.waking = true;
    void letOthersIn().then(() => {
      this.waking = false;
      if (this.ticker) this.beat();
    });
  }

  /** Returns how many alarms rang. */
  private beat(): number {
    const { world } = this;
    let rang = 0;
    const wentBack = world.now() < this.lastBeat;
    if (wentBack) this.restUntil = this.probeAfter = this.lastBeat = 0;
    this.interrupted ||= wentBack || Date.now() - this.lastLook > BRIEF_OUTAGE;
    this.lastLook = Date.now();
    if (this.reachable && !this.closing && world.now() >= this.restUntil && this.isAnswering()) {
      this.guarded(() => {
        if (this.interrupted || world.now() - this.lastBeat >= HEARTBEAT_INTERVAL) {
          if (this.interrupted) forgiveDowntime(world);
          else world.store.alarms.beat(world.now());
          this.interrupted = false;
          this.lastBeat = world.now();
        }
        rang = ringAlarms(world);
      });
    }
    if (!this.closing) this.guarded(() => this.opponents.poll());
    this.guarded(() => this.outbox.poll());
    this.guarded(() => this.reviewer.poll());
    this.guarded(() => this.puzzleMaker.poll());
    // Its own work, however long, is no outage.
    this.lastLook = Date.now();
    return rang;
  }

  /** Whether the platform has answered lately. If not it is asked, and clocks wait for the answer. */
  private isAnswering(): boolean {
    const asked = this.world.now();
    if (Math.abs(asked - this.answeredAt) < HEARTBEAT_INTERVAL) return true;
    if (asked >= this.probeAfter) {
      this.probing ??= this.probe().then((answers) => {
        this.probing = undefined;
        this.interrupted ||= !answers;
        if (answers) this.answeredAt = this.world.now();
        else this.probeAfter = this.world.now() + HEARTBEAT_INTERVAL;
        this.wake();
      });
    }
    return false;
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.world.log.error({ err: error }, "the database cannot be used");
      this.interrupted = true;
      this.restUntil = this.world.now() + HEARTBEAT_INTERVAL;
    }
  }
}
