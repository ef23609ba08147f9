// The dialogs that ask the server to do something with a draft.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { wordOffer, wordPlaytest } from "../../../text/map-reports.ts";
import { say } from "../../../text/phrase.ts";
import { Chip } from "../../page/controls.tsx";
import { download } from "../../page/files.ts";
import { words } from "../../page/words.tsx";
import { ask } from "../state/server.ts";
import { NameField } from "./details.tsx";
import { Dialog, type DialogProps, Notes } from "./parts.tsx";

/** Saves, asks, and then reads the draft again. */
function request({ studio, editor }: DialogProps, work: () => Promise<unknown>): Promise<void> {
  return studio.run(async () => {
    await editor.afterSaving(work);
    await editor.save();
  });
}

export function PlaytestDialog(props: DialogProps): VNode {
  const { studio, editor, onClose } = props;
  const { id } = editor;
  const isSound = editor.findings.value.problems.length === 0;
  const { map, playtest } = editor.saved.value;
  const test = (): Promise<void> => request(props, async () => editor.saved.value.playtest ?? ask("playtest", { id }));
  const play = (): Promise<void> =>
    request(props, async () => location.assign(`../${(await ask("play", { id })).gameId}`));
  useEffect(() => void (isSound && test()), []);

  const report = playtest && !editor.isUnsaved ? wordPlaytest(map, playtest) : [];
  const isRunning = studio.isBusy.value && report.length === 0;
  return (
    <Dialog title={say("button.playtest")} onClose={onClose}>
      <div class="report" role="status">
        {(isSound ? (isRunning ? [say("playtest.running")] : report) : [say("map-draft.faulty")]).map((line) => (
          <p>{words(line)}</p>
        ))}
      </div>
      <Notes studio={studio} />
      {isSound && !isRunning && report.length === 0 && <Chip label={say("button.playtest")} onClick={test} />}
      {isSound && (
        <button type="button" class="primary" disabled={isRunning} onClick={() => void play()}>
          {words(say("studio.play"))}
        </button>
      )}
    </Dialog>
  );
}

export function FinishDialog(props: DialogProps): VNode {
  const { studio, editor, onClose } = props;
  const { id } = editor;
  const credited = useSignal(false);
  const isDeleting = useSignal(false);
  const isSound = editor.findings.value.problems.length === 0;
  const offer = editor.isUnsaved && editor.saved.value.offer === "waiting" ? "outdated" : editor.saved.value.offer;
  const state = offer === "waiting" ? say("offer.made") : wordOffer({ offer });
  const save = async (): Promise<void> => {
    const { name, json } = await ask("download", { id });
    download(name, json);
  };
  const discard = (): Promise<void> =>
    studio.run(async () => {
      await editor.afterSaving(() => ask("discard", { id }));
      await studio.showShelf();
    });

  if (isDeleting.value) {
    return (
      <Dialog title={say("button.delete")} onClose={onClose}>
        <p>{words(say("drafts.ask-delete", { map: editor.drawing.value.map.name }))}</p>
        <Notes studio={studio} />
        <div class="row">
          <Chip label={say("button.delete")} onClick={discard} />
          <Chip label={say("button.keep")} leading onClick={onClose} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={say("studio.finish")} onClose={onClose}>
      <NameField editor={editor} />
      {state && <p class="state">{words(state)}</p>}
      {!isSound && <p class="warning">{words(say("map-draft.faulty"))}</p>}
      {isSound && offer !== "waiting" && (
        <>
          <label class="row">
            <input
              type="checkbox"
              checked={credited.value}
              onChange={() => Object.assign(credited, { value: !credited.value })}
            />
            {words(say("studio.credit"))}
          </label>
          <button
            type="button"
            class="primary"
            onClick={() => void request(props, () => ask("offer", { id, credited: credited.value }))}
          >
            {words(say("studio.offer"))}
          </button>
          <p class="hint">{words(say("offer.how"))}</p>
        </>
      )}
      <Notes studio={studio} />
      <div class="row">
        {(offer === "waiting" || offer === "outdated") && (
          <Chip label={say("button.withdraw-offer")} onClick={() => request(props, () => ask("withdraw", { id }))} />
        )}
        <Chip label={say("button.file")} onClick={() => request(props, save)} />
        <Chip label={say("button.delete")} onClick={() => Object.assign(isDeleting, { value: true })} />
      </div>
    </Dialog>
  );
}
