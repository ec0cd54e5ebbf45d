import { randomUUID } from 'node:crypto';
import { execute, readAnswer, type ExecuteOptions } from '@agent-board/core/commands/execute';
import { failuresOf, logUrlOf, requestLines } from '@agent-board/core/supervisor/requests/report';
import { Option, type Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { SUPERVISOR_SETTINGS, withFlags, type SharedFlags } from '../flags.js';
import { fail, log, print, printJson, printValues } from '../terminal.js';

const RESULT_URL = ['--result-url <url>', "the agent's comment on the requests issue"] as const;

export function previewCommand(supervise: Command): void {
  const command = supervise
    .command('preview')
    .description("print the agent's comment, applying nothing")
    .requiredOption(...RESULT_URL);
  withFlags(command, ...SUPERVISOR_SETTINGS).action(async (flags: SharedFlags & { resultUrl: string }) => {
    const context = terminalContext('execute', flags);
    const answer = await showingRequests('Reading', context, () => readAnswer(context, flags));
    if (flags.json) printJson({ answer });
    else printQuoted(answer);
  });
}

/** The runner obeys no command between these two lines. */
function printQuoted(text: string): void {
  const token = randomUUID();
  process.stdout.write(`::stop-commands::${token}\n`);
  print(text);
  process.stdout.write(`::${token}::\n`);
}

export function executeCommand(supervise: Command): void {
  const command = supervise
    .command('execute')
    .description("check the agent's requests and, with --apply, apply them under the caps")
    .addOption(new Option(...RESULT_URL).conflicts('resultFile'))
    .option('--result-file <file>', "the agent's answer, in place of its comment")
    .option('--health <file>', "this pass's report, for the nudges and the dashboard");
  withFlags(command, 'apply', ...SUPERVISOR_SETTINGS, 'usage-config').action(run);
}

async function run(flags: SharedFlags & ExecuteOptions): Promise<void> {
  const context = terminalContext('execute', flags);
  const report = await showingRequests('Executing', context, () => execute(context, flags));
  for (const line of [...requestLines(report), ...report.notes]) log.info(line);
  if (flags.json) printJson(report);
  else printValues({ outcome: report.outcome, 'log-url': logUrlOf(report) });
  for (const failure of failuresOf(report)) fail(failure);
}
