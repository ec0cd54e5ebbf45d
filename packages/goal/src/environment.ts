import { isModelKey } from './agents/key-names.js';

export type Environment = Record<string, string | undefined>;

/** Set for all that the runner starts, to the folder of its files. */
export const SUPERVISED = 'AGENT_BOARD_SUPERVISED';

/** The step's inputs, the runner's tokens and services, and the files through which a step commands the job. */
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
const COMMAND_FILES = '_runner_file_commands';
const SECRET_NAME =
  /(TOKEN|SECRET|PASSWORD|CREDENTIALS?|WEBHOOK(_URL)?|(API|ACCESS|PRIVATE|SECRET)[_-]?KEY)$/i;

/** What an agent, a gate or git is given: no model's key. The webhook goes under any name: only the runner calls the operator. */
export function childEnvironment(env: Environment, slackWebhook?: string): Environment {
  const passes = ([name, value]: [string, string | undefined]): boolean =>
    value !== undefined &&
    !WITHHELD.test(name) &&
    !isModelKey(name) &&
    !value.includes(COMMAND_FILES) &&
    value !== slackWebhook;
  return Object.fromEntries(Object.entries(env).filter(passes));
}

/** The values of variables that are named as secrets. Logs go line by line, so each line counts alone too. */
export function secretsIn(env: Environment, slackWebhook?: string): string[] {
  const values = Object.entries(env).flatMap(([name, value]) =>
    value && (SECRET_NAME.test(name) || isModelKey(name)) ? value : [],
  );
  if (slackWebhook) values.push(slackWebhook);
  return [...new Set(values.flatMap((value) => [value, ...value.split('\n')]))];
}
