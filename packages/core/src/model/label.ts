import type { Login } from './account.js';
import type { Instant } from './time.js';

export const NEEDS_HUMAN = 'needs-human';
export const NEEDS_OPERATOR_APPROVAL = 'needs-operator-approval';

export interface LabelEvent {
  id: string;
  label: string;
  change: 'added' | 'removed';
  actor: Login | null;
  at: Instant;
}

/** GitHub's labels are unique whatever their letter case. */
export function sameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function hasLabel(labels: readonly string[], label: string): boolean {
  return labels.some((other) => sameLabel(other, label));
}
