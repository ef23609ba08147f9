import { tilePrice } from "../../../engine/actions/track.ts";
import { boardOf, cellAt } from "../../../engine/board.ts";
import type { Event } from "../../../engine/event.ts";
import { factoryAt } from "../../../engine/game.ts";
import { BANK, type Delivery, hexOfPlacement } from "../../../engine/move.ts";
import { hasLink, tracksOn } from "../../../engine/network.ts";
import type { PublicView, SeatView } from "../../../engine/view.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { factorySites } from "../../../planning/options.ts";
import type { Marks } from "../../../render/marks.ts";
import { showMove } from "../../../render/move-marks.ts";
import { changedBy, citiesIn } from "../../../render/picture.ts";
import { type Draft, showsTargets } from "./draft.ts";
import { type FulfilDraft, legsOf, planOf, suppliersOf } from "./fulfil.ts";
import type { Preview } from "./preview.ts";
import type { Store } from "./store.ts";
import { turnUpTo } from "./timeline.ts";
import { startsOf, stepsNow, type TrackDraft, targetsOf, tipOf, tryLaying } from "./track.ts";

/** A hex that invites a tap, with the price of a tile on it if that is what the tap leads to. */
export interface Offer {
  readonly hex: Hex;
  readonly price?: number;
  /** It is the hex that the next tile goes on, and only shows its price. */
  readonly next?: boolean;
}

/** What the map shows. */
export interface Scene {
  readonly position: PublicView;
  readonly marks: Marks;
  readonly offers: readonly Offer[];
  /** Hexes whose tile is taken back. */
  readonly lifted: readonly Hex[];
  /** What should be in sight. */
  readonly focus: readonly Hex[];
  /** Single hexes are to be tapped, so the map must be close enough for that. */
  readonly close?: boolean;
}

const BARE = { marks: {}, offers: [], lifted: [], focus: [] };

export function sceneOf(store: Store): Scene {
  const shown = store.coach.shown.value;
  if (shown) {
    const { view, played, better } = shown.mistake;
    return { ...BARE, ...showMove(view, shown.better ? better : played), close: true };
  }
  const at = store.playback.at.value;
  const [timeline, view, draft] = [store.timeline.value, store.view.value, store.draft.value];
  const past = at === null ? undefined : timeline.views[at];
  if (past && at !== null) {
    const turn = turnUpTo(timeline, at);
    const latest = store.playback.playing.value ? turn.slice(-1) : turn;
    const deliveries = latest.flatMap((event) => (event.did === "fulfil" ? event.deliveries : []));
    const focus = [...changedBy(latest), ...citiesIn(latest), ...hexesOf(past, deliveries)];
    return { ...BARE, position: past, marks: { changed: changedBy(turn), deliveries }, focus };
  }
  const position = view ?? store.position.value;
  if (draft?.kind === "city") return { ...BARE, position, marks: { changed: [draft.city] }, focus: [draft.city] };
  if (view && draft) return draftScene(view, draft, store.preview.value);
  return { ...BARE, position, marks: { changed: changedBy(recentEvents(store)) } };
}

function recentEvents({ scratch, state, missed, timeline }: Store): readonly Event[] {
  const lists = [scratch.value?.events, state.value.own?.deeds, state.value.own ? missed.value : undefined];
  return lists.find((events) => events?.length) ?? turnUpTo(timeline.value, timeline.value.events.length);
}

function draftScene(view: SeatView, draft: Draft, preview: Preview | undefined): Scene {
  const position = preview?.ok ? preview.view : view;
  if (draft.kind === "track") return trackScene(view, draft, position);
  if (draft.kind === "fulfil") return fulfilScene(view, draft);
  if (draft.kind !== "factory") return { ...BARE, position: view };
  const sites = factorySites(view, view.seat);
  if (draft.city) return { ...BARE, position, marks: { changed: [draft.city] }, focus: [draft.city] };
  return { ...BARE, position, offers: sites.map((hex) => ({ hex })), focus: sites };
}

function trackScene(view: SeatView, draft: TrackDraft, position: SeatView): Scene {
  const now = stepsNow(view, draft);
  const whole = tryLaying(view, draft.steps) ?? view;
  const tip = tipOf(view, draft);
  const targets = showsTargets(view, draft) ? targetsOf(view, draft).map(({ hex }) => hex) : [];
  const priced = (hex: Hex): Offer => {
    const cell = cellAt(boardOf(view.map), hex);
    return cell.place ? { hex } : { hex, price: tilePrice(view.rules, cell, tracksOn(whole, hex).length > 0) };
  };
  const starts = tip || !hasLink(view, view.seat) ? [] : startsOf(view, draft);
  const { grip } = draft;
  const gripped = typeof grip === "object" ? [grip.city, ...(grip.first ? [grip.first] : [])] : [];
  const pending = tip && targets.length > 0 && !draft.route && priced(tip).price !== undefined ? [tip] : [];
  const destination = draft.route ? [draft.route.to] : [];
  return {
    position,
    marks: {
      changed: [
        ...new Set([...now.map(hexOfPlacement), ...gripped, ...destination, ...(grip === "swap" ? pending : [])]),
      ],
      plan: { seat: view.seat, steps: draft.steps.slice(now.length) },
    },
    offers: [
      ...[...targets, ...starts].map(priced),
      ...(grip === "swap" ? [] : pending).map((hex) => ({ ...priced(hex), next: true })),
    ],
    close: !draft.route && targets.length > 0,
    lifted: draft.steps.flatMap((step) => ("lift" in step ? [step.lift] : [])),
    focus: [
      ...draft.steps.flatMap((step) => ("lay" in step ? [step.from, step.lay] : [hexOfPlacement(step)])),
      ...destination,
      ...targets,
      ...starts,
    ],
  };
}

function fulfilScene(view: SeatView, draft: FulfilDraft): Scene {
  const deliveries = draft.detour ? [draft.detour] : planOf(view, draft).deliveries;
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
  return store.coach.shown.value?.mistake.view ?? past ?? store.scratch.value?.position ?? store.position.value;
}
