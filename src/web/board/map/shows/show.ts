/** An element, and how it moves. */
export interface Actor {
  readonly element: HTMLElement;
  readonly keyframes: Keyframe[];
  readonly timing: KeyframeAnimationOptions;
}

/** Things that move for a while and are then gone. Nothing waits for them. */
export class Show {
  private readonly elements: HTMLElement[] = [];
  isOver = false;

  add(parent: Element, actors: readonly Actor[], delay = 0): void {
    if (this.isOver) return;
    for (const { element, keyframes, timing } of actors) {
      this.elements.push(element);
      parent.append(element);
      const animation = element.animate(keyframes, { ...timing, delay: delay + (timing.delay ?? 0) });
      animation.addEventListener("finish", () => element.remove());
    }
  }

  end(): void {
    this.isOver = true;
    for (const element of this.elements.splice(0)) element.remove();
  }
}
