import { CONFIG_FILES, ORGANIZATION, required } from '@agent-board/core/commands/options';
import { status } from '@agent-board/core/commands/status';
import type { Options } from '@agent-board/core/formats/options';
import { unavailableSections } from '@agent-board/core/supervisor/overview/rules/organization';
import { paragraphsOf } from '@agent-board/core/supervisor/overview/rules/organization-text';
import { oneLine } from '@agent-board/core/text/line';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { fail, print, printJson } from '../terminal.js';

const FLAGS = {
  owner: required('--owner <organization>', 'whose repositories to look at'),
  ...ORGANIZATION,
  ...CONFIG_FILES,
  ...COMMON_FLAGS,
};

export function statusCommand(program: Command): void {
  const command = program
    .command('status')
    .description('show how loaded an organization is: runners, agent runs, pools, queues and board');
  withFlags(command, FLAGS).action(run);
}

async function run(flags: Options<typeof FLAGS>): Promise<void> {
  const context = terminalContext('status', flags);
  const report = await showingRequests('Reading', context, () => status(context, flags));
  if (flags.json) printJson(report);
  for (const { headline, details } of flags.json ? [] : paragraphsOf(report)) {
    print(oneLine(headline), 'bold');
    for (const detail of details) print(`  ${oneLine(detail)}`);
  }
  for (const section of unavailableSections(report)) fail(`The status lacks ${section}`);
}
