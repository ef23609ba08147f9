import { batch, computed, signal } from "@preact/signals";
import type { Hex } from "../../../engine/vocabulary.ts";
import { mapProblems } from "../../../formats/map-checks.ts";
import {
  applyEdit,
  type Drawing,
  editBetween,
  isEmptyEdit,
  type MapEdit,
  MOST_EDITS,
} from "../../../formats/map-edits.ts";
import { mapWarnings } from "../../../formats/map-warnings.ts";
import type { DraftView } from "../../../games/index.ts";
import { SECOND } from "../../../util/durations.ts";
import type { Tracing } from "../trace/tracing.ts";
import { ask, Failure } from "./server.ts";
import type { Tool } from "./tools.ts";

const SAVE_AFTER = 0.3 * SECOND;
const RETRY_AFTER = 3 * SECOND;
const MOST_UNDOS = 200;

interface Undo {
  readonly edit: MapEdit;
  /** Changes of one subject that follow each other, such as the letters of a name, are undone together. */
  readonly subject?: string | undefined;
}

const drawingIn = ({ map, origin, beyond }: DraftView): Drawing => ({ map, origin, beyond });

/** One open draft. What is shown is the server's last word, with the edits that it has yet to get on top. */
export class Editor {
  readonly id: number;
  readonly saved;
  readonly drawing;
  readonly failure = signal<Failure | null>(null);
  readonly unsent = signal<readonly MapEdit[]>([]);
  readonly undos = signal<readonly Undo[]>([]);
  readonly redos = signal<readonly Undo[]>([]);
  readonly tool = signal<Tool>("move");
  /** The city whose name is being typed, or the hex that a warning is about. */
  readonly chosen = signal<Hex | null>(null);
  readonly tracing = signal<Tracing | null>(null);
  readonly findings = computed(() => {
    const { map } = this.drawing.value;
    return { problems: mapProblems(map), warnings: mapWarnings(map) };
  });
  private saving: Promise<void> = Promise.resolve();
  private timer: number | undefined;

  constructor(draft: DraftView) {
    this.id = draft.id;
    this.saved = signal(draft);
    this.drawing = signal(drawingIn(draft));
  }

  get isUnsaved(): boolean {
    return this.unsent.value.length > 0;
  }

  change(edit: MapEdit, subject?: string): void {
    batch(() => {
      const undo = this.apply(edit);
      if (!undo) return;
      const continues = subject !== undefined && this.undos.value.at(-1)?.subject === subject;
      if (!continues) this.undos.value = [...this.undos.value, { edit: undo, subject }].slice(-MOST_UNDOS);
      this.redos.value = [];
    });
  }

  /** It takes back this tab's own change, and leaves what another tab has done since. */
  step(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [this.undos, this.redos] : [this.redos, this.undos];
    const last = from.value.at(-1);
    if (!last) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      const back = this.apply(last.edit);
      if (back) to.value = [...to.value, { edit: back }];
      this.chosen.value = null;
    });
  }

  /** Sends what is unsent, and hears of other tabs' changes. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.saving = this.saving.then(() => this.send());
    return this.saving;
  }

  /** For a request that is about the map as it is shown. */
  async afterSaving<T>(request: () => Promise<T>): Promise<T> {
    await this.save();
    if (this.failure.value) throw this.failure.value;
    return request();
  }

  /** Returns the edit that undoes it, unless it changed nothing. */
  private apply(edit: MapEdit): MapEdit | undefined {
    const before = this.drawing.value;
    const after = applyEdit(before, edit);
    const done = editBetween(before, after);
    if (isEmptyEdit(done)) return undefined;
    this.drawing.value = after;
    this.unsent.value = [...this.unsent.value, done];
    this.saveIn(SAVE_AFTER);
    return editBetween(after, before);
  }

  private async send(): Promise<void> {
    const { id } = this;
    // After a refusal they go one by one, so that only the refused one is lost, and that is said.
    let refusal: Failure | null = null;
    do {
      const edits: readonly MapEdit[] = this.unsent.value.slice(0, refusal ? 1 : MOST_EDITS);
      try {
        this.receive(await (edits.length > 0 ? ask("edit", { id, edits }) : ask("draft", { id })), edits.length);
        this.failure.value = refusal;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        this.failure.value = error;
        if (error.mayPass) return this.saveIn(RETRY_AFTER);
        // A deleted draft stays on the screen, so that it can be kept as a new one.
        if (error.refusal.code === "map-draft.gone") return;
        if (edits.length === 1) this.receive(this.saved.value, 1);
        refusal = error;
      }
    } while (this.isUnsaved);
  }

  private receive(draft: DraftView, sent: number): void {
    batch(() => {
      this.saved.value = draft;
      this.unsent.value = this.unsent.value.slice(sent);
      const drawing = this.unsent.value.reduce(applyEdit, drawingIn(draft));
      if (JSON.stringify(drawing) !== JSON.stringify(this.drawing.value)) this.drawing.value = drawing;
    });
  }

  private saveIn(delay: number): void {
    this.timer ??= window.setTimeout(() => void this.save(), delay);
  }
}
