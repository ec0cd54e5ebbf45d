import type { GateRun } from '../store/state.js';

export type Judgement =
  | { verdict: 'proven' }
  | { verdict: 'sent-back'; failed: GateRun[]; strikes: string[] }
  | { verdict: 'failed-twice'; failed: GateRun[]; gate: GateRun };

/** A pass in between clears no strike, so two gates that break in turn cannot go on for ever. */
export function judgeClaim(runs: GateRun[], strikes: string[]): Judgement {
  const failed = runs.filter((run) => !run.passed);
  if (failed.length === 0) return { verdict: 'proven' };
  const gate = failed.find((run) => strikes.includes(run.command));
  if (gate) return { verdict: 'failed-twice', failed, gate };
  return { verdict: 'sent-back', failed, strikes: [...strikes, ...failed.map((run) => run.command)] };
}
