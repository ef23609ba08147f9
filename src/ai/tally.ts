export interface Rate {
  readonly rate: number;
  /** The 95% Wilson score interval. */
  readonly interval: readonly [low: number, high: number];
}

const Z = 1.96;

/** A shared win may count as a fraction. */
export function winRate(wins: number, games: number): Rate {
  const rate = wins / games;
  const centre = rate + Z ** 2 / (2 * games);
  const margin = Z * Math.sqrt((rate * (1 - rate)) / games + Z ** 2 / (4 * games ** 2));
  const scale = 1 + Z ** 2 / games;
  return { rate, interval: [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)] };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? 0;
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function wordRate({ rate, interval: [low, high] }: Rate): string {
  return `${percent(rate)} (${(low * 100).toFixed(1)}-${(high * 100).toFixed(1)})`;
}
