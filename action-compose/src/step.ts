import { settingsPaths } from '@agent-board/action-kit/context';
import { integerInput, requiredInput, textInput } from '@agent-board/action-kit/inputs';
import { log } from '@agent-board/action-kit/log';
import { setOutputs, writeReport } from '@agent-board/action-kit/outputs';
import { runInputs } from '@agent-board/action-kit/run-inputs';
import { readEventPayload, readRunner } from '@agent-board/action-kit/runner';
import { composeOperatorSession, composePass, type Composed } from '@agent-board/core/commands/compose';
import { composeRun } from '@agent-board/core/commands/compose-run';
import type { Context } from '@agent-board/core/context';
import { Mistake } from '@agent-board/core/model/mistake';
import { MAX_IDLE_MINUTES } from '@agent-board/core/settings/side-files';

/** What can be composed, and the inputs that ask for it. With none of them given, the first says what is missing. */
const USES = [
  { inputs: ['task', 'task-file'], compose: supervisorPass },
  { inputs: ['session', 'rules', 'idle-minutes'], compose: operatorSession },
  { inputs: ['kind', 'repo', 'item'], compose: dispatchedRun },
] as const;

export async function composeStep(context: Context): Promise<void> {
  const isGiven = (name: string): boolean => textInput(name) !== undefined;
  const given = USES.filter(({ inputs }) => inputs.some(isGiven));
  // A dispatched run has a task too.
  const isRun = given.some(({ compose }) => compose === dispatchedRun);
  const asked = given.filter(({ compose }) => !isRun || compose !== supervisorPass);
  if (asked.length > 1) {
    const names = asked.map(({ inputs }) => `"${inputs.find(isGiven) ?? ''}"`);
    throw new Mistake(
      `The inputs ${names.join(' and ')} do not go together: a step composes one kind of task.`,
    );
  }
  const composed = await (asked[0] ?? USES[0]).compose(context);

  log.info(`The task has ${Buffer.byteLength(composed.task)} bytes.`);
  setOutputs({ ...composed, 'task-file': writeReport('task.md', composed.task) });
}

function supervisorPass(context: Context): Promise<Composed> {
  return composePass(context, {
    ...settingsPaths(),
    task: textInput('task'),
    taskFile: textInput('task-file'),
    pool: textInput('pool'),
    event: { name: readRunner().event, payload: readEventPayload(), prompt: textInput('prompt') },
  });
}

function operatorSession(context: Context): Promise<Composed> {
  return composeOperatorSession(context, {
    ...settingsPaths(),
    session: requiredInput('session'),
    rules: requiredInput('rules'),
    idleMinutes: integerInput('idle-minutes', { min: 1, max: MAX_IDLE_MINUTES }),
    pool: textInput('pool'),
    prompt: textInput('prompt'),
  });
}

function dispatchedRun(context: Context): Promise<Composed> {
  return composeRun(context, {
    ...runInputs(),
    task: textInput('task'),
    taskFile: textInput('task-file'),
    pool: textInput('pool'),
  });
}
