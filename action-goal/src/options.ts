import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { secretInput, textInput } from '@agent-board/action-kit/inputs';
import { kebabCase, OPTION_NAMES, parseOptions } from '@agent-board/goal/options';
import type { GoalOptions } from '@agent-board/goal/settings';

export function readOptions(workspace: string): GoalOptions {
  const inputs = Object.fromEntries(OPTION_NAMES.map((name) => [name, textInput(kebabCase(name))]));
  const options = parseOptions(
    { ...inputs, slackWebhook: secretInput('slack-webhook') },
    (name) => `The input "${kebabCase(name)}"`,
  );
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
