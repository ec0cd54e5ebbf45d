import { Option, type Command } from 'commander';
import { quote } from 'shlex';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { TOPICS, type Answers } from '../init/answers.js';
import type { InitReport } from '../init/init.js';
import { log, print, printJson } from '../terminal.js';

const STATES = { written: 'wrote', kept: 'kept ', differs: 'kept ' };

export function initCommand(program: Command): void {
  const command = program
    .command('init')
    .description('write the workflows and starter settings into this repository; overwrites nothing');
  for (const { flag, help, parse } of TOPICS) {
    const option = new Option(flag, help);
    command.addOption(parse ? option.argParser(parse as (text: string) => unknown) : option);
  }
  command.option('-y, --yes', 'ask nothing, even on a terminal');
  withFlags(command, COMMON_FLAGS).action(run);
}

async function run({
  yes,
  json,
  ...given
}: Partial<Answers> & { yes?: boolean; json?: boolean }): Promise<void> {
  // No other command should pay for loading the YAML parser.
  const { init } = await import('../init/init.js');
  const report = await init(given, { ask: !yes && !json && process.stdin.isTTY && process.stderr.isTTY });
  for (const warning of report.warnings) log.warn(warning);
  if (json) printJson(report);
  else show(report);
}

function show({ root, files, ci, add, next }: InitReport): void {
  print(`In ${root}`, 'bold');
  for (const { path, state } of files) {
    const advice = state === 'differs' ? ' (it differs from these answers; delete it to write it anew)' : '';
    print(`  ${STATES[state]} ${path}${advice}`, advice ? 'yellow' : undefined);
  }
  if (ci.length > 0) print(`  The poll wakes at the end of: ${ci.join(', ')}`);

  print('\nStill to add on GitHub', 'bold');
  for (const { kind, name, holds, environment } of add) {
    print(`  gh ${kind} set ${name}${environment ? ` --env ${quote(environment)}` : ''}`);
    print(`      ${holds}`, 'dim');
  }
  print('\nThen', 'bold');
  for (const [index, step] of next.entries()) print(`  ${index + 1}. ${step}`);
}
