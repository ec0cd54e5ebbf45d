import type { UnlockedIssue } from '../../github/unlocked-issues.js';
import { itemRef } from '../../model/item.js';
import { timestamp } from '../../model/time.js';

/** By `OWNER/REPO#N`, the last update of each issue that was left unlocked. The longest unchecked comes first. */
export type LeftUnlocked = Record<string, string>;

/** An issue that was left unlocked waits behind the others until it changes, and then takes turns with its like. */
export function inLockOrder(issues: readonly UnlockedIssue[], refused: LeftUnlocked): UnlockedIssue[] {
  const turns = new Map(Object.keys(refused).map((ref, turn) => [ref, turn]));
  const place = (issue: UnlockedIssue): number =>
    refused[itemRef(issue)] === timestamp(issue.updatedAt) ? (turns.get(itemRef(issue)) ?? 0) : -1;
  return issues.toSorted((a, b) => place(a) - place(b));
}
