/** The flags of `goal run` that are about the runner's process: its name, where it runs, and what restarts it. */
import { wholeNumber } from '@agent-board/core/formats/options';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { goalName } from '@agent-board/goal/advisors';
import { detach, DETACHED } from '@agent-board/goal/detach';
import { checkName, Registry } from '@agent-board/goal/registry';
import { RESTART_TYPES, type RestartType } from '@agent-board/goal/service';
import type { GoalOptions, Settings } from '@agent-board/goal/settings';
import { readStatus } from '@agent-board/goal/status';
import { Folder } from '@agent-board/goal/store/folder';
import { refuseIfLocked } from '@agent-board/goal/store/lock';
import { Option, type Command } from 'commander';
import { parserOf } from '../flags.js';
import { log, print, printJson } from '../terminal.js';

export interface ProcessFlags {
  detach?: boolean;
  name?: string;
  group?: string;
  restart: RestartType;
  watchdog: number;
  json?: boolean;
}

export function addProcessFlags(command: Command): void {
  command
    .addOption(new Option('-d, --detach', 'run in the background, and return').conflicts('service'))
    .option('--name <name>', "for the other goal commands (default: the goal file's, or the folder's)")
    .option('--group <name>', 'a group, which those commands take as one')
    .addOption(
      new Option('--restart <type>', 'start the agent again: even when done, only after a failure, or never')
        .choices(RESTART_TYPES)
        .default('transient'),
    )
    .option(
      '--watchdog <seconds>',
      'kill this runner if it hangs for so long; 0 is never',
      parserOf(wholeNumber(0)),
      300,
    );
}

/** Whether this process is a detached runner, and at which start. No agent inherits the answer. */
export function takeDetachedMark(): string | undefined {
  const mark = process.env[DETACHED];
  Reflect.deleteProperty(process.env, DETACHED);
  return mark;
}

export function checkNames({ name, group }: ProcessFlags): void {
  checkName('--name', name);
  checkName('--group', group);
}

export function withRestartType(options: GoalOptions, restart: RestartType): GoalOptions {
  if (restart !== 'temporary') return { ...options, permanent: restart === 'permanent' };
  if (options.maxRestarts)
    throw new Mistake('"--restart temporary" never restarts, so it takes no --max-restarts.');
  return { ...options, maxRestarts: 0 };
}

export function defaultName({ goal, workingDirectory }: Settings): string {
  return goalName(goal ?? workingDirectory);
}

/** Returns the goal's name. A run that asked for none does not depend on a home folder that can be written. */
export function register(settings: Settings, { name, group }: ProcessFlags): string | undefined {
  const { workingDirectory } = settings;
  refuseIfLocked(new Folder(workingDirectory));
  try {
    return new Registry(process.env).add({ name, group, workingDirectory }, defaultName(settings)).name;
  } catch (thrown) {
    if (thrown instanceof Mistake) throw thrown;
    const trouble = `The goal could not be added to "goal list": ${messageOf(thrown)}`;
    if (name ?? group) throw new Mistake(trouble);
    log.warn(trouble);
    return undefined;
  }
}

export async function runDetached(settings: Settings, flags: ProcessFlags): Promise<void> {
  const name = register(settings, flags) ?? settings.workingDirectory;
  await detach([process.execPath, ...process.execArgv, ...process.argv.slice(1)], settings, process.env);
  const status = readStatus(settings.workingDirectory);
  const [{ outcome = '', reason = '' } = {}] = status.goals;
  if (flags.json) printJson({ name, ...status });
  else if (status.runner === undefined) print(`${name} has stopped already, as ${outcome}: ${reason}`);
  else
    print(`${name} is running (process ${status.runner}). Follow it with: agent-board goal logs ${name} -f`);
}
