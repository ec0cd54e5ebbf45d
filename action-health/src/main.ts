import { actionContext, settingsPaths } from '@agent-board/action-kit/context';
import { choiceInput, integerInput, textInput } from '@agent-board/action-kit/inputs';
import { fail, log } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { runAction } from '@agent-board/action-kit/run-action';
import { health, healthLines, healthSummary, type HealthOptions } from '@agent-board/core/commands/health';
import {
  failingChecks,
  HEALTH_FILE,
  worstStatus,
  writeHealthReport,
} from '@agent-board/core/formats/health-report';
import { Mistake } from '@agent-board/core/model/mistake';
import { unavailableSections } from '@agent-board/core/supervisor/overview/rules/organization';

const FAILS_ON = { never: [], warn: ['warn', 'fail'], fail: ['fail'] };

await runAction(async () => {
  const failOn = choiceInput('fail-on', ['never', 'warn', 'fail']) ?? 'never';
  const outcome = await health(actionContext('health'), {
    ...settingsPaths(),
    organization: organizationInputs(),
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

function organizationInputs(): HealthOptions['organization'] {
  const owner = textInput('organization');
  const rest = { jobLimit: integerInput('job-limit', { min: 1 }), project: textInput('project') };
  if (owner) return { owner, ...rest };
  if (rest.jobLimit === undefined && rest.project === undefined) return undefined;
  throw new Mistake('The inputs "job-limit" and "project" need the input "organization".');
}
