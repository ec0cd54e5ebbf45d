import { composeOperatorSession, composePass } from '@agent-board/core/commands/compose';
import { COMPOSE_PASS, COMPOSE_SESSION, optional } from '@agent-board/core/commands/options';
import type { Options } from '@agent-board/core/formats/options';
import { Mistake } from '@agent-board/core/model/mistake';
import { readLocalText } from '@agent-board/core/settings/sources';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { printValues } from '../terminal.js';

const COMPOSE_FLAGS = {
  event: optional('--event <file>', "the event's payload, as GITHUB_EVENT_PATH names it"),
  ...COMPOSE_PASS,
  ...COMMON_FLAGS,
};
const SESSION_FLAGS = { ...COMPOSE_SESSION, ...COMMON_FLAGS };

export function composeCommand(supervise: Command): void {
  const command = supervise
    .command('compose')
    .description("put the profile, the trigger's task and the operator's request together");
  withFlags(command, COMPOSE_FLAGS).action(async (flags: Options<typeof COMPOSE_FLAGS>) => {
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
    .description("print an operator session's issue, pool and task");
  withFlags(command, SESSION_FLAGS).action(async (flags: Options<typeof SESSION_FLAGS>) => {
    const context = terminalContext('compose', flags);
    printValues(
      await showingRequests('Composing', context, () => composeOperatorSession(context, flags)),
      flags,
    );
  });
}
