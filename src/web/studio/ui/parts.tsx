import type { ComponentChildren, VNode } from "preact";
import type { Text } from "../../../text/phrase.ts";
import { Title } from "../../page/controls.tsx";
import { Modal } from "../../page/modal.tsx";
import { words } from "../../page/words.tsx";
import type { Editor } from "../state/editor.ts";
import type { Studio } from "../state/studio.ts";

export interface DialogProps {
  readonly studio: Studio;
  readonly editor: Editor;
  readonly onClose: () => void;
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: Text;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  return (
    <Modal kind="paper" label={title} onClose={onClose}>
      {(close) => (
        <div class="form">
          <Title text={title} onClose={close} />
          {children}
        </div>
      )}
    </Modal>
  );
}

/** What the last request came to. */
export function Notes({ studio }: { studio: Studio }): VNode {
  return (
    <div class="notes" role="status">
      {studio.notes.value.map((note) => (
        <p>{words(note)}</p>
      ))}
    </div>
  );
}

interface PickerProps {
  readonly label: Text;
  readonly accept?: string;
  readonly onPick: (file: File) => void;
}

export function FilePicker({ label, accept, onPick }: PickerProps): VNode {
  return (
    <label class="chip picker">
      {words(label)}
      <input
        type="file"
        class="spoken"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = "";
          if (file) onPick(file);
        }}
      />
    </label>
  );
}
