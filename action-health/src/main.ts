import { actionContext } from '@agent-board/action-kit/context';
import { readInputs } from '@agent-board/action-kit/inputs';
import { fail, log, runAction } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { health, healthLines, healthSummary } from '@agent-board/core/commands/health';
import { HEALTH, ORGANIZATION } from '@agent-board/core/commands/options';
import {
  failingChecks,
  HEALTH_FILE,
  worstStatus,
  writeHealthReport,
} from '@agent-board/core/formats/health-report';
import { choice, text } from '@agent-board/core/formats/options';
import { Mistake } from '@agent-board/core/model/mistake';
import { unavailableSections } from '@agent-board/core/supervisor/overview/rules/organization';

const INPUTS = {
  ...HEALTH,
  failOn: choice(['never', 'warn', 'fail']).optional(),
  organization: text.optional(),
  ...ORGANIZATION,
};
const FAILS_ON = { never: [], warn: ['warn', 'fail'], fail: ['fail'] };

await runAction(async () => {
  const { failOn = 'never', organization: owner, jobLimit, project, ...options } = readInputs(INPUTS);
  if (!owner && (jobLimit ?? project) !== undefined) {
    throw new Mistake('The inputs "job-limit" and "project" need the input "organization".');
  }
  const outcome = await health(actionContext('health'), {
    ...options,
    organization: owner ? { owner, jobLimit, project } : undefined,
  });
  const { report, previous, organization } = outcome;

  for (const line of healthLines(report)) log.info(line);
  for (const section of organization ? unavailableSections(organization) : []) {
    log.warn(`The organization's status lacks ${section}`);
  }
  writeSummary(healthSummary(outcome));
  setOutputs({
    status: worstStatus(report.checks.map(({ status }) => status)),
    failing: failingChecks(report),
    report: writeReport(HEALTH_FILE, writeHealthReport(report)),
    'previous-report': previous && writeReport(HEALTH_FILE, previous),
  });

  const statuses: string[] = FAILS_ON[failOn];
  const bad = report.checks.filter(({ status }) => statuses.includes(status)).map(({ id }) => id);
  if (bad.length > 0) fail(`"fail-on" is "${failOn}", and these checks reach it: ${bad.join(', ')}.`);
});
