import { readFile, writeFile } from 'node:fs/promises';
import { loadSetup } from '@agent-board/core/commands/supervisor-setup';
import { historyOf, readSweep, type Sweep } from '@agent-board/core/commands/trigger';
import { systemClock } from '@agent-board/core/context';
import { readSweepTime, TIMES_FILE, writeSweepTime } from '@agent-board/core/formats/times';
import { known, unknown, type Known } from '@agent-board/core/model/known';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import type { Instant } from '@agent-board/core/model/time';
import { DEFAULT_SWEEP_HOURS } from '@agent-board/core/settings/supervisor';
import type { Command } from 'commander';
import { terminalContext } from '../context.js';
import { SUPERVISOR_SETTINGS, withFlags, type SharedFlags } from '../flags.js';
import { printValues } from '../terminal.js';

interface Flags extends SharedFlags {
  event: string;
  prompt?: string;
  previous?: string;
  output: string;
}

export function dueCommand(supervise: Command): void {
  const command = supervise
    .command('due')
    .description('say whether this pass is a sweep; only with --supervisor-config does it read GitHub')
    .requiredOption('--event <name>', "the run's event, such as schedule")
    .option('--prompt <text>', "a dispatch's prompt")
    .option(
      '--previous <file>',
      "the last run's times, even if there is no such file; leave it out if the lookup failed",
    )
    .option('--output <file>', "where to write this run's times", TIMES_FILE);
  withFlags(command, ...SUPERVISOR_SETTINGS).action(run);
}

async function run(flags: Flags): Promise<void> {
  const now = systemClock.now();
  const carried = await carriedTime(flags.previous, now);
  // Whose comment it is, compose checks.
  const isAsked =
    flags.event === 'issue_comment' || (flags.event === 'workflow_dispatch' && !!flags.prompt?.trim());
  const { due, recovered } = isAsked
    ? { due: true, recovered: undefined }
    : await sweepOf(flags, carried, now);

  const last = due ? now : (recovered ?? (carried.known ? carried.value : undefined));
  await writeFile(flags.output, writeSweepTime(last)).catch((thrown: unknown) => {
    throw new Mistake(`--output: ${messageOf(thrown)}`);
  });
  printValues({ health: true, daily: due }, flags);
}

async function carriedTime(file: string | undefined, now: Instant): Promise<Known<Instant | undefined>> {
  if (file === undefined) return unknown('--previous was left out');
  return known(readSweepTime(await readFile(file, 'utf8').catch(() => undefined), now));
}

async function sweepOf(flags: Flags, carried: Known<Instant | undefined>, now: Instant): Promise<Sweep> {
  if (flags.supervisorConfig === undefined)
    return readSweep(carried, { sweepHours: DEFAULT_SWEEP_HOURS, now });
  const context = terminalContext('trigger', flags);
  const setup = await loadSetup(context, flags);
  return readSweep(carried, {
    sweepHours: setup.supervisor.sweepHours,
    history: historyOf(context, setup),
    now,
  });
}
