/** The names that users write in their workflows, commands and settings, and that a release may therefore not drop. */
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { keyName } from '@agent-board/core/settings/file';
import { allKeys, type Shape } from '@agent-board/core/settings/shape';
import { Command } from 'commander';
import { COMMANDS } from '../packages/cli/src/commands.js';
import { actionFolders, readManifest } from './actions.js';
import settingsSchemas from './generate/settings-schemas.js';
import { reusableWorkflows } from './workflows.js';

export const PROMISED_NAMES = 'test/compatibility/public-names.txt';

export function promisedNames(): string[] {
  return existsSync(PROMISED_NAMES) ? readFileSync(PROMISED_NAMES, 'utf8').trim().split('\n') : [];
}

/** One line a name, such as `action-poll input apply`. */
export function currentNames(): string[] {
  const program = new Command('agent-board');
  for (const register of COMMANDS) register(program);
  return [...actionNames(), ...workflowNames(), ...commandNames(program, program.name()), ...settingNames()];
}

function named(prefix: string, table: object = {}): string[] {
  return Object.keys(table).map((name) => `${prefix} ${name}`);
}

function actionNames(): string[] {
  return actionFolders().flatMap((folder) => {
    const { inputs, outputs } = readManifest(folder);
    return [...named(`${folder} input`, inputs), ...named(`${folder} output`, outputs)];
  });
}

function workflowNames(): string[] {
  return reusableWorkflows().flatMap(({ path, workflow }) => {
    const { inputs, secrets, outputs } = workflow.on.workflow_call ?? {};
    return [
      ...named(`${path} input`, inputs),
      ...named(`${path} secret`, secrets),
      ...named(`${path} output`, outputs),
    ];
  });
}

function commandNames({ options, commands }: Command, path: string): string[] {
  const flags = options.flatMap(({ long, short }) => [long, short].filter((flag) => flag !== undefined));
  return [
    path,
    ...flags.map((flag) => `${path} ${flag}`),
    ...commands.flatMap((command) => commandNames(command, `${path} ${command.name()}`)),
  ];
}

/** From the schemas' generator, as the files in schemas/ may be about to be rewritten. */
function settingNames(): string[] {
  return settingsSchemas().flatMap((schema) => {
    const file = basename(schema.path);
    const shape = JSON.parse(schema.content) as Shape;
    // The pools file is a table whose rows users name.
    const row = typeof shape.additionalProperties === 'object' ? shape.additionalProperties : {};
    return [...allKeys(shape), ...allKeys(row, ['*'])].map(({ path }) => `${file} key ${keyName(path)}`);
  });
}
