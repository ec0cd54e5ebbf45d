/** The round that `/bot fix` asks for. */
import type { CommandRecord } from '../../formats/command.js';
import { countsOf, type Marker } from '../../formats/marker.js';
import { distinct } from '../../settings/fields.js';
import { listed } from '../../text/line.js';
import { dueFixes, liftedHold } from '../commands.js';
import type { Rule } from '../plan.js';
import { stateToRecord, type Pull } from '../pull.js';
import { agentStillPushing, roundOutcome, roundRunning } from './rounds.js';

/** Why it must not merge, if a `fix` waits for its round. */
export function fixSign(pull: Pull): string | undefined {
  const askers = distinct(dueFixes(pull).map(({ by }) => by));
  return askers.length > 0 ? `${listed(askers, 3)} asked for a round` : undefined;
}

export const commandedRound: Rule = (pull) => {
  const reason = fixSign(pull);
  if (!reason) return undefined;
  // The last round ends first, and is given back if it earns that. But a person has spoken, so it needs no stop.
  const outcome = pull.state.sha === pull.pr.head ? roundOutcome(pull) : undefined;
  if (outcome && ('needs' in outcome || outcome.step !== 'needs-human')) return outcome;
  const running = roundRunning(pull) ?? agentStillPushing(pull);
  if (running) return running;

  const fixes = dueFixes(pull);
  return {
    step: 'fix',
    name: 'the round that was asked for',
    reason,
    want: { kind: 'fix', round: 1, feedback: true, conflict: pull.pr.mergeable === 'CONFLICTING' },
    marker: { ...countsKept(fixes, pull), asked_by: 'command', commands: fixes.map(({ key }) => key) },
    allThreads: true,
  };
};

/** Taking the label off a stop gives fresh counts, unless a `fix` took it off. */
function countsKept(fixes: CommandRecord[], pull: Pull): Marker {
  const counts = countsOf(stateToRecord(pull));
  const { markers } = pull.trail;
  const stop = markers.at(-1)?.marker;
  if (!stop?.stopped || !fixes.some((fix) => liftedHold(fix, pull))) return counts;
  const before = markers.at(-2)?.marker;
  return { ...countsOf(before && !before.stopped ? before : stop), rounds: stop.rounds, queue: counts.queue };
}
