import { optional, POLL, withConfigInputs } from '@agent-board/core/commands/options';
import { systemClock, type CarriedFiles, type Carrier } from '@agent-board/core/context';
import { onOrOff, type Options } from '@agent-board/core/formats/options';
import { attempt } from '@agent-board/core/github/client/failure';
import { firstNamed } from '@agent-board/core/model/item';
import { known } from '@agent-board/core/model/known';
import { SECOND } from '@agent-board/core/model/time';
import { poll } from '@agent-board/core/commands/poll';
import { errorLine, linesOf, type PollReport } from '@agent-board/core/poll/report';
import { SHORTEST_INTERVAL } from '@agent-board/core/poll/schedule';
import { readLocalText } from '@agent-board/core/settings/sources';
import { oneLine } from '@agent-board/core/text/line';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { secret } from '../environment.js';
import { POLICY_FLAGS, withFlags } from '../flags.js';
import { fail, log, print, printJson } from '../terminal.js';

const FLAGS = {
  ...POLL,
  dryRun: optional('--dry-run', 'only preview, which is the default', onOrOff, { conflicts: 'apply' }),
  loop: optional('--loop', 'go on, with a pass each time one is due', onOrOff),
  ...POLICY_FLAGS,
};
type Flags = Options<typeof FLAGS>;

export function pollCommand(program: Command): void {
  const command = program
    .command('poll')
    .description(
      'merge what is approved and green, send what is red back to an agent, and say what the rest waits for',
    );
  withFlags(command, FLAGS)
    .addHelpText(
      'after',
      '\nMENTION_TOKEN is the token that posts the rounds of an agent that has a "mention".',
    )
    .action((flags: Flags) => (flags.loop ? loop(flags) : pass(flags).then(() => undefined)));
}

async function pass(flags: Flags, carrier?: Carrier): Promise<PollReport> {
  const { snapshot, stateDir } = flags;
  const context = terminalContext('poll', flags);
  // With no calling repository, the first followed one takes its place, which saves typing --repository.
  const repository = context.repository ?? firstNamed(flags.follow ?? []);
  const options = {
    ...withConfigInputs(flags),
    mentionToken: secret('MENTION_TOKEN'),
    snapshot: snapshot && (await readLocalText(snapshot)),
    localState: stateDir !== undefined || carrier !== undefined,
  };
  const report = await showingRequests('Polling', context, () =>
    poll({ ...context, repository, carrier: carrier ?? context.carrier }, options),
  );

  for (const warning of report.warnings) log.warn(warning);
  if (flags.json) printJson(report, flags.loop ? 0 : 2);
  else for (const line of linesOf(report)) print(oneLine(line));
  for (const error of report.errors) fail(errorLine(error));
  return report;
}

/** GitHub's trouble ends a pass but not the loop. A mistake in the settings ends both. */
async function loop(flags: Flags): Promise<never> {
  const carrier = flags.stateDir === undefined ? memoryCarrier() : undefined;
  for (;;) {
    const report = await attempt(() => pass(flags, carrier));
    if (!report.known) fail(report.cause);
    await systemClock.sleep((report.known ? report.value.next_due_seconds : SHORTEST_INTERVAL) * SECOND);
  }
}

function memoryCarrier(): Carrier {
  let kept: CarriedFiles = {};
  return {
    load: () => Promise.resolve(known(kept)),
    save(files) {
      kept = files;
      return Promise.resolve();
    },
  };
}
