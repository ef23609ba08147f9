import { batch, computed, signal } from "@preact/signals";
import type { Event } from "../../../engine/event.ts";
import { must } from "../../../engine/lists.ts";
import { isSolo } from "../../../engine/rules.ts";
import { isLastRound } from "../../../engine/turn.ts";
import type { PublicView } from "../../../engine/view.ts";
import type { GameMap, Hex, Seat } from "../../../engine/vocabulary.ts";
import type { GameView, Hint } from "../../../games/index.ts";
import { carriedOver, type Decision, type Draft, draftOf } from "../../../planning/drafts/draft.ts";
import { previewOf } from "../../../planning/drafts/preview.ts";
import { continued } from "../../../planning/drafts/routes.ts";
import { tapHex } from "../../../planning/drafts/taps.ts";
import { checkSteps, remainderOf } from "../../../planning/drafts/track.ts";
import { rehearse } from "../../../planning/rehearsal.ts";
import { wordConclusion } from "../../../text/conclusions.ts";
import { castOf } from "../../../text/games.ts";
import { seatName } from "../../../text/names.ts";
import type {
  BoardRefusal,
  BoardState,
  Change,
  Done,
  Hello,
  PageRequest,
  Query,
  Reply,
  ServerMessage,
} from "../../protocol.ts";
import { Coach } from "./coach.ts";
import { Playback } from "./playback.ts";
import { playAhead, type Table, viewAt } from "./scratch.ts";
import { extended, type Timeline, timelineFrom } from "./timeline.ts";

/** How long, in milliseconds, a button waits after news from elsewhere has changed what it would do. */
const HOLD = 1000;

/** What the finale's own buttons ask for. */
const FROM_FINALE: readonly PageRequest["type"][] = ["real-game", "review", "ranking", "puzzle"];

/** The answer to the last thing that the player did. */
export type Outcome =
  | { readonly kind: "did" | "undid"; readonly events: readonly Event[] }
  | { readonly kind: "refused"; readonly refusal: BoardRefusal };

export interface Surroundings {
  readonly send: (request: PageRequest) => void;
  /** Whether missed turns should be played out, rather than only told. */
  readonly animates: () => boolean;
  readonly download: (name: string, json: string) => void;
  readonly openGame: (gameId: number) => void;
}

/** Everything that the page knows about one game, and all that a player can do to it. It needs no browser. */
export class Store {
  readonly userId: string;
  readonly map: GameMap;
  readonly state;
  readonly timeline;
  readonly playback = new Playback((): Timeline => this.timeline.value);
  readonly coach: Coach;

  readonly draft = signal<Draft | null>(null);
  /** The last hint, which is shown for as long as its draft is. */
  readonly hint = signal<{ readonly hint: Hint; readonly draft: Draft | null } | null>(null);
  /** The moves being tried out, or null while playing for real. */
  readonly tried = signal<readonly Decision[] | null>(null);
  /** In solo, a company that is looked at in place of the one to move. */
  readonly company = signal<Seat | null>(null);
  readonly outcome = signal<Outcome | null>(null);
  /** The ids of the cards just drawn. */
  readonly drawn = signal<readonly number[]>([]);
  readonly waiting = signal<{ readonly request: PageRequest; readonly rest: Draft | undefined } | null>(null);

  /** Confirm and Save are waiting, as what they would do has just changed under the player's finger. */
  readonly held = signal(false);
  private holdTimer: ReturnType<typeof setTimeout> | undefined;

  readonly game = computed((): GameView => ({ ...this.state.value.game, map: this.map }));
  readonly cast = computed(() => castOf(this.game.value));
  readonly position = computed((): PublicView => ({ ...this.state.value.position, map: this.map }));

  /** How the game ended, or null while it goes on. */
  readonly ending = computed(() => {
    const { conclusion } = this.state.value;
    return conclusion && wordConclusion(conclusion, (seat) => seatName(this.cast.value, seat));
  });
  /** A cancelled game has no result, so its points are not shown. */
  readonly isScored = computed(() => this.state.value.conclusion?.kind !== "cancelled");

