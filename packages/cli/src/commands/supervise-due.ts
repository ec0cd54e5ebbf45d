import { readFile, writeFile } from 'node:fs/promises';
import { optional, PROMPT, required } from '@agent-board/core/commands/options';
import { load, WITH_SUPERVISOR } from '@agent-board/core/settings/load';
import { historyOf, readSweep, type Sweep } from '@agent-board/core/commands/trigger';
import { systemClock } from '@agent-board/core/context';
import type { Options } from '@agent-board/core/formats/options';
import { readSweepTime, TIMES_FILE, writeSweepTime } from '@agent-board/core/formats/times';
import { known, unknown, type Known } from '@agent-board/core/model/known';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import type { Instant } from '@agent-board/core/model/time';
import { DEFAULT_SWEEP_HOURS } from '@agent-board/core/settings/supervisor';
import type { Command } from 'commander';
import { terminalContext } from '../context.js';
import { SUPERVISOR_FLAGS, withFlags } from '../flags.js';
import { printValues } from '../terminal.js';

const FLAGS = {
  event: required('--event <name>', "the run's event, such as schedule"),
  ...PROMPT,
  previous: optional(
    '--previous <file>',
    "the last run's times, even if there is no such file; leave it out if the lookup failed",
  ),
  output: optional('--output <file>', `where to write this run's times (default: ${TIMES_FILE})`),
  ...SUPERVISOR_FLAGS,
};
type Flags = Options<typeof FLAGS>;

export function dueCommand(supervise: Command): void {
  const command = supervise
    .command('due')
    .description('say whether this pass is a sweep; only with --supervisor-config does it read GitHub');
  withFlags(command, FLAGS).action(run);
}

async function run(flags: Flags): Promise<void> {
  const now = systemClock.now();
  const carried = await carriedTime(flags.previous, now);
  // Compose checks who wrote the comment.
  const isAsked =
    flags.event === 'issue_comment' || (flags.event === 'workflow_dispatch' && !!flags.prompt?.trim());
  const { due, recovered } = isAsked
    ? { due: true, recovered: undefined }
    : await sweepOf(flags, carried, now);

  const last = due ? now : (recovered ?? (carried.known ? carried.value : undefined));
  await writeFile(flags.output ?? TIMES_FILE, writeSweepTime(last)).catch((thrown: unknown) => {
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
  const setup = await load(context, flags, WITH_SUPERVISOR);
  for (const warning of setup.warnings) context.log.warn(warning);
  return readSweep(carried, {
    sweepHours: setup.supervisor.sweepHours,
    history: historyOf(context, setup),
    now,
  });
}
