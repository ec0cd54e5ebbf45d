/** Whether a pull request is the poll's to decide at all, and whether enough of it is known. */
import { failuresDependOnRules } from '../../readiness/checks.js';
import { evidenceNeeded } from '../../readiness/verdict.js';
import { listed } from '../../text/line.js';
import { checkPolicyOf, ownsQueue } from './case.js';
import { need, ON, skip, wait, type Pause, type Rule } from './plan.js';

export const closed: Rule = ({ pr }) =>
  pr.state === 'open' ? undefined : skip(`it is ${pr.state}`, ON.nobody);

export const notFollowed: Rule = ({ pr, authorship }) => (authorship ? undefined : leaveToAuthor(pr.author));

export function leaveToAuthor(author: string | null): Pause {
  return skip(`${author ?? 'a deleted account'} is not a followed author`, ON.author);
}

export const queued: Rule = ({ pr }) => {
  if (pr.inMergeQueue) return skip('it is in the merge queue', ON.queue);
  return pr.autoMerge ? skip('auto-merge is switched on for it', ON.github) : undefined;
};

export const unread: Rule = (pull) => {
  const { pr, facts } = pull;
  if (pr.cut.length > 0)
    return wait(`its ${listed(pr.cut)} are too many to read whole, or changed meanwhile`, ON.person);

  const { teams, reviewRun } = evidenceNeeded(pr, pull.config);
  if (!facts.reviewEvidence && (teams.length > 0 || reviewRun)) return need('reviewEvidence');
  if (!facts.branchRules && failuresDependOnRules(pr, checkPolicyOf(pull.policy))) return need('branchRules');
  if (ownsQueue(pull) && facts.queueRemoval === undefined) return need('queueRemoval');
  return pull.queue.needsGroup && need('groupFailure');
};
