/** For values that the caller has already proved to be there; a miss is a bug, not a refusal. */
export function must<T>(value: T | null | undefined, what = "value"): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let n = 0; n < length; n++) numbers.push(n);
  return numbers;
}

export function count<T>(items: readonly T[], test: (item: T) => boolean): number {
  let found = 0;
  for (const item of items) if (test(item)) found++;
  return found;
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** The first item with the highest value. */
export function maxBy<T>(items: Iterable<T>, value: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const candidate = value(item);
    if (best === undefined || candidate > highest) {
      best = item;
      highest = candidate;
    }
  }
  return best;
}

export function chunk<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((page) => items.slice(page * size, (page + 1) * size));
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
