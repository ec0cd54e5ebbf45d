import { randomUUID } from 'node:crypto';
import { execute, readAnswer } from '@agent-board/core/commands/execute';
import { EXECUTE, required } from '@agent-board/core/commands/options';
import type { Options } from '@agent-board/core/formats/options';
import { failuresOf, logUrlOf, requestLines } from '@agent-board/core/supervisor/requests/report';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { COMMON_FLAGS, SUPERVISOR_FLAGS, withFlags } from '../flags.js';
import { fail, log, print, printJson, printValues } from '../terminal.js';

const PREVIEW_FLAGS = {
  resultUrl: required('--result-url <url>', "the agent's comment on the requests issue"),
  ...SUPERVISOR_FLAGS,
};
const EXECUTE_FLAGS = { ...EXECUTE, ...COMMON_FLAGS };

export function previewCommand(supervise: Command): void {
  const command = supervise.command('preview').description("print the agent's comment, applying nothing");
  withFlags(command, PREVIEW_FLAGS).action(async (flags: Options<typeof PREVIEW_FLAGS>) => {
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
    .description("check the agent's requests and, with --apply, apply them under the caps");
  withFlags(command, EXECUTE_FLAGS).action(run);
}

async function run(flags: Options<typeof EXECUTE_FLAGS>): Promise<void> {
  const context = terminalContext('execute', flags);
  const report = await showingRequests('Executing', context, () => execute(context, flags));
  for (const line of [...requestLines(report), ...report.notes]) log.info(line);
  if (flags.json) printJson(report);
  else printValues({ outcome: report.outcome, 'log-url': logUrlOf(report) });
  for (const failure of failuresOf(report)) fail(failure);
}
