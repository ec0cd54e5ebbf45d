import { actionContext } from '@agent-board/action-kit/context';
import { readInputs, secret } from '@agent-board/action-kit/inputs';
import { fail, log, runAction } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { readRunner } from '@agent-board/action-kit/runner';
import { POLL, withConfigInputs } from '@agent-board/core/commands/options';
import { poll } from '@agent-board/core/commands/poll';
import { stepCounts, errorLine, linesOf } from '@agent-board/core/poll/report';
import { summaryOf } from '@agent-board/core/poll/summary';
import { readLocalText } from '@agent-board/core/settings/sources';

await runAction(async () => {
  const options = readInputs({ ...POLL, mentionToken: secret.optional(), slackWebhook: secret.optional() });
  const context = actionContext('poll', { shard: options.shard });
  const report = await poll(context, {
    ...withConfigInputs(options),
    snapshot: options.snapshot && (await readLocalText(options.snapshot, readRunner().workspace)),
    localState: options.stateDir !== undefined,
  });

  for (const warning of report.warnings) log.warn(warning);
  for (const line of linesOf(report)) log.info(line);
  for (const error of report.errors) fail(errorLine(error));
  setOutputs({
    report: writeReport('poll.json', report),
    ...stepCounts(report),
    'next-due': report.next_due,
  });
  writeSummary(summaryOf(report, context.github.serverUrl));
});
