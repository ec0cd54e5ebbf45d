import { actionContext, settingsPaths } from '@agent-board/action-kit/context';
import { withHeadStart } from '@agent-board/action-kit/head-start';
import { parsedInput } from '@agent-board/action-kit/inputs';
import { runAction } from '@agent-board/action-kit/run-action';
import { parseShard } from '@agent-board/core/poll/schedule';
import { pollPaths } from '@agent-board/core/settings/load';

await runAction(async () => {
  const shard = parsedInput('shard', 'a share such as 2/4', parseShard);
  const context = await withHeadStart(actionContext('poll', { shard }), pollPaths(settingsPaths()));
  const { pollStep } = await import('./step.js');
  await pollStep(context, shard);
});
