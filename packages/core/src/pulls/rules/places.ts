/** The places on the page that depend on more than the rule. */
import { isApp } from '../../model/account.js';
import { DAY } from '../../model/time.js';
import { ask, type Ask, type Placing } from '../place.js';
import { holdTitleOn } from '../stop-signs.js';
import { describeFailures } from './failures.js';
import { hasRunningCheck } from './green.js';

/** Nobody is asked about a head that may yet fail. */
export function onceChecked(place: Ask): Placing {
  return (pull) => (hasRunningCheck(pull) ? 'waiting' : place);
}

/** A hosted agent keeps `[WIP]` in the title while it works. When it is done it takes that out, and leaves a draft. */
export const whoseDraft: Placing = (pull) => {
  const { pr, now } = pull;
  if (!holdTitleOn(pr)) return hasRunningCheck(pull) ? 'waiting' : ask('owner', 'Mark ready');
  if (now - pr.updatedAt > DAY) return ask('owner', 'Finish or close');
  return pr.author !== null && isApp(pr.author) ? 'running' : 'waiting';
};

/** Auto-merge waits for ever on a failure or a missing review, and no round starts while it is on. */
export const whoseMerge: Placing = (pull) => {
  const { pr, getsRounds } = pull;
  if (pr.inMergeQueue || hasRunningCheck(pull)) return 'waiting';
  if (describeFailures(pull)) return ask('owner', getsRounds ? 'Switch auto-merge off' : 'Fix or close');
  return pr.reviewDecision === 'REVIEW_REQUIRED' ? ask('reviewers', 'Review') : 'waiting';
};

/** One that sits on an open pull request waits for that one, which has its own entry. */
export const whoseBase: Placing = ({ pr }, { on }) =>
  on === `${pr.baseBranch} to merge` ? 'waiting' : ask('owner', 'Change its base');
