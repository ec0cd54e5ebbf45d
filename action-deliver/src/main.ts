import { actionContext, settingsPaths } from '@agent-board/action-kit/context';
import { withHeadStart } from '@agent-board/action-kit/head-start';
import { runAction } from '@agent-board/action-kit/run-action';
import { supervisorPaths } from '@agent-board/core/settings/load';

/** The requests share their time with git's fetch and push. */
const DEADLINE_SECONDS = 3600;

await runAction(async () => {
  const context = await withHeadStart(
    actionContext('deliver', { deadlineSeconds: DEADLINE_SECONDS }),
    supervisorPaths(settingsPaths()),
  );
  const { deliverStep } = await import('./step.js');
  await deliverStep(context);
});
