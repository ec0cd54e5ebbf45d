import { actionContext, settingsPaths } from '@agent-board/action-kit/context';
import { booleanInput, requiredInput, textInput } from '@agent-board/action-kit/inputs';
import { fail, log } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { runAction } from '@agent-board/action-kit/run-action';
import { readEventPayload, readRunner } from '@agent-board/action-kit/runner';
import { trigger, verdictLine } from '@agent-board/core/commands/trigger';
import { inline } from '@agent-board/core/text/markdown';

await runAction(async () => {
  const report = await trigger(actionContext('trigger'), {
    ...settingsPaths(),
    health: requiredInput('health'),
    previousHealth: textInput('previous-health'),
    executorPreviews: booleanInput('executor-previews'),
    event: { name: readRunner().event, payload: readEventPayload(), prompt: textInput('prompt') },
  });
  const { start, errors, ...verdict } = report;

  log.info(verdictLine(report));
  writeSummary(inline(verdictLine(report)));
  setOutputs({ ...verdict, ...start, 'task-file': start && writeReport('task.md', start.task) });
  for (const error of errors) fail(error);
});
