/** The poll's own decisions, for the steps that only show them. */
import type { Context } from '../context.js';
import { known, unknown, type Known } from '../model/known.js';
import { NO_RULES, type PullRequest } from '../model/pull-request.js';
import type { Run } from '../model/run.js';
import { decideAll } from '../poll/pull-requests/decisions.js';
import { factReaders, type FactReaders } from '../poll/pull-requests/facts.js';
import type { Decided } from '../pulls/decide.js';
import { laneOf } from '../pulls/lanes/table.js';
import type { Pull } from '../pulls/pull.js';

/**
 * It leaves out the facts that only choose between remedies for a red head, which is shown as failing under each of
 * them. `listed` are runs of the dispatch workflow that have been read already.
 */
export async function decideForDisplay(
  context: Context,
  prs: readonly PullRequest[],
  listed: readonly Run[] = [],
): Promise<Map<PullRequest, Known<Decided>>> {
  const exact = factReaders(context, listed);
  const none = (pulls: Pull[]): Promise<Known<never[]>[]> => Promise.resolve(pulls.map(() => known([])));
  const readers: FactReaders = {
    ...exact,
    failedJobs: (pulls) => Promise.resolve(pulls.map(() => known(null))),
    failedRuns: none,
    baseChecks: none,
    reviewRemarks: none,
    async branchRules(pulls) {
      // A base's rules cost two requests. They can only hold back a cleared head that GitHub does not call clean.
      const doubtful = pulls.filter(
        (pull) => (pull.verdict.state === 'approved' || laneOf(pull)) && pull.pr.mergeState !== 'CLEAN',
      );
      const reads = await exact.branchRules(doubtful);
      return pulls.map((pull) => reads[doubtful.indexOf(pull)] ?? known(NO_RULES));
    },
  };
  const decided = await decideAll(context, prs.map(known), readers);
  return new Map(prs.map((pr, index) => [pr, decided[index] ?? unknown('it was not decided')]));
}
