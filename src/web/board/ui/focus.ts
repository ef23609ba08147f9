/**
 * A button that goes away under the keyboard would drop the focus to the top of the page. This hands it to the open
 * dialog, or else to the sheet. Returns the way to stop.
 */
export function keepFocusIn(board: HTMLElement): () => void {
  let focused: EventTarget | null = null;
  const note = ({ target }: FocusEvent): void => {
    focused = target;
  };
  const changes = new MutationObserver(() => {
    if (!(focused instanceof Node) || focused.isConnected || document.activeElement !== document.body) return;
    const heir = board.querySelector<HTMLElement>("dialog[open]") ?? board.querySelector<HTMLElement>(".sheet");
    heir?.focus({ preventScroll: true });
  });
  board.addEventListener("focusin", note);
  changes.observe(board, { childList: true, subtree: true });
  return () => {
    board.removeEventListener("focusin", note);
    changes.disconnect();
  };
}
