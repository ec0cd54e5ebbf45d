import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  booleanInput,
  choiceInput,
  integerInput,
  linesInput,
  listInput,
  numberInput,
  parsedInput,
  secretInput,
  textInput,
} from '@agent-board/action-kit/inputs';
import { AGENTS, MODES, parseAmount, splitWords, type GoalOptions } from '@agent-board/goal/settings';

export function readOptions(workspace: string): GoalOptions {
  const workingDirectory = resolve(workspace, textInput('working-directory') ?? '.');
  const goalFile = (path: string): string =>
    existsSync(resolve(workspace, path)) ? resolve(workspace, path) : resolve(workingDirectory, path);
  const seconds = (name: string): number | undefined => parsedInput(name, 'seconds, 0 or more', parseAmount);
  const goal = textInput('goal');
  return {
    slackWebhook: secretInput('slack-webhook'),
    workingDirectory,
    goal: goal && goalFile(goal),
    task: textInput('task'),
    advisors: listInput('advisors')?.map(goalFile),
    agent: choiceInput('agent', AGENTS),
    command: textInput('command'),
    model: textInput('model'),
    permissionMode: textInput('permission-mode'),
    args: parsedInput('args', 'words whose quotation marks are all closed', splitWords),
    mode: choiceInput('mode', MODES),
    gates: linesInput('gates'),
    maxRestarts: integerInput('max-restarts'),
    window: numberInput('window'),
    backoff: seconds('backoff'),
    stall: seconds('stall'),
    budgetUsd: numberInput('budget-usd'),
    deadlineMinutes: numberInput('deadline-minutes'),
    contextWindow: integerInput('context-window', { min: 1 }),
    fresh: booleanInput('fresh'),
  };
}
