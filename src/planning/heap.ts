/** A binary min-heap of plain numbers. Route search packs cost and cell into one, which keeps it free of garbage. */
export class Heap {
  private readonly items: number[] = [];

  push(item: number): void {
    const { items } = this;
    let slot = items.length;
    while (slot > 0) {
      const above = (slot - 1) >> 1;
      const parent = items[above] ?? 0;
      if (parent <= item) break;
      items[slot] = parent;
      slot = above;
    }
    items[slot] = item;
  }

  pop(): number | undefined {
    const { items } = this;
    const top = items[0];
    const last = items.pop();
    if (last === undefined || items.length === 0) return top;
    let slot = 0;
    for (let below = 1; below < items.length; below = slot * 2 + 1) {
      if (below + 1 < items.length && (items[below + 1] ?? 0) < (items[below] ?? 0)) below++;
      const child = items[below] ?? 0;
      if (child >= last) break;
      items[slot] = child;
      slot = below;
    }
    items[slot] = last;
    return top;
  }
}
