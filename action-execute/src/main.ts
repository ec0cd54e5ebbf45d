import { actionContext, settingsPaths } from '@agent-board/action-kit/context';
import { withHeadStart } from '@agent-board/action-kit/head-start';
import { runAction } from '@agent-board/action-kit/run-action';
import { supervisorPaths } from '@agent-board/core/settings/load';

await runAction(async () => {
  const context = await withHeadStart(actionContext('execute'), supervisorPaths(settingsPaths()));
  const { executeStep } = await import('./step.js');
  await executeStep(context);
});