  private readonly finaleWanted = signal(true);
  /** The game has a result, whose counting up has not been put away. */
  readonly isFinaleDue = computed(() => this.hasResult.value && this.finaleWanted.value);
  readonly hasResult = computed(() => {
    const kind = this.state.value.conclusion?.kind;
    return kind === "won" || kind === "solo";
  });

  /** The player is on turn for the last time. In solo, every company is theirs, so there is no such turn. */
  readonly isLastTurn = computed(() => {
    const position = this.position.value;
    return this.state.value.own?.onTurn === true && !isSolo(position) && isLastRound(position);
  });

  private readonly table = computed((): Table | null => {
    const { own } = this.state.value;
    const position = this.position.value;
    if (!own) return null;
    return { position, hands: own.hands ?? position.companies.map((_, seat) => (seat === own.seat ? own.hand : [])) };
  });

  readonly scratch = computed(() => {
    const [table, moves] = [this.table.value, this.tried.value];
    return table && moves && playAhead(table, moves);
  });

  /** What drafts are made on. Null for a watcher. */
  readonly view = computed(() => {
    const table = this.scratch.value ?? this.table.value;
    return table && viewAt(table, this.company.value ?? must(this.state.value.own).seat);
  });

  readonly preview = computed(() => {
    const [view, draft] = [this.view.value, this.draft.value];
    return view && draft ? previewOf(view, draft) : undefined;
  });

  /** Whether Confirm would make a real move. */
  readonly mayAct = computed(() => {
    const { own } = this.state.value;
    return own?.onTurn === true && !this.tried.value && this.view.value?.seat === own.seat;
  });

  /** The rest of the way to the city that the player's track is heading for. */
  readonly onward = computed(() => {
    const [view, heading] = [this.view.value, this.state.value.own?.heading];
    const mayLay = view && this.mayAct.value && (view.turn.bonus ?? "track") === "track";
    return mayLay && heading ? continued(view, heading) : undefined;
  });

  /** As much of what is being tried out as could be saved as a plan. */
  readonly plannable = computed((): readonly Decision[] => {
    const [table, scratch, { own }] = [this.table.value, this.scratch.value, this.state.value];
    if (!table || !scratch || !own?.plan) return [];
    const orders = scratch.moves.map(({ order }) => order);
    return scratch.moves.slice(0, rehearse(viewAt(table, own.seat), orders).used);
  });

  /** The saved plan, if saving what is being tried out would lose any of it. */
  readonly displacedPlan = computed(() => {
    const [plan, moves] = [this.state.value.own?.plan, this.plannable.value];
    const kept = plan?.steps.every(({ order }, n) => JSON.stringify(order) === JSON.stringify(moves[n]?.order));
    return plan && moves.length > 0 && !kept ? plan : null;
  });

  /** What Confirm and Save would do now, in a form that can be compared. */
  private readonly meaning = computed(() => {
    const preview = this.preview.value;
    const confirm = preview?.decision && [this.mayAct.value, preview.decision, preview.left, preview.endings];
    return JSON.stringify([confirm, this.displacedPlan.value?.steps]);
  });

  /** What the others have done since the player's last turn. */
  readonly missed = computed(() => this.timeline.value.events.slice(this.state.value.seen));

  constructor(
    hello: Hello,
    private readonly surroundings: Surroundings,
  ) {
    this.userId = hello.userId;
    this.map = hello.map;
    this.state = signal(hello.state);
    this.coach = new Coach(hello.map, () => this.askForReview(), surroundings.animates);
    const start = timelineFrom({ ...hello.start, map: hello.map });
    this.timeline = signal(extended(start, eventsOf(hello)));
    if (hello.state.game.status !== "over" && !hello.state.own?.deeds.length) this.catchUp(0);
    this.showSuggestion();
  }

