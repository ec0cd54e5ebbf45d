/** The last rules before a merge. */
import type { Pull } from './case.js';
import { describeGreen } from './green.js';
import { SETTLED } from './holds.js';
import { ON, skip, wait, type Merge, type Rule } from './plan.js';

export const mergeable: Rule = ({ pr }) =>
  pr.mergeable === 'MERGEABLE'
    ? undefined
    : wait('GitHub has not yet worked out whether it can merge', ON.github);

/** On any other branch it would land on work that nobody has approved. */
export const defaultBranch: Rule = ({ pr }) => {
  if (pr.defaultBranch === null) return wait("the repository's default branch is not known", ON.github);
  return pr.baseBranch === pr.defaultBranch
    ? undefined
    : wait(`its base is ${pr.baseBranch}, not the default branch`, `${pr.baseBranch} to merge`);
};

export const behind: Rule = ({ pr, authorship, state, now }) => {
  if (pr.mergeState !== 'BEHIND' || pr.hasMergeQueue) return undefined;
  const reason = `it is behind ${pr.baseBranch}, whose rules want it up to date`;
  if (authorship?.kind === 'merge-only') return skip(reason, ON.author);
  const isUnderWay = state.updated?.sha === pr.head && now - state.updated.at < SETTLED;
  return isUnderWay
    ? wait('its branch is being updated', ON.github)
    : { step: 'update', why: 'behind', reason };
};

export function ready(pull: Pull): Merge {
  const { verdict, queue, config } = pull;
  const approver =
    verdict.state === 'approved' && verdict.by !== 'job' ? verdict.review.author : 'the review job';
  const again =
    queue.removal?.outcome === 'retry'
      ? `; try ${queue.state.tries + 1} of ${config.mergeQueue?.tries ?? 0} after the queue removed it (${queue.removal.why})`
      : '';
  return {
    step: 'merge',
    reason: `approved by ${approver ?? 'a reviewer'}, and ${describeGreen(pull)}${again}`,
  };
}
