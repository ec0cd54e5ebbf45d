import { settingsPaths } from '@agent-board/action-kit/context';
import { textInput } from '@agent-board/action-kit/inputs';
import { fail, log } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { execute } from '@agent-board/core/commands/execute';
import type { Context } from '@agent-board/core/context';
import {
  executeSummary,
  failuresOf,
  logUrlOf,
  requestLines,
} from '@agent-board/core/supervisor/requests/report';

export async function executeStep(context: Context): Promise<void> {
  const report = await execute(context, {
    ...settingsPaths(),
    resultUrl: textInput('result-url'),
    resultFile: textInput('result-file'),
    health: textInput('health'),
  });

  for (const line of [...requestLines(report), ...report.notes]) log.info(line);
  log.info(`Outcome: ${report.outcome}.`);
  writeSummary(executeSummary(report));
  setOutputs({
    outcome: report.outcome,
    report: writeReport('execute.json', report),
    'log-url': logUrlOf(report),
  });
  for (const failure of failuresOf(report)) fail(failure);
}
