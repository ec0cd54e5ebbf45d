/** A lane's conditions on the checks of the head and of its base. */
import type { RunOfCheck } from '../../model/check.js';
import { sameRepository } from '../../model/item.js';
import type { TipChecks } from '../../model/lane.js';
import { NO_RULES } from '../../model/pull-request.js';
import { listed } from '../../text/line.js';
import { isHollow, judgeChecks, type CheckReport } from '../checks.js';
import { need } from '../plan.js';
import type { Pull } from '../pull.js';
import type { Condition } from './condition.js';

const MAX_NAMES = 3;

export const checkedForReal: Condition = (pull) => {
  const { passed, running } = pull.checks;
  if (running.length > 0) return 'its checks have not finished';
  const ofChange = passed.filter(({ run }) => !isOurs(run, pull));
  return ofChange.length === 0 || isHollow(ofChange) ? 'no check did real work on its head' : undefined;
};

export const baseNotFailing: Condition = (pull) => {
  const { pr, facts } = pull;
  if (facts.baseTip === undefined) return need('baseTip');
  if (facts.baseTip === null) return `the checks of ${pr.baseBranch} could not be read whole`;
  const failed = reportOn(facts.baseTip, pull).failed.map(({ name }) => name);
  return failed.length > 0 ? `${listed(failed, MAX_NAMES)} failed on ${pr.baseBranch}` : undefined;
};

export const baseFinished: Condition = (pull) => {
  const { pr, facts } = pull;
  if (!facts.baseTip) return need('baseTip');
  const { pending, awaitingApproval } = reportOn(facts.baseTip, pull);
  const names = [...new Set([...pending, ...awaitingApproval.map(({ workflowName }) => workflowName)])];
  return names.length > 0 ? `${pr.baseBranch} still waits for ${listed(names, MAX_NAMES)}` : undefined;
};

/** What is required of a pull request need not run on its base, so no check is missed there. */
function reportOn({ checks, headRuns }: TipChecks, pull: Pull): CheckReport {
  const { pr, settings, config } = pull;
  const tip = {
    repository: pr.repository,
    checks: checks.filter(({ run }) => !isOurs(run, pull)),
    headRuns: headRuns.filter((run) => !isOurs(run, pull)),
    hasMergeQueue: false,
  };
  return judgeChecks(tip, NO_RULES, { ...settings, config: { ...config, expectChecks: [] } });
}

/** Our own workflows run on the default branch's tip, and some on heads. They test neither. */
function isOurs(run: RunOfCheck | null, { pr, config }: Pull): boolean {
  if (!run) return false;
  const isAgents =
    run.workflowFile === config.dispatchWorkflow && sameRepository(pr.repository, config.dispatchRepo);
  return isAgents || run.workflowFile.startsWith('agent-board-');
}
