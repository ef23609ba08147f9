import { find } from "./dom.ts";

const signal = find("unseen", HTMLButtonElement);
/** A sliver at the edge does not count as seen. */
const observer = new IntersectionObserver(onSight, { root: find("scroller", HTMLElement), rootMargin: "-48px 0px" });

/** Shows a button that leads to a private message, for as long as that has not been in sight. */
export function pointOut(message: HTMLElement | undefined): void {
  observer.disconnect();
  signal.hidden = true;
  if (message) observer.observe(message);
}

function onSight(entries: readonly IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting, boundingClientRect, rootBounds } of entries) {
    if (isIntersecting || !target.isConnected) return pointOut(undefined);
    Object.assign(signal, {
      hidden: false,
      textContent: `${boundingClientRect.top < (rootBounds?.top ?? 0) ? "↑" : "↓"} A private answer`,
      onclick: () => {
        pointOut(undefined);
        target.scrollIntoView({ block: "nearest" });
      },
    });
  }
}
