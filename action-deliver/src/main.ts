import { resolve } from 'node:path';
import { actionContext } from '@agent-board/action-kit/context';
import { readInputs, secret } from '@agent-board/action-kit/inputs';
import { fail, log, runAction } from '@agent-board/action-kit/log';
import { setOutputs, writeSummary } from '@agent-board/action-kit/outputs';
import { readRunner } from '@agent-board/action-kit/runner';
import { deliver } from '@agent-board/core/commands/deliver';
import { DELIVER, withConfigInputs } from '@agent-board/core/commands/options';
import { inline, link } from '@agent-board/core/text/markdown';

/** Longer than other steps get, as git's fetch and push count towards it. */
const DEADLINE_SECONDS = 3600;

await runAction(async () => {
  const context = actionContext('deliver', { deadlineSeconds: DEADLINE_SECONDS });
  const options = readInputs({ ...DELIVER, token: secret });
  const { outcome, reason, url, refusal } = await deliver(context, {
    ...withConfigInputs(options),
    resultDir: resolve(readRunner().workspace, options.resultDir),
  });

  setOutputs({ outcome, url, rule: refusal?.rule });
  writeSummary(`## Delivery: ${link(outcome, url)}\n\n${inline(reason)}`);
  if (!refusal) log.info(reason);
  else if (refusal.isOvertaken) log.warn(reason);
  else fail(reason);
});
