import { optional } from '@agent-board/core/commands/options';
import { thread } from '@agent-board/core/commands/thread';
import type { ObservationNote } from '@agent-board/core/formats/observation';
import { wholeNumber, type Options } from '@agent-board/core/formats/options';
import type { PostedObservation } from '@agent-board/core/supervisor/nudges/records';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { SUPERVISOR_FLAGS, withFlags } from '../flags.js';
import { log, print, printJson, printValues } from '../terminal.js';

const LIMIT = 10;
const FLAGS = {
  limit: optional('--limit <count>', `how many observations (default: ${LIMIT})`, wholeNumber(1)),
  ...SUPERVISOR_FLAGS,
};

export function threadCommand(program: Command): void {
  const command = program
    .command('thread')
    .description('show what the supervisor nudged, verified and escalated, newest last');
  withFlags(command, FLAGS).action(run);
}

async function run({ limit = LIMIT, ...flags }: Options<typeof FLAGS>): Promise<void> {
  const context = terminalContext('thread', flags);
  const observations = await showingRequests('Reading', context, () => thread(context, { ...flags, limit }));
  if (flags.json) printJson(observations);
  else printObservations(observations);
}

function printObservations(observations: readonly PostedObservation[]): void {
  if (observations.length === 0) log.info('The thread is empty: no nudge has been made.');
  for (const [index, observation] of observations.entries()) {
    const { ts, url, snapshot, assessment, insights, nudges_taken, escalations, deferred } = observation;
    if (index > 0) print('');
    printValues({ ts, url, snapshot, assessment });
    for (const [key, notes] of Object.entries({ insights, nudges_taken, escalations, deferred })) {
      if (notes.length > 0) printValues({ [key]: notes.map(lineOf) });
    }
  }
}

function lineOf({ text, url }: ObservationNote): string {
  return url ? `${text} ${url}` : text;
}
