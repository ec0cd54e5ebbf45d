import { systemClock, type CarriedFiles, type Carrier } from '@agent-board/core/context';
import { attempt } from '@agent-board/core/github/client/failure';
import { known } from '@agent-board/core/model/known';
import { SECOND } from '@agent-board/core/model/time';
import { poll } from '@agent-board/core/poll/pass';
import { errorLine, linesOf, type PollReport } from '@agent-board/core/poll/report';
import { parseShard, SHORTEST_INTERVAL, type Shard } from '@agent-board/core/poll/schedule';
import { readLocalText } from '@agent-board/core/settings/sources';
import { oneLine } from '@agent-board/core/text/line';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { list, wholeNumber, withFlags } from '../flags.js';
import { fail, log, print, printJson } from '../terminal.js';
import { policyOptions, withPolicyFlags, type PolicyFlags } from './poll-flags.js';

interface Flags extends PolicyFlags {
  activity?: boolean;
  watch?: string[];
  project?: string;
  snapshot?: string;
  maxWrites?: number;
  shard?: Shard;
  loop?: boolean;
}

export function pollCommand(program: Command): void {
  const command = program
    .command('poll')
    .description(
      'merge what is approved and green, send what is red back to an agent, and say what the rest waits for',
    )
    .option('--follow <repositories>', 'each OWNER/REPO or OWNER/* (default: the calling repository)', list);
  withFlags(withPolicyFlags(command), 'apply', 'state-dir')
    .addOption(new Option('--dry-run', 'only preview, which is the default').conflicts('apply'))
    .option('--loop', 'go on, with a pass each time one is due')
    .option('--max-writes <count>', 'the most steps that write, in one pass', wholeNumber())
    .option('--shard <i/n>', 'take only this share of the followed repositories', shard)
    .option('--activity', "print the operator's and the bot's activity")
    .option('--watch <repositories>', 'further repositories whose activity is printed', list)
    .option('--project <url>', 'a project board, for activity and the Status preview')
    .addOption(
      new Option('--snapshot <file>', 'that board, from "reconcile plan --save"').conflicts('project'),
    )
    .addHelpText(
      'after',
      '\nMENTION_TOKEN is the token that posts the rounds of an agent that has a "mention".',
    )
    .action((flags: Flags) => (flags.loop ? loop(flags) : pass(flags).then(() => undefined)));
}

function shard(text: string): Shard {
  const parsed = parseShard(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError('It must be a share such as 2/4.');
}

async function pass(flags: Flags, carrier?: Carrier): Promise<PollReport> {
  const { activity, watch, project, snapshot, maxWrites, shard, stateDir } = flags;
  // With no calling repository, the first followed one serves as well, and spares a flag.
  const context = terminalContext('poll', flags, { shard });
  const repository = context.repository ?? flags.follow?.find((name) => !name.endsWith('/*'));
  const options = {
    ...policyOptions(flags),
    activity,
    watch,
    project,
    maxWrites,
    shard,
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
