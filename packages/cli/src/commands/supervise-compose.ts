import {
  composeOperatorSession,
  composePass,
  type PassOptions,
  type SessionOptions,
} from '@agent-board/core/commands/compose';
import { Mistake } from '@agent-board/core/model/mistake';
import { readLocalText } from '@agent-board/core/settings/sources';
import { Option, type Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { SUPERVISOR_SETTINGS, wholeNumber, withFlags, type SharedFlags } from '../flags.js';
import { printValues } from '../terminal.js';

const POOL = ['--pool <name>', 'the pool whose settings are printed (default: agent.pool)'] as const;

type ComposeFlags = SharedFlags & Omit<PassOptions, 'event'> & { event?: string; prompt?: string };

export function composeCommand(supervise: Command): void {
  const command = supervise
    .command('compose')
    .description("put the profile, the trigger's task and the operator's request together")
    .addOption(new Option('--task <text>', "the trigger's task").conflicts('taskFile'))
    .option('--task-file <file>', 'a file that holds it')
    .option('--event <file>', "the event's payload, as GITHUB_EVENT_PATH names it")
    .option('--prompt <text>', "a dispatch's prompt")
    .option(...POOL);
  withFlags(command, ...SUPERVISOR_SETTINGS).action(async (flags: ComposeFlags) => {
    const event = { payload: await readPayload(flags.event), prompt: flags.prompt };
    const context = terminalContext('compose', flags);
    printValues(
      await showingRequests('Composing', context, () => composePass(context, { ...flags, event })),
      flags,
    );
  });
}

async function readPayload(file: string | undefined): Promise<unknown> {
  if (file === undefined) return undefined;
  const text = await readLocalText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new Mistake(`${file}: is not JSON. --event takes the path of the event's payload.`);
  }
}

export function sessionCommand(supervise: Command): void {
  const command = supervise
    .command('session')
    .description("print an operator session's issue, pool and task")
    .requiredOption('--session <file>', 'the session file')
    .requiredOption('--rules <file>', "the session's rules")
    .option('--idle-minutes <minutes>', "from 1 to 60, in place of the file's", wholeNumber(1))
    .option('--prompt <text>', 'the opening prompt')
    .option(...POOL);
  withFlags(command, ...SUPERVISOR_SETTINGS).action(async (flags: SharedFlags & SessionOptions) => {
    const context = terminalContext('compose', flags);
    printValues(
      await showingRequests('Composing', context, () => composeOperatorSession(context, flags)),
      flags,
    );
  });
}
