import { computed, effect, untracked } from "@preact/signals";
import type { Event } from "../../../../engine/event.ts";
import { centreOf, middleOf } from "../../../../render/geometry.ts";
import type { Point } from "../../../../render/pen.ts";
import { TRIP } from "../../state/playback.ts";
import type { Store } from "../../state/store.ts";
import type { Camera } from "../camera.ts";
import { prefersStillness } from "../motion.ts";
import type { Workshop } from "../workshop.ts";
import { coinsOf } from "./coins.ts";
import { type Journey, journeysOf } from "./journeys.ts";
import { type Party, paymentsOf } from "./payments.ts";
import { Show } from "./show.ts";
import { trainOf } from "./trains.ts";

/** In milliseconds: before a show, so that the map is drawn first, and between two trains or two payments. */
const CURTAIN = 120;
const APART = 180;

export interface Props {
  readonly plane: HTMLElement;
  readonly camera: Camera;
  readonly workshop: Workshop;
  readonly price: (money: number) => string;
}

/** Runs the trains of a preview, and the trains and coins of each move as it is made or played back. */
export class Traffic {
  private readonly cleanUps: (() => void)[];
  private readonly listening = new AbortController();
  private shows: Show[] = [];

  constructor(
    private readonly store: Store,
    private readonly props: Props,
  ) {
    const { playback, timeline, outcome, scratch, preview, view } = store;
    const replayed = computed(() =>
      playback.step.value === null ? undefined : timeline.value.events[playback.step.value],
    );
    let tried = 0;
    this.cleanUps = [
      effect(() => {
        const [now, seen] = [preview.value, view.value];
        if (now?.kind !== "fulfil" || !seen) return undefined;
        const deliveries = now.draft.detour ? [] : now.goods.map(({ delivery }) => delivery);
        const show = this.open((it) => this.run(it, journeysOf(seen, seen.seat, deliveries)));
        return () => show.end();
      }),
      effect(() => this.perform(replayed.value ? [replayed.value] : [])),
      effect(() => this.perform(outcome.value?.kind === "did" ? outcome.value.events : [])),
      effect(() => {
        const events = scratch.value?.events ?? [];
        this.perform(events.length > tried ? events.slice(-1) : []);
        tried = events.length;
      }),
    ];
    // Any tap or key skips what is under way.
    const options = { capture: true, signal: this.listening.signal };
    for (const type of ["click", "keydown"]) document.addEventListener(type, () => this.skip(), options);
  }

  dispose(): void {
    this.listening.abort();
    this.skip();
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private skip(): void {
    for (const show of this.shows.splice(0)) show.end();
  }

  private open(cast: (show: Show) => void): Show {
    const show = new Show();
    if (!prefersStillness() && !document.hidden) setTimeout(() => show.isOver || cast(show), CURTAIN);
    return show;
  }

  private perform(events: readonly Event[]): void {
    if (events.length === 0) return;
    // The position that is shown may be an earlier one, but links and factories keep their places.
    const position = untracked(() => this.store.scratch.value?.position ?? this.store.position.value);
    const show = this.open((it) => {
      const journeys = events.flatMap((event) =>
        event.did === "fulfil" ? journeysOf(position, event.seat, event.deliveries) : [],
      );
      this.run(it, journeys);
      for (const [n, { from, to, money }] of events.flatMap(paymentsOf).entries()) {
        const coins = coinsOf(this.placeOf(from), this.placeOf(to), money, this.props.price(money));
        it.add(document.body, coins, (journeys.length > 0 ? TRIP / 2 : 0) + n * APART);
      }
    });
    this.shows = [...this.shows.slice(-3), show];
  }

  private run(show: Show, journeys: readonly Journey[]): void {
    const { plane, camera, workshop } = this.props;
    for (const [n, journey] of journeys.entries()) {
      trainOf(journey, workshop, (camera.rest ?? camera.pose).k).then(
        (cars) => show.add(plane, cars, n * APART),
        reportError,
      );
    }
  }

  /** The bank has no place of its own, so its money comes from the middle of the map. */
  private placeOf(party: Party): Point {
    const { camera } = this.props;
    if (party !== "bank" && "hex" in party) return camera.toScreen(centreOf(party.hex));
    const purse = party === "bank" ? null : document.querySelector(`[data-purse="${party.seat}"]`);
    return purse ? middleOf(purse.getBoundingClientRect()) : camera.toScreen(middleOf(camera.sight));
  }
}
