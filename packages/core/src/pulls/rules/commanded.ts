/** The round that `/bot fix` asks for. */
import { countsOf } from '../../formats/marker.js';
import { distinct } from '../../settings/fields.js';
import { listed } from '../../text/line.js';
import { dueFixes } from '../commands.js';
import { unlessStop, type Rule } from '../plan.js';
import { stateToRecord, type Pull } from '../pull.js';
import { agentStillPushing, roundOutcome, roundRunning } from './rounds.js';

/** Why it must not merge, if a `fix` waits for its round. */
export function fixSign(pull: Pull): string | undefined {
  const askers = distinct(dueFixes(pull).map(({ by }) => by));
  return askers.length > 0 ? `${listed(askers, 3)} asked for a round` : undefined;
}

/** The last round ends first, and is given back if it earns that. But a person has spoken, so it needs no stop. */
export const lastRoundEnding: Rule = (pull) =>
  unlessStop(pull.state.sha === pull.pr.head ? roundOutcome(pull) : undefined) ??
  roundRunning(pull) ??
  agentStillPushing(pull);

export const commandedRound: Rule = (pull) => {
  const reason = fixSign(pull);
  if (!reason) return undefined;
  const ending = lastRoundEnding(pull);
  if (ending) return ending;

  const commands = dueFixes(pull).map(({ key }) => key);
  return {
    step: 'fix',
    name: 'the requested round',
    reason,
    want: { kind: 'fix', round: 1, feedback: true, conflict: pull.pr.mergeable === 'CONFLICTING' },
    marker: { ...countsOf(stateToRecord(pull)), asked_by: 'command', commands },
    allThreads: true,
  };
};
