import { DECIDING, optional, withConfigInputs } from '@agent-board/core/commands/options';
import { spend } from '@agent-board/core/commands/spend';
import { choice, onOrOff, type Options } from '@agent-board/core/formats/options';
import { since } from '@agent-board/core/formats/since';
import { GROUPINGS, type SpendOverview } from '@agent-board/core/supervisor/overview/rules/spend';
import { spendBlocks, spendRows } from '@agent-board/core/supervisor/overview/rules/spend-text';
import { listed } from '@agent-board/core/text/line';
import { inertLines } from '@agent-board/core/text/terminal';
import type { Command } from 'commander';
import { stringify } from 'csv-stringify/sync';
import { showingRequests, terminalContext } from '../context.js';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { fail, isDecorated, print, printJson } from '../terminal.js';

// These decide about pull requests, and say nothing about runs.
const { fixBounds, reviewWorkflow, agents, ...SETTINGS } = DECIDING;
const FLAGS = {
  since: optional('--since <when>', 'such as 24h, 7d (the default), 2w or 2026-03-01, in UTC', since),
  by: optional('--by <group>', `one of ${GROUPINGS.join(', ')} (default: day)`, choice(GROUPINGS)),
  csv: optional('--csv', 'print the groups as CSV', onOrOff, { conflicts: 'json' }),
  ...SETTINGS,
  ...COMMON_FLAGS,
};

export function spendCommand(program: Command): void {
  const command = program
    .command('spend')
    .description("show what the agents' runs cost, and the dollars for each merged pull request");
  withFlags(command, FLAGS).action(run);
}

async function run(flags: Options<typeof FLAGS>): Promise<void> {
  const context = terminalContext('spend', flags);
  const report = await showingRequests('Reading', context, () => spend(context, withConfigInputs(flags)));
  if (flags.json) printJson(report);
  else if (flags.csv) print(csvOf(report));
  else show(report);
  for (const cause of new Set(report.unread.map((one) => one.cause))) {
    const things = report.unread.filter((one) => one.cause === cause).map(({ what }) => what);
    fail(`The figures lack ${listed(things, 4)}: ${cause}`);
  }
}

function show(report: SpendOverview): void {
  const blocks = spendBlocks(report, { bars: isDecorated(process.stdout) });
  for (const [index, [heading = '', ...lines]] of blocks.entries()) {
    if (index > 0) print('');
    print(heading, 'bold');
    for (const line of lines) print(line);
  }
}

function csvOf(report: SpendOverview): string {
  return stringify(spendRows(report), {
    // What printing would drop goes first, or a formula could hide behind an invisible character.
    cast: { string: (text) => inertLines(text).trim() },
    escape_formulas: true,
    quoted_string: true,
    eof: false,
  });
}
