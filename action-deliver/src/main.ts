import { resolve } from 'node:path';
import { actionContext } from '@agent-board/action-kit/context';
import { requiredInput, textInput } from '@agent-board/action-kit/inputs';
import { fail, log } from '@agent-board/action-kit/log';
import { setOutputs, writeSummary } from '@agent-board/action-kit/outputs';
import { runAction } from '@agent-board/action-kit/run-action';
import { runInputs } from '@agent-board/action-kit/run-inputs';
import { readRunner } from '@agent-board/action-kit/runner';
import { deliver } from '@agent-board/core/commands/deliver';
import { inline, link } from '@agent-board/core/text/markdown';

/** The requests share their time with git's fetch and push. */
const DEADLINE_SECONDS = 3600;

await runAction(async () => {
  const context = actionContext('deliver', { deadlineSeconds: DEADLINE_SECONDS });
  const { outcome, reason, url, refusal } = await deliver(context, {
    ...runInputs(),
    head: textInput('head'),
    resultDir: resolve(readRunner().workspace, requiredInput('result-dir')),
    token: requiredInput('token'),
  });

  setOutputs({ outcome, url, rule: refusal?.rule });
  writeSummary(`## Delivery: ${link(outcome, url)}\n\n${inline(reason)}`);
  if (!refusal) log.info(reason);
  else if (refusal.isOvertaken) log.warn(reason);
  else fail(reason);
});
