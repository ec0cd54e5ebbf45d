import { status, type StatusOptions } from '@agent-board/core/commands/status';
import { unavailableSections } from '@agent-board/core/supervisor/overview/rules/organization';
import { paragraphsOf } from '@agent-board/core/supervisor/overview/rules/organization-text';
import { oneLine } from '@agent-board/core/text/line';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { wholeNumber, withFlags, type SharedFlags } from '../flags.js';
import { fail, print, printJson } from '../terminal.js';

export function statusCommand(program: Command): void {
  const command = program
    .command('status')
    .description('show how loaded an organization is: runners, agent runs, pools, queues and board')
    .requiredOption('--owner <organization>', 'whose repositories to look at')
    .option('--job-limit <count>', "how many jobs it may run at once on GitHub's runners", wholeNumber(1))
    .option('--project <url>', "add this board's Status counts, and its P0 items that nothing works on");
  withFlags(command, 'json', 'repository', 'config', 'pools', 'config-source').action(run);
}

async function run(flags: SharedFlags & StatusOptions): Promise<void> {
  const context = terminalContext('status', flags);
  const report = await showingRequests('Reading', context, () => status(context, flags));
  if (flags.json) printJson(report);
  for (const { headline, details } of flags.json ? [] : paragraphsOf(report)) {
    print(oneLine(headline), 'bold');
    for (const detail of details) print(`  ${oneLine(detail)}`);
  }
  for (const section of unavailableSections(report)) fail(`The status lacks ${section}`);
}
