import type { Event } from "../../../engine/event.ts";
import { factoryAt } from "../../../engine/game.ts";
import { BANK, type Delivery, hexOfPlacement } from "../../../engine/move.ts";
import { hasLink } from "../../../engine/network.ts";
import type { PublicView, SeatView } from "../../../engine/view.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { legsOf, suppliersOf } from "../../../planning/drafts/delivery.ts";
import type { FulfilPreview, Preview, TrackPreview } from "../../../planning/drafts/preview.ts";
import { isOpenToHand, openEndOf, startsOf, targetsOf, tilePrices, tipOf } from "../../../planning/drafts/track.ts";
import { factorySites } from "../../../planning/options.ts";
import type { Marks } from "../../../render/marks.ts";
import { showEvents } from "../../../render/move-marks.ts";
import { changedBy, citiesIn } from "../../../render/picture.ts";
import type { Offer } from "../map/drawing/jobs.ts";
import type { Store } from "./store.ts";
import { turnUpTo } from "./timeline.ts";

/** What the map shows. */
export interface Scene {
  readonly position: PublicView;
  readonly marks: Marks;
  readonly offers: readonly Offer[];
  /** Hexes whose tile is taken back. */
  readonly lifted: readonly Hex[];
  /** Hexes that the sheet speaks of, which therefore show their names. */
  readonly named: readonly Hex[];
  /** What should be in sight. */
  readonly focus: readonly Hex[];
  /** Single hexes are to be tapped, so the map must be close enough for that. */
  readonly close?: boolean;
}

const BARE = { marks: {}, offers: [], lifted: [], named: [], focus: [] };

export function sceneOf(store: Store): Scene {
  const [scene, draft] = [tableScene(store), store.draft.value];
  if (draft?.kind !== "city") return scene;
  return { ...BARE, position: scene.position, marks: { changed: [draft.city] }, focus: [draft.city] };
}

function tableScene(store: Store): Scene {
  const line = store.coach.line.value;
  if (line) return { ...BARE, ...showEvents(line.view, line.events.slice(0, line.made)) };
  const at = store.playback.at.value;
  const [timeline, view, preview] = [store.timeline.value, store.view.value, store.preview.value];
  const past = at === null ? undefined : timeline.views[at];
  if (past && at !== null) {
    const turn = turnUpTo(timeline, at);
    const latest = store.playback.playing.value ? turn.slice(-1) : turn;
    const deliveries = latest.flatMap((event) => (event.did === "fulfil" ? event.deliveries : []));
    const focus = [...changedBy(latest), ...citiesIn(latest), ...hexesOf(past, deliveries)];
    return { ...BARE, position: past, marks: { changed: changedBy(turn), deliveries }, focus };
  }
  if (view && preview) return draftScene(view, preview);
  return { ...BARE, position: view ?? store.position.value, marks: { changed: changedBy(recentEvents(store)) } };
}

function recentEvents({ scratch, state, missed, timeline }: Store): readonly Event[] {
  const lists = [scratch.value?.events, state.value.own?.deeds, state.value.own ? missed.value : undefined];
  return lists.find((events) => events?.length) ?? turnUpTo(timeline.value, timeline.value.events.length);
}

function draftScene(view: SeatView, preview: Preview): Scene {
  if (preview.kind === "track") return trackScene(view, preview);
  if (preview.kind === "fulfil") return fulfilScene(view, preview);
  if (preview.kind !== "factory") return { ...BARE, position: view };
  const { city } = preview.draft;
  if (city) return { ...BARE, position: preview.after, marks: { changed: [city] }, focus: [city] };
  const sites = factorySites(view, view.seat);
  return { ...BARE, position: view, offers: sites.map((hex) => ({ hex })), focus: sites };
}

function trackScene(view: SeatView, { draft, after, now, rest, lifted }: TrackPreview): Scene {
  const tip = tipOf(view, draft);
  const targets = isOpenToHand(view, draft) ? targetsOf(view, draft).map(({ hex }) => hex) : [];
  const priceOn = tilePrices(view, draft);
  const priced = (hex: Hex): Offer => ({ hex, price: priceOn(hex) });
  const starts = tip || !hasLink(view, view.seat) ? [] : startsOf(view, draft);
  const { grip } = draft;
  const gripped = typeof grip === "object" ? [grip.city, ...(grip.first ? [grip.first] : [])] : [];
  const pending = tip && targets.length > 0 && !draft.route && !view.tiles[tip] ? [tip] : [];
  const end = draft.steps.length === 0 ? openEndOf(view, draft) : undefined;
  const destination = draft.route ? [draft.route.to] : [];
  return {
    position: after,
    marks: {
      changed: [
        ...new Set([...now.map(hexOfPlacement), ...gripped, ...destination, ...(grip === "swap" ? pending : [])]),
      ],
      plan: { seat: view.seat, steps: rest },
    },
    offers: [
      ...[...targets, ...starts].map(priced),
      ...(grip === "swap" ? [] : pending).map((hex) => ({ ...priced(hex), next: true })),
    ],
    close: !draft.route && targets.length > 0,
    lifted,
    named: [...new Set([...now.map(hexOfPlacement), ...lifted, ...pending, ...(end ? [end.hex] : [])])],
    focus: [
      ...draft.steps.flatMap((step) => ("lay" in step ? [step.from, step.lay] : [hexOfPlacement(step)])),
      ...destination,
      ...targets,
      ...starts,
    ],
  };
}

function fulfilScene(view: SeatView, { draft, goods }: FulfilPreview): Scene {
  const deliveries = draft.detour ? [draft.detour] : goods.map(({ delivery }) => delivery);
  const used = deliveries.map(({ from }) => from).filter((city) => factoryAt(view, city));
  const others = draft.detour
    ? legsOf(view, draft).map(({ to }) => to)
    : suppliersOf(view, draft).filter((city) => !used.includes(city));
  return {
    ...BARE,
    position: view,
    marks: { changed: [...new Set(used)], deliveries },
    offers: others.map((hex) => ({ hex })),
    focus: [...hexesOf(view, deliveries), ...(draft.detour ? others : [])],
  };
}

function hexesOf({ links }: PublicView, deliveries: readonly Delivery[]): Hex[] {
  return deliveries.flatMap(({ from, via = [] }) => [
    ...(from === BANK ? [] : [from]),
    ...via.flatMap((link) => (links[link] ? [links[link].from, links[link].to] : [])),
  ]);
}

/** The table whose money and scores are shown: a past one, the scratch copy, or the real one. */
export function countedPosition(store: Store): PublicView {
  const at = store.playback.at.value;
  const past = at === null ? undefined : store.timeline.value.views[at];
  if (store.coach.line.value) return tableScene(store).position;
  return past ?? store.scratch.value?.position ?? store.position.value;
}
