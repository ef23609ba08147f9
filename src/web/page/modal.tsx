import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../../text/phrase.ts";
import { plain } from "./words.tsx";

interface ModalProps {
  readonly kind: string;
  readonly label: Text;
  readonly onClose: () => void;
  /** They are given the way to close it. */
  readonly children: (close: () => void) => ComponentChildren;
}

/** A dialog over the whole page, which Escape or a tap beside it closes. */
export function Modal({ kind, label, onClose, children }: ModalProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={kind}
      tabIndex={-1}
      aria-label={plain(label)}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      {children(close)}
    </dialog>
  );
}
