import { DoubleTaps } from "../state/double-taps.ts";

export const doubleTaps = new DoubleTaps();

/** Every key press counts as a tap on this one spot. */
const KEYBOARD = { x: -1000, y: -1000 };

/** Keeps the second half of a double tap, or a held key, from any button that is not marked `data-repeats`. */
export function ignoreEchoes(): void {
  let pressed: Element | null = null;
  const buttonOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest("button:not([data-repeats])") : null;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const capture = { capture: true };

  addEventListener("pointerdown", (event) => (pressed = buttonOf(event)), capture);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), capture);
  addEventListener(
    "click",
    (event) => {
      const button = buttonOf(event);
      if (!button) return;
      const byKey = event.detail === 0;
      // A tap on the map ends in a click on whatever it has just brought up under the finger.
      const strayed = !byKey && button !== pressed;
      const spot = byKey ? KEYBOARD : { x: event.clientX, y: event.clientY };
      if (strayed || doubleTaps.isEcho(spot, event.timeStamp)) swallow(event);
    },
    capture,
  );
}
