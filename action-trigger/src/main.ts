import { actionContext } from '@agent-board/action-kit/context';
import { readInputs } from '@agent-board/action-kit/inputs';
import { fail, log, runAction } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { readEvent } from '@agent-board/action-kit/runner';
import { PROMPT, TRIGGER } from '@agent-board/core/commands/options';
import { trigger, verdictLine } from '@agent-board/core/commands/trigger';
import { inline } from '@agent-board/core/text/markdown';

await runAction(async () => {
  const context = actionContext('trigger');
  const { prompt, ...options } = readInputs({ ...TRIGGER, ...PROMPT });
  const report = await trigger(context, { ...options, event: { ...readEvent(), prompt } });
  const { start, errors, ...verdict } = report;

  log.info(verdictLine(report));
  writeSummary(inline(verdictLine(report)));
  setOutputs({ ...verdict, ...start, 'task-file': start && writeReport('task.md', start.task) });
  for (const error of errors) fail(error);
});
