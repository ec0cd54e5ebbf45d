import type { DoctorReport } from '@agent-board/core/commands/doctor';
import { SUPERVISOR_FILES, USAGE_FILE, withConfigInputs } from '@agent-board/core/commands/options';
import type { Finding } from '@agent-board/core/doctor/checks/finding';
import type { Options } from '@agent-board/core/formats/options';
import { listed, plural } from '@agent-board/core/text/line';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { secret } from '../environment.js';
import { POLICY_FLAGS, withFlags } from '../flags.js';
import { EXIT, print, printJson, type Style } from '../terminal.js';

const FLAGS = { ...POLICY_FLAGS, ...SUPERVISOR_FILES, ...USAGE_FILE };

/** Doctor makes five requests a repository, so the usual 500 would cover only a hundred repositories. */
const MAX_REQUESTS = 3000;

const MARKS: Record<Finding['status'], { mark: string; style?: Style }> = {
  ok: { mark: 'ok' },
  warn: { mark: 'warn', style: 'yellow' },
  fail: { mark: 'FAIL', style: 'red' },
  unknown: { mark: '?', style: 'yellow' },
};
const INDENT = ' '.repeat(8);

export function doctorCommand(program: Command): void {
  const command = program
    .command('doctor')
    .description(
      'check the settings, the token, labels, the dispatch workflow and branch rules; it only reads',
    );
  withFlags(command, FLAGS)
    .addHelpText('after', "\nRun it with the bot's token. It exits with 1 if it finds a fault.")
    .action(run);
}

async function run(flags: Options<typeof FLAGS>): Promise<void> {
  // It needs the YAML parser, which is slow to load.
  const { doctor } = await import('@agent-board/core/commands/doctor');
  const context = terminalContext('doctor', { ...flags, maxRequests: flags.maxRequests ?? MAX_REQUESTS });
  const options = {
    ...withConfigInputs(flags),
    hasDispatchToken: secret('DISPATCH_TOKEN') !== undefined,
  };
  const report = await showingRequests('Checking', context, () => doctor(context, options));
  if (flags.json) printJson(report);
  else showFindings(report);
  exitFor(report);
}

export function exitFor({ findings }: DoctorReport): void {
  if (findings.some(({ status }) => status === 'fail')) process.exitCode = EXIT.failed;
}

export function showFindings({ findings }: DoctorReport): void {
  for (const [index, { check, status, message, fix, repositories }] of findings.entries()) {
    if (check !== findings[index - 1]?.check) print(check, 'bold');
    const { mark, style } = MARKS[status];
    print(`  ${mark.padEnd(6)}${message.replaceAll('\n', `\n${INDENT}`)}`, style);
    if (repositories) print(`${INDENT}In ${listed(repositories, status === 'ok' ? 3 : Infinity)}`, 'dim');
    if (fix) print(`${INDENT}Fix: ${withRepository(fix, repositories)}`);
  }
  const count = (status: Finding['status']): number => findings.filter((one) => one.status === status).length;
  print(
    `\n${plural(count('fail'), 'fault')}, ${plural(count('warn'), 'warning')}, ${count('unknown')} that it could not tell.`,
    'bold',
  );
}

/** Makes a command ready to paste, where it is for one repository. */
function withRepository(fix: string, [only, ...others]: string[] = []): string {
  return only && others.length === 0 ? fix.replace('--repo OWNER/REPO', `--repo ${only}`) : fix;
}
