import { HEALTH_REPORTS, optional, TRIGGER } from '@agent-board/core/commands/options';
import { repeats, trigger, verdictLine } from '@agent-board/core/commands/trigger';
import { onOrOff, type Options } from '@agent-board/core/formats/options';
import type { Command } from 'commander';
import { settingsContext, showingRequests, terminalContext } from '../context.js';
import { COMMON_FLAGS, SUPERVISOR_FLAGS, withFlags } from '../flags.js';
import { fail, log, printValues } from '../terminal.js';

const daily = optional('--daily', 'this pass is a sweep, as "due" said', onOrOff);
const REPEAT_FLAGS = { ...HEALTH_REPORTS, daily, ...SUPERVISOR_FLAGS };
const TRIGGER_FLAGS = { daily, ...TRIGGER, ...COMMON_FLAGS };

export function repeatCommand(supervise: Command): void {
  const command = supervise
    .command('repeat')
    .description('say whether only the same checks fail as in the last pass');
  withFlags(command, REPEAT_FLAGS).action(async (flags: Options<typeof REPEAT_FLAGS>) => {
    const options = { ...flags, previous: flags.previousHealth };
    printValues({ skip: await repeats(settingsContext(flags), options) }, flags);
  });
}

export function triggerCommand(supervise: Command): void {
  const command = supervise
    .command('trigger')
    .description('decide whether to wake the agent, and print its task');
  withFlags(command, TRIGGER_FLAGS).action(async (flags: Options<typeof TRIGGER_FLAGS>) => {
    const options = { ...flags, daily: flags.daily ?? false };
    const context = terminalContext('trigger', flags);
    const report = await showingRequests('Deciding', context, () => trigger(context, options));
    const { start, errors, ...verdict } = report;
    log.info(verdictLine(report));
    printValues({ ...verdict, ...start }, flags);
    for (const error of errors) fail(error);
  });
}
