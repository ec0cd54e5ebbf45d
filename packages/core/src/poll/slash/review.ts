/** `review` only records the wish. The rule `review-command` then starts the run, as the gate allows. */
import { readPullRequest } from '../../github/pulls/details.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { isMergePending } from '../../model/pull-request.js';
import { pullOf } from '../../pulls/pull.js';
import { cannotGoOn } from './holds.js';
import type { Effect } from './verb.js';

export const review: Effect = {
  async objection(pass, thread, command) {
    const { pr, authorship, config } = pullOf(
      { pr: await readPullRequest(pass.github, thread) },
      pass.settings,
      pass.clock.now(),
    );
    if (!authorship)
      return 'This pull request is not followed. Name its author in `agents` or `mergeAuthors`.';
    if (!config.dispatchWorkflow) return 'No run can start until `dispatchWorkflow` is set.';
    if (isMergePending(pr))
      return 'GitHub is about to merge it. Say `/bot hold` to take that back, then `/bot retry`, and say it again.';
    return (
      cannotGoOn(pass, thread, command) ??
      (hasLabel(pr.labels, NEEDS_HUMAN)
        ? `It is labelled \`${NEEDS_HUMAN}\`. Take that off or say \`/bot retry\`, and say it again.`
        : undefined)
    );
  },

  take: () =>
    Promise.resolve(
      'Its review starts as soon as a run may. An approved head merges without waiting for it.',
    ),
};
