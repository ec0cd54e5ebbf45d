import { actionContext } from '@agent-board/action-kit/context';
import { readInputs, textInput } from '@agent-board/action-kit/inputs';
import { log, runAction } from '@agent-board/action-kit/log';
import { setOutputs, writeReport } from '@agent-board/action-kit/outputs';
import { readEvent } from '@agent-board/action-kit/runner';
import { composeOperatorSession, composePass, type Composed } from '@agent-board/core/commands/compose';
import { composeRun } from '@agent-board/core/commands/compose-run';
import {
  COMPOSE_PASS,
  COMPOSE_RUN,
  COMPOSE_SESSION,
  withConfigInputs,
} from '@agent-board/core/commands/options';
import type { Host } from '@agent-board/core/context';
import { Mistake } from '@agent-board/core/model/mistake';

await runAction(async () => {
  const composed = await compose(actionContext('compose'));

  log.info(`The task has ${Buffer.byteLength(composed.task)} bytes.`);
  setOutputs({ ...composed, 'task-file': writeReport('task.md', composed.task) });
});

/** The inputs that are given say which task is wanted: a dispatched run's, a session's or a supervisor pass's. */
function compose(context: Host): Promise<Composed> {
  const run = ['kind', 'repo', 'item'].find(textInput);
  const session = ['session', 'rules', 'idle-minutes'].find(textInput);
  const other = run ?? ['task', 'task-file'].find(textInput);
  if (session && other) {
    throw new Mistake(
      `The inputs "${other}" and "${session}" do not go together: a step composes one kind of task.`,
    );
  }
  if (run) return composeRun(context, withConfigInputs(readInputs(COMPOSE_RUN)));
  if (session) return composeOperatorSession(context, readInputs(COMPOSE_SESSION));
  const options = readInputs(COMPOSE_PASS);
  return composePass(context, { ...options, event: { ...readEvent(), prompt: options.prompt } });
}
