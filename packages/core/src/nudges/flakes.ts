import type { SupervisorSetup } from '../config/setup.js';
import { readBranchRules } from '../github/branch-rules.js';
import type { GitHub } from '../github/client.js';
import type { PullRequest } from '../model/pull-request.js';
import { isFinished } from '../model/run.js';
import type { Instant } from '../model/time.js';
import { readFailedRuns } from '../poll/read-facts.js';
import { flakeIn, RERUN_WINDOW } from '../poll/rules/flaky.js';
import { judgeChecks, supervisorsCheckPolicy } from '../readiness/checks.js';
import type { Flake } from './rules/incidents.js';

/** By the poll's classifier, and of the checks that hold the merge back. One real failure beside them and it is none. */
export async function readFlake(
  github: GitHub,
  setup: SupervisorSetup,
  pr: PullRequest,
  now: Instant,
): Promise<Flake | undefined> {
  const rules = await readBranchRules(github, pr.repository, pr.baseBranch);
  const checks = judgeChecks(pr, rules, supervisorsCheckPolicy(setup));
  const failedRuns = await readFailedRuns(github, { pr, checks });

  const runs = failedRuns.map(({ run }) => run);
  const flakes = failedRuns.flatMap((failed) => flakeIn(failed, { pr, checks }) ?? []);
  const allWereRead = checks.failed.every((check) => runs.some(({ id }) => id === check.run?.id));
  const mayRerun = runs.every(({ createdAt }) => now - createdAt < RERUN_WINDOW);
  if (!flakes[0] || flakes.length < runs.length || !allWereRead || !mayRerun) return undefined;
  // Without the check's name, which may be a private repository's text.
  return {
    why: `a check failed, and ${flakes[0].why}`,
    runs: runs.map(({ id }) => id),
    finished: runs.every(isFinished),
  };
}
