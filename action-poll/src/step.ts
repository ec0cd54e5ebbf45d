import { settingsPaths } from '@agent-board/action-kit/context';
import * as input from '@agent-board/action-kit/inputs';
import { fail, log } from '@agent-board/action-kit/log';
import { setOutputs, writeReport, writeSummary } from '@agent-board/action-kit/outputs';
import { readRunner } from '@agent-board/action-kit/runner';
import type { Context } from '@agent-board/core/context';
import { poll } from '@agent-board/core/poll/pass';
import { countsOf, errorLine, linesOf } from '@agent-board/core/poll/report';
import type { Shard } from '@agent-board/core/poll/schedule';
import { summaryOf } from '@agent-board/core/poll/summary';
import { readLocalText } from '@agent-board/core/settings/sources';

export async function pollStep(context: Context, shard: Shard | undefined): Promise<void> {
  const snapshot = input.textInput('snapshot');
  const report = await poll(context, {
    ...settingsPaths(),
    inputs: {
      operator: input.textInput('operator'),
      bot: input.textInput('bot'),
      agents: input.listInput('agents'),
      follow: input.listInput('follow'),
      dispatchRepo: input.textInput('dispatch-repo'),
      dispatchWorkflow: input.textInput('dispatch-workflow'),
      reviewWorkflow: input.textInput('review-workflow'),
    },
    mentionToken: input.secretInput('mention-token'),
    activity: input.booleanInput('activity'),
    watch: input.listInput('watch'),
    project: input.textInput('project'),
    snapshot: snapshot && (await readLocalText(snapshot, readRunner().workspace)),
    maxWrites: input.integerInput('max-writes'),
    shard,
    localState: input.textInput('state-dir') !== undefined,
  });

  for (const warning of report.warnings) log.warn(warning);
  for (const line of linesOf(report)) log.info(line);
  for (const error of report.errors) fail(errorLine(error));
  setOutputs({ report: writeReport('poll.json', report), ...countsOf(report), 'next-due': report.next_due });
  writeSummary(summaryOf(report, context.github.serverUrl));
}
