import { repeats, trigger, verdictLine } from '@agent-board/core/commands/trigger';
import type { Command } from 'commander';
import { settingsContext, showingRequests, terminalContext } from '../context.js';
import { SUPERVISOR_SETTINGS, withFlags, type SharedFlags } from '../flags.js';
import { fail, log, printValues } from '../terminal.js';

interface Flags extends SharedFlags {
  health: string;
  previous?: string;
  daily?: boolean;
  executorPreviews?: boolean;
}

function withReports(command: Command): Command {
  command
    .requiredOption('--health <file>', "this pass's report")
    .option('--previous <file>', "the last pass's report, for agent.skipUnchangedFailures")
    .option('--daily', 'this pass is a sweep, as "due" said');
  return withFlags(command, ...SUPERVISOR_SETTINGS);
}

export function repeatCommand(supervise: Command): void {
  const command = supervise
    .command('repeat')
    .description('say whether only the same checks fail as in the last pass');
  withReports(command).action(async (flags: Flags) => {
    printValues({ skip: await repeats(settingsContext(flags), flags) }, flags);
  });
}

export function triggerCommand(supervise: Command): void {
  const command = supervise
    .command('trigger')
    .description('decide whether to wake the agent, and print its task')
    .option('--executor-previews', 'no nudge will be made, so none keeps the agent asleep');
  withFlags(withReports(command), 'usage-config').action(async (flags: Flags) => {
    const options = { ...flags, previousHealth: flags.previous, daily: flags.daily ?? false };
    const context = terminalContext('trigger', flags);
    const report = await showingRequests('Deciding', context, () => trigger(context, options));
    const { start, errors, ...verdict } = report;
    log.info(verdictLine(report));
    printValues({ ...verdict, ...start }, flags);
    for (const error of errors) fail(error);
  });
}
