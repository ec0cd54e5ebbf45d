import { resolve } from 'node:path';
import { requiredInput, textInput } from '@agent-board/action-kit/inputs';
import { fail, log } from '@agent-board/action-kit/log';
import { setOutputs, writeSummary } from '@agent-board/action-kit/outputs';
import { runInputs } from '@agent-board/action-kit/run-inputs';
import { readRunner } from '@agent-board/action-kit/runner';
import { deliver } from '@agent-board/core/commands/deliver';
import type { Context } from '@agent-board/core/context';
import { inline, link } from '@agent-board/core/text/markdown';

export async function deliverStep(context: Context): Promise<void> {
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
}