  receive(message: ServerMessage): void {
    batch(() => {
      const meant = this.meaning.value;
      if (message.type === "update") this.update(message.state, eventsOf(message));
      if (message.type === "hello") {
        this.update(message.state, eventsOf(message).slice(this.timeline.value.events.length));
      }
      if (this.meaning.value !== meant) this.hold(true);
      if (!("id" in message) || message.id !== this.waiting.value?.request.id) return;
      if (message.type === "done") this.finish(message);
      if (message.type === "refused") this.refuse(message.refusal);
      this.waiting.value = null;
      if (message.type === "answer") this.take(message.reply);
      if (message.type === "done" && this.outcome.value?.kind === "did") this.showSuggestion();
    });
  }

  choose(draft: Draft | null): void {
    if (this.waiting.value) return;
    batch(() => {
      this.playback.show(null);
      this.hold(false);
      this.outcome.value = null;
      this.draft.value = draft;
    });
  }

  tap(hex: Hex): void {
    const view = this.view.value;
    if (view) return this.choose(tapHex(view, this.draft.value, hex));
    // A city is told of as the map shows it, so the map must stand still.
    const { playback } = this;
    playback.show(this.state.value.game.status === "over" || !playback.playing.value ? playback.at.value : null);
    this.draft.value = Object.hasOwn(this.map.cities, hex) ? { kind: "city", city: hex } : null;
  }

  /** Drops the draft. Someone who is only looking stays at the turn that is shown. */
  dismiss(): void {
    if (this.view.value || !this.draft.value) this.choose(null);
    else this.draft.value = null;
  }

  /** Makes the draft's move: for real on turn, and otherwise on the scratch copy. */
  confirm(): void {
    const preview = this.preview.value;
    if (!preview?.decision || this.waiting.value || this.held.value) return;
    const { decision } = preview;
    const rest = preview.kind === "track" ? remainderOf(preview.draft, preview.now.length) : undefined;
    if (this.mayAct.value) return this.ask({ type: "act", ...decision }, rest);
    batch(() => {
      this.tried.value = [...(this.scratch.value?.moves ?? []), decision];
      this.draft.value = rest ?? null;
    });
  }

  undo(): void {
    const scratch = this.scratch.value;
    batch(() => {
      this.choose(null);
      if (scratch) this.tried.value = scratch.moves.slice(0, -1);
      else this.ask({ type: "undo" });
    });
  }

  /** Makes what is being tried out the plan, in place of any other. */
  savePlan(): void {
    if (!this.held.value) this.ask({ type: "plan", steps: this.plannable.value });
  }

  dropPlan(): void {
    this.ask({ type: "plan", steps: [] });
  }

  /** Tries the saved plan out, from where it can be changed and saved again. */
  editPlan(): void {
    batch(() => {
      this.choose(null);
      this.tried.value = this.state.value.own?.plan?.steps.map(({ order, heading }) => ({ order, heading })) ?? [];
    });
  }

  /** After a failure, the review is begun again only when `retry` asks for that. */
  askForReview(retry = false): void {
    this.ask({ type: "review", retry });
  }

  /** In Try it, has the better turn's next move ready to confirm. */
  showSuggestion(): void {
    const [view, suggestion] = [this.view.value, this.state.value.own?.suggestion];
    if (view && suggestion && this.mayAct.value)
      this.choose(draftOf(view, suggestion.order, { to: suggestion.heading }));
  }

  /** Leaves the try-out, with its first move ready to confirm. */
  playTried(): void {
    const first = this.scratch.value?.moves[0];
    batch(() => {
      this.setTrying(false);
      if (first) this.choose(draftOf(must(this.view.value), first.order, first.heading));
    });
  }

  setTrying(on: boolean): void {
    batch(() => {
      this.choose(on ? this.draft.value : null);
      this.tried.value = on ? [] : null;
      if (!on) this.company.value = null;
    });
  }

  showFinale(wanted: boolean): void {
    this.finaleWanted.value = wanted;
  }

