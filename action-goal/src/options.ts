import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readInputs, secret } from '@agent-board/action-kit/inputs';
import { GOAL_OPTIONS } from '@agent-board/goal/options';
import type { GoalOptions } from '@agent-board/goal/settings';

export function readOptions(workspace: string): GoalOptions {
  const options = readInputs({ ...GOAL_OPTIONS, slackWebhook: secret.optional() });
  const workingDirectory = resolve(workspace, options.workingDirectory ?? '.');
  const goalFile = (path: string): string =>
    existsSync(resolve(workspace, path)) ? resolve(workspace, path) : resolve(workingDirectory, path);
  return {
    ...options,
    workingDirectory,
    goal: options.goal && goalFile(options.goal),
    advisors: options.advisors?.map(goalFile),
  };
}
