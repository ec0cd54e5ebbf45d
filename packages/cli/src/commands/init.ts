import { Option, type Command } from 'commander';
import { quote } from 'shlex';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { TOPICS, type Answers, type Topic } from '../init/answers.js';
import type { InitReport } from '../init/init.js';
import type { UpdateReport } from '../init/update/update.js';
import { log, print, printJson, type Style } from '../terminal.js';

const STATES = { written: 'wrote', kept: 'kept ', differs: 'kept ' };
const COLOURS: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'dim' };

export function initCommand(program: Command): void {
  const command = program
    .command('init')
    .description('write the workflows and starter settings into this repository; overwrites nothing');
  for (const topic of TOPICS) command.addOption(optionOf(topic));
  const update = new Option(
    '--update',
    'bring the workflows of an earlier release up to date; changes no setting',
  );
  command.addOption(update.conflicts(TOPICS.map(({ key }) => key)));
  command.option('-y, --yes', 'ask nothing, even on a terminal');
  withFlags(command, COMMON_FLAGS).action(run);
}

export function optionOf({ flag, help, parse }: Topic): Option {
  const option = new Option(flag, help);
  return parse ? option.argParser(parse as (text: string) => unknown) : option;
}

async function run({
  yes,
  json,
  update,
  ...given
}: Partial<Answers> & { yes?: boolean; json?: boolean; update?: boolean }): Promise<void> {
  if (update) return runUpdate(json);
  // No other command should pay for loading the YAML parser.
  const { init } = await import('../init/init.js');
  const report = await init(given, { ask: !yes && !json && process.stdin.isTTY && process.stderr.isTTY });
  for (const warning of report.warnings) log.warn(warning);
  if (json) printJson(report);
  else show(report);
}

async function runUpdate(json?: boolean): Promise<void> {
  const { update } = await import('../init/update/update.js');
  const report = update();
  if (json) printJson(report);
  else showUpdate(report);
  for (const warning of report.warnings) log.warn(warning);
}

function showUpdate({ root, files }: UpdateReport): void {
  const lines = files.flatMap(({ difference }) => (difference ? difference.split('\n') : []));
  for (const line of lines) print(line, COLOURS[line.charAt(0)]);
  print(`In ${root}`, 'bold');
  for (const { path, state } of files) print(`  ${state} ${path}`);
  if (lines.length > 0) print('\nCommit these files to the default branch. No setting was changed.');
}

function show({ root, files, ci, setup, gates, hasDependabot, add, next }: InitReport): void {
  print(`In ${root}`, 'bold');
  for (const { path, state } of files) {
    const advice = state === 'differs' ? ' (it differs from these answers; delete it to write it anew)' : '';
    print(`  ${STATES[state]} ${path}${advice}`, advice ? 'yellow' : undefined);
  }
  if (files.some(({ path, state }) => state === 'differs' && path.endsWith('.yml')))
    print('  "agent-board init --update" brings workflows up to date, and keeps your own changes.');
  if (ci.length > 0) print(`  The poll wakes at the end of: ${ci.join(', ')}`);
  if (hasDependabot) print("  Dependabot's pull requests merge when they are approved and green.");
  if (setup) print(`  Before an agent starts: ${setup.replaceAll('\n', '; ')}`);
  if (gates) print(`  Its work must pass: ${gates.replaceAll('\n', '; ')}`);

  const isFirst = files.every(({ state }) => state === 'written');
  print(`\nStill to add on GitHub${isFirst ? '' : ', unless it is there already'}`, 'bold');
  for (const { kind, name, holds, environment } of add) {
    print(`  gh ${kind} set ${name}${environment ? ` --env ${quote(environment)}` : ''}`);
    print(`      ${holds}`, 'dim');
  }
  print('\nThen', 'bold');
  for (const [index, step] of next.entries()) print(`  ${index + 1}. ${step}`);
}
