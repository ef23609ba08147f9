import { signal } from "@preact/signals";
import type { DraftView } from "../../../games/index.ts";
import type { Phrase } from "../../../text/phrase.ts";
import { SECOND } from "../../../util/durations.ts";
import { speak, speakAsBrowser } from "../../page/language.ts";
import { spendSecret, takeSecret } from "../../page/link.ts";
import type { Shelf } from "../../studio-protocol.ts";
import { Editor } from "./editor.ts";
import { ask, closure, Failure } from "./server.ts";

const RETRY_AFTER = 3 * SECOND;

/** The page as a whole: the person's drafts, and the one that is open. The address says which. */
export class Studio {
  readonly shelf = signal<Shelf | null>(null);
  readonly editor = signal<Editor | null>(null);
  readonly isOffline = signal(false);
  /** What the last request came to, if that needs saying. */
  readonly notes = signal<readonly Phrase[]>([]);
  readonly isBusy = signal(false);
  /** A photograph that has been picked, and is yet to be lined up. */
  readonly photo = signal<ImageBitmap | null>(null);

  constructor(private readonly fonts: Promise<void>) {}

  async start(): Promise<void> {
    addEventListener("hashchange", () => void this.enter(takeSecret()));
    addEventListener("popstate", () => location.hash === "" && void this.enter(""));
    addEventListener("beforeunload", (event) => this.editor.value?.isUnsaved && event.preventDefault());
    const refresh = (): void => void (document.hidden || (this.editor.value?.save() ?? this.enter("")));
    document.addEventListener("visibilitychange", refresh);
    addEventListener("focus", () => void this.editor.value?.save());
    await this.enter(takeSecret());
  }

  open(draft: DraftView, notes: readonly Phrase[] = []): Editor {
    const editor = new Editor(draft);
    history.pushState(null, "", `?draft=${draft.id}`);
    this.notes.value = notes;
    this.editor.value = editor;
    return editor;
  }

  /** An editor that cannot save goes on trying after it is closed. */
  async close(): Promise<void> {
    await this.editor.value?.save();
    await this.showShelf();
  }

  async showShelf(): Promise<void> {
    history.pushState(null, "", location.pathname);
    await this.enter("");
  }

  /** Runs one request at a time, and words a refusal. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    this.notes.value = [];
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.notes.value = [error.phrase];
    } finally {
      this.isBusy.value = false;
    }
  }

  private async enter(secret: string): Promise<void> {
    const outcome = secret === "" ? "entered" : await spendSecret(secret);
    if (outcome === "offline" || outcome === "busy") return this.retry(secret);
    if (outcome !== "entered") {
      closure.value = outcome;
      return speakAsBrowser();
    }
    try {
      const [shelf] = await Promise.all([ask("shelf", {}), this.fonts]);
      speak(shelf.language);
      this.shelf.value = shelf;
      this.isOffline.value = false;
      const draft = shelf.drafts.find(({ id }) => String(id) === new URLSearchParams(location.search).get("draft"));
      if (draft?.id === this.editor.value?.id) return;
      this.notes.value = [];
      this.photo.value = null;
      this.editor.value = draft ? new Editor(draft) : null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.refusal.code === "studio.signed-out") speakAsBrowser();
      else this.retry("");
    }
  }

  private retry(secret: string): void {
    speakAsBrowser();
    this.isOffline.value = true;
    setTimeout(() => void this.enter(secret), RETRY_AFTER);
  }
}
