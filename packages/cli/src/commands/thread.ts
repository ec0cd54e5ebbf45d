import { thread, type ThreadOptions } from '@agent-board/core/commands/thread';
import type { ObservationNote } from '@agent-board/core/formats/observation';
import type { PostedObservation } from '@agent-board/core/supervisor/nudges/records';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { SUPERVISOR_SETTINGS, wholeNumber, withFlags, type SharedFlags } from '../flags.js';
import { log, print, printJson, printValues } from '../terminal.js';

export function threadCommand(program: Command): void {
  const command = program
    .command('thread')
    .description('show what the supervisor nudged, verified and escalated, newest last')
    .option('--limit <count>', 'how many observations', wholeNumber(1), 10);
  withFlags(command, ...SUPERVISOR_SETTINGS).action(run);
}

async function run(flags: SharedFlags & ThreadOptions): Promise<void> {
  const context = terminalContext('thread', flags);
  const observations = await showingRequests('Reading', context, () => thread(context, flags));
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
