import { itemRef } from '../../model/item.js';
import { DAY } from '../../model/time.js';
import type { Decided } from './decide.js';
import { wait, type Pause } from './plan.js';

/** The rules under which an updated pull request is still on its way to a merge. */
const ON_ITS_WAY = [
  'behind',
  'approval',
  'operator-approval',
  'settings-change',
  'green',
  'mergeable',
  'checks-held',
];

/**
 * Each merge puts the others behind again, so updating them all at once would spend a run of CI and an approval on
 * each for nothing. `others` are the pass's decisions so far; an update that nobody approves gives way after a day.
 */
export function updateOutstanding({ pull, plan }: Decided, others: readonly Decided[]): Pause | undefined {
  if (plan.step !== 'update' || plan.why !== 'behind') return undefined;
  const ahead = others.find(({ pull: { pr, state }, plan: theirs, rule }) => {
    const isSibling =
      pr.repository === pull.pr.repository &&
      pr.baseBranch === pull.pr.baseBranch &&
      pr.number !== pull.pr.number;
    const isRecent = state.updated !== undefined && pull.now - state.updated.at < DAY;
    const isUpToDate = pr.mergeState !== 'BEHIND' || state.updated?.sha === pr.head;
    const isWaiting = theirs.step === 'wait' && ON_ITS_WAY.includes(rule) && isRecent && isUpToDate;
    return isSibling && (theirs.step === 'update' || isWaiting);
  });
  return (
    ahead &&
    wait(`${plan.reason}, and ${itemRef(ahead.pull.pr)} is being updated first`, itemRef(ahead.pull.pr))
  );
}
