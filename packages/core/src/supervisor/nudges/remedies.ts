/** Carries out a remedy. */
import type { Context, Writers } from '../../context.js';
import { rerunFailedJobs } from '../../github/actions/runs.js';
import { dispatchWorkflow } from '../../github/actions/workflows.js';
import { GitHubError } from '../../github/client/failure.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { readRepository } from '../../github/repositories/repositories.js';
import { readBranchRules } from '../../github/repositories/rules.js';
import type { PullRequest } from '../../model/pull-request.js';
import { isFinished } from '../../model/run.js';
import { readFailedRuns } from '../../poll/pull-requests/facts.js';
import { authorshipOf } from '../../pulls/authorship.js';
import { judgeChecks } from '../../pulls/checks.js';
import { flakeIn, RERUN_WINDOW } from '../../pulls/rules/flaky.js';
import type { Executor } from '../requests/kind.js';
import type { Refused } from '../requests/validators/form.js';
import type { Remedy } from './rules/allowlist.js';
import { flakyIncident, type Flake, type Incident } from './rules/incidents.js';

export interface PreparedRemedy {
  /** What the fresh read shows, where a remedy needs one. */
  incident?: Incident;
  /** Gives a link to what it started. Throws a `GitHubError`. */
  apply(writers: Writers): Promise<string | undefined>;
}

export async function prepareRemedy(remedy: Remedy, executor: Executor): Promise<PreparedRemedy | Refused> {
  switch (remedy.act) {
    case 'dispatch':
      return { apply: (writers) => startWorkflow(remedy, executor, writers) };
    case 'rerun':
      return prepareRerun(remedy, executor);
    case 'flag':
      // The line in the thread is the whole remedy.
      return { apply: () => Promise.resolve(undefined) };
  }
}

async function startWorkflow(
  { repository, workflow }: Remedy & { act: 'dispatch' },
  { github }: Executor,
  writers: Writers,
): Promise<string | undefined> {
  const { defaultBranch: ref } = await readRepository(github, repository);
  const result = await dispatchWorkflow(writers.dispatch, { repository, workflow, ref, inputs: {} });
  if (result.outcome !== 'started') throw new GitHubError(result.outcome, result.cause);
  return result.run?.url;
}

async function prepareRerun(
  { pullRequest }: Remedy & { act: 'rerun' },
  context: Context,
): Promise<PreparedRemedy | Refused> {
  const { github, settings } = context;
  const pr = await readPullRequest(github, pullRequest);
  if (pr.state !== 'open' || !authorshipOf(pr, settings.for(pr.repository).config)) {
    return { refused: 'its target is no open pull request that the poll follows' };
  }
  const flake = await readFlake(context, pr);
  if (!flake)
    return { refused: 'its target has no failure that looks like infrastructure, or a real one too' };
  if (!flake.finished) return { refused: 'the run has not ended' };
  return {
    incident: flakyIncident(pr, flake.why),
    async apply(writers) {
      for (const run of flake.runs) await rerunFailedJobs(writers.dispatch, pr.repository, run);
      return pr.url;
    },
  };
}

/** By the poll's classifier, and of the checks that hold the merge back. One real failure beside them and it is none. */
export async function readFlake(
  { github, settings, clock }: Context,
  pr: PullRequest,
): Promise<Flake | undefined> {
  const rules = await readBranchRules(github, pr.repository, pr.baseBranch);
  const checks = judgeChecks(pr, rules, settings.for(pr.repository));
  const failedRuns = await readFailedRuns(github, { pr, checks });

  const runs = failedRuns.map(({ run }) => run);
  const flakes = failedRuns.flatMap((failed) => flakeIn(failed, { pr, checks }) ?? []);
  const allWereRead = checks.failed.every((check) => runs.some(({ id }) => id === check.run?.id));
  const mayRerun = runs.every(({ createdAt }) => clock.now() - createdAt < RERUN_WINDOW);
  if (!flakes[0] || flakes.length < runs.length || !allWereRead || !mayRerun) return undefined;
  // Without the check's name, which may be a private repository's text.
  return {
    why: `a check failed, and ${flakes[0].why}`,
    runs: runs.map(({ id }) => id),
    finished: runs.every(isFinished),
  };
}
