import { systemClock } from '@agent-board/core/context';
import { isApp } from '@agent-board/core/model/account';
import { Mistake } from '@agent-board/core/model/mistake';
import { Option, type Command } from 'commander';
import { addresses, findRepository, findRoot, findToken, secret } from '../environment.js';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { TOPICS, type Answers } from '../init/answers.js';
import { log, print, printJson } from '../terminal.js';
import { exitFor, showFindings } from './doctor.js';
import { optionOf } from './init.js';

/** The supervisor and the probe are added later, with `init`. */
const INIT_FLAGS: (keyof Answers)[] = [
  'operator',
  'agent',
  'command',
  'follow',
  'approvers',
  'ci',
  'setup',
  'gates',
  'environment',
];

interface Flags extends Partial<Answers> {
  personalToken?: boolean;
  clientId?: string;
  appKey?: string;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

export function setupCommand(program: Command): void {
  const command = program
    .command('setup')
    .description('take this repository from nothing to a working fleet; safe to run again');
  for (const topic of TOPICS) {
    const help = "the name for the bot's App, as NAME[bot], or the login whose token writes";
    if (topic.key === 'bot') command.addOption(optionOf({ ...topic, help }));
    else if (INIT_FLAGS.includes(topic.key)) command.addOption(optionOf(topic));
  }
  command
    .addOption(
      new Option('--personal-token', 'write with a token of yours, and create no App').conflicts('appKey'),
    )
    .option('--client-id <id>', 'use the App with this client id, which exists')
    .option('--app-key <file>', 'a private key of that App')
    .option('--dry-run', 'say what it would do, and write nothing')
    .option('-y, --yes', 'go ahead without being asked');
  withFlags(command, COMMON_FLAGS)
    .addHelpText(
      'after',
      '\nA secret that this shell has under its own name, such as ANTHROPIC_API_KEY or AGENT_BOARD_TOKEN, is not asked for.',
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const {
    personalToken,
    clientId,
    appKey,
    dryRun,
    yes,
    json,
    repository = findRepository(),
    ...answers
  } = flags;
  if (!repository)
    throw new Mistake(
      'Run this in a clone of a GitHub repository, or name one with --repository OWNER/NAME.',
    );
  if (!clientId !== !appKey) throw new Mistake('--client-id and --app-key go together.');
  if (answers.bot && (isApp(answers.bot) ? personalToken : appKey))
    throw new Mistake(
      `--bot ${answers.bot} does not go with ${personalToken ? '--personal-token' : '--app-key'}.`,
    );

  // No other command should pay for loading these.
  const { setup } = await import('../setup/setup.js');
  const { askOn, openInBrowser } = await import('../setup/person.js');
  const isAttended = process.stdin.isTTY && process.stderr.isTTY;
  const existingApp = clientId && appKey ? { clientId, keyFile: appKey } : undefined;
  const report = await setup(
    { repository, answers, personalToken, existingApp, dryRun, yes },
    {
      connection: { token: findToken(), ...addresses(), clock: systemClock },
      root: findRoot(),
      shell: secret,
      person: {
        tell: json ? (text) => text.split('\n').forEach((line) => log.info(line)) : print,
        ask: isAttended ? askOn(process.stdin, process.stderr) : undefined,
        show: isAttended || process.env.BROWSER ? openInBrowser : () => undefined,
      },
    },
  );

  if (report.doctor) exitFor(report.doctor);
  if (json) printJson(report);
  if (json || !report.doctor) return;
  print('');
  showFindings(report.doctor);
  print('\nNext', 'bold');
  for (const [index, step] of report.next.entries()) print(`  ${index + 1}. ${step}`);
}
