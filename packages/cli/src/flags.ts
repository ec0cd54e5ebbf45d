/** The flags that commands share. Each takes those that it uses: `withFlags(program.command('poll'), 'apply', 'json')`. */
import type { Repository } from '@agent-board/core/model/item';
import { repository } from '@agent-board/core/settings/fields';
import { DEFAULT_PATHS, type SupervisorPaths } from '@agent-board/core/settings/load';
import { InvalidArgumentError, Option, type Command } from 'commander';

/** As commander gives them. They can be passed as the paths of `loadPollSettings` and the like. */
export interface SharedFlags extends SupervisorPaths {
  apply?: boolean;
  json?: boolean;
  repository?: Repository;
  configSource?: 'workspace' | 'default-branch';
  stateDir?: string;
  maxRequests?: number;
}

const FLAGS = {
  apply: () => new Option('--apply', 'write to GitHub; without it, only preview'),
  json: () => new Option('--json', 'print the result as JSON'),
  repository: () =>
    new Option(
      '-R, --repository <owner/name>',
      "the calling repository (default: GITHUB_REPOSITORY, or this folder's origin)",
    ).argParser(repositoryName),
  config: () =>
    new Option('--config <file>', `the poll's settings (default: ${DEFAULT_PATHS.config}, if any)`),
  'supervisor-config': () =>
    new Option(
      '--supervisor-config <file>',
      `the supervisor's settings (default: ${DEFAULT_PATHS.supervisorConfig})`,
    ),
  pools: () => new Option('--pools <file>', `the agent pools (default: ${DEFAULT_PATHS.pools}, if any)`),
  'usage-config': () => new Option('--usage-config <file>', 'where the usage snapshot is'),
  'fix-bounds': () => new Option('--fix-bounds <files>', 'where agents may push').argParser(list),
  'config-source': () =>
    new Option('--config-source <source>', 'where settings files are read')
      .choices(['workspace', 'default-branch'])
      .default('workspace'),
  'state-dir': () => new Option('--state-dir <folder>', 'carries files from one run to the next'),
  'max-requests': () =>
    new Option('--max-requests <count>', 'the most requests to make').argParser(wholeNumber(1)),
};

/** What every step of the supervisor takes. */
export const SUPERVISOR_SETTINGS = [
  'repository',
  'config',
  'supervisor-config',
  'pools',
  'config-source',
  'json',
] as const;

export function withFlags(command: Command, ...names: (keyof typeof FLAGS)[]): Command {
  for (const name of names) command.addOption(FLAGS[name]());
  return command;
}

/** A flag's parser: split on commas or lines, and added to by each use of the flag. */
export function list(text: string, earlier: string[] = []): string[] {
  const entries = text.split(/[,\n]/).map((entry) => entry.trim());
  return [...earlier, ...entries.filter((entry) => entry !== '')];
}

export function wholeNumber(min = 0): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${min} or more.`);
  };
}

export function repositoryName(text: string): Repository {
  const parsed = repository.safeParse(text);
  if (parsed.success) return parsed.data;
  throw new InvalidArgumentError('It must be OWNER/NAME.');
}
