/** `high`: relaunch at the next seam. `full`: relaunch after the current tool call, and tell the operator. */
export type Band = 'roomy' | 'high' | 'full';

/** After so many sessions in a row that began full, another would not help. */
export const MAX_CRAMPED_SESSIONS = 3;

export function bandOf(fill = 0): Band {
  if (fill > 0.85) return 'full';
  return fill >= 0.7 ? 'high' : 'roomy';
}

export function percent(fill = 0): string {
  return `${Math.round(fill * 100)}%`;
}
