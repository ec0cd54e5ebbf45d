/** What the benchmark reports. */
export interface Figure {
  what: string;
  measured: string;
  /** Absent for a figure that is only reported. */
  target?: { text: string; holds: boolean };
}

/** The figures of one piece of work. */
export interface Result {
  work: string;
  figures: Figure[];
}

export function amount(value: number, unit = ''): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString('en-US', digits)} ${unit}`.trim();
}

export function reported(what: string, value: number, unit?: string): Figure {
  return { what, measured: amount(value, unit) };
}

export function atMost(most: number, what: string, value: number, unit?: string): Figure {
  const target = { text: most === 0 ? 'none' : `at most ${amount(most, unit)}`, holds: value <= most };
  return { ...reported(what, value, unit), target };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
