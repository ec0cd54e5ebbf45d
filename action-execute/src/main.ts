import { actionContext } from '@agent-board/action-kit/context';
import { readInputs } from '@agent-board/action-kit/inputs';
import { fail, log, runAction } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { execute } from '@agent-board/core/commands/execute';
import { EXECUTE } from '@agent-board/core/commands/options';
import {
  executeSummary,
  failuresOf,
  logUrlOf,
  requestLines,
} from '@agent-board/core/supervisor/requests/report';

await runAction(async () => {
  const report = await execute(actionContext('execute'), readInputs(EXECUTE));

  for (const line of [...requestLines(report), ...report.notes]) log.info(line);
  log.info(`Outcome: ${report.outcome}.`);
  writeSummary(executeSummary(report));
  setOutputs({
    outcome: report.outcome,
    report: writeReport('execute.json', report),
    'log-url': logUrlOf(report),
  });
  for (const failure of failuresOf(report)) fail(failure);
});