  lookAt(company: Seat): void {
    if (this.waiting.value) return;
    batch(() => {
      this.choose(null);
      this.company.value = company === this.state.value.own?.seat ? null : company;
    });
  }

  ask(asked: Change | Query, rest?: Draft): void {
    if (this.waiting.value) return;
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const { game, own } = this.state.value;
    const request = { ...asked, id, version: asked.type === "plan" ? (own?.plan?.stamp ?? 0) : game.version };
    this.waiting.value = { request, rest };
    this.surroundings.send(request);
  }

  private update(state: BoardState, events: readonly Event[]): void {
    const before = this.state.value;
    const known = this.timeline.value.events.length;
    const [draft, tried] = [this.draft.value, this.tried.value];
    const moved = JSON.stringify(before.position) !== JSON.stringify(state.position);
    this.state.value = state;
    this.timeline.value = extended(this.timeline.value, events);
    // A plan that was being changed has been played, or is too late.
    if (!state.own || (before.own?.plan?.steps.length && !state.own.plan?.steps.length)) this.tried.value = null;
    if (!moved && this.tried.value === tried) return;

    // A draft outlives a rival's turn, but not the player's own move, here or in chat.
    const view = this.view.value;
    this.draft.value = draft && view && !before.own?.onTurn ? carriedOver(view, draft) : null;
    if (!this.tried.value) this.company.value = null;
    this.outcome.value = null;
    if (before.own?.onTurn) this.drawn.value = [];
    if (!this.draft.value && !this.tried.value) this.catchUp(known);
  }

  private finish({ report }: Done): void {
    const { request, rest } = must(this.waiting.value);
    if (request.type === "plan") this.tried.value = null;
    if (request.type !== "act" && request.type !== "undo") return;
    const view = this.view.value;
    const goesOn = rest?.kind === "track" && !report.turnEnded && view && !checkSteps(view, rest.steps);
    this.hold(false);
    this.draft.value = goesOn ? rest : null;
    this.drawn.value = report.drawn;
    if (this.hasResult.value && this.playback.playing.value) return;
    this.outcome.value = { kind: request.type === "undo" ? "undid" : "did", events: report.events };
  }

  private refuse(refusal: BoardRefusal): void {
    // The draft would hide what the lesson asks for.
    if (refusal.code.startsWith("lesson.")) this.draft.value = null;
    this.coach.stopPolling();
    // It would hide the refusal of one of its own buttons.
    if (this.hasResult.value && FROM_FINALE.includes(must(this.waiting.value).request.type)) this.showFinale(false);
    this.outcome.value = { kind: "refused", refusal };
  }

  private take(reply: Reply): void {
    const view = this.view.value;
    if (reply.to === "hint" && view && this.mayAct.value) {
      this.choose(draftOf(view, reply.hint.order, { to: reply.hint.heading }));
      this.hint.value = { hint: reply.hint, draft: this.draft.value };
    }
    if (reply.to === "review" || reply.to === "ranking") this.showFinale(false);
    if (reply.to === "review") this.coach.receive(reply);
    if (reply.to === "ranking") this.coach.ranking.value = reply.ranking;
    if (reply.to === "record") this.surroundings.download(reply.name, reply.json);
    if ("gameId" in reply) this.surroundings.openGame(reply.gameId);
  }

  private hold(on: boolean): void {
    clearTimeout(this.holdTimer);
    this.held.value = on;
    if (on) this.holdTimer = setTimeout(() => this.hold(false), HOLD);
  }

  private catchUp(known: number): void {
    const { seen, game } = this.state.value;
    // The finale waits for the playback, so the player's own last move is played out too.
    const showsAll = game.seat === null || this.hasResult.value;
    const from = showsAll && known > 0 ? known : Math.max(known, seen);
    if (this.surroundings.animates()) this.playback.catchUp(from);
  }
}

function eventsOf({ events }: Pick<Hello, "events">): Event[] {
  return events.map(({ event }) => event);
}

export interface WithStore {
  readonly store: Store;
}
