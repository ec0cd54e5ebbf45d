import type { Instant } from '@agent-board/core/model/time';
import type { Wall } from '../agents/walls/wall.js';
import type { GateRun, Restarts } from '../store/state.js';
import { planQuotaWait, planRestart, type Restart, type RestartLimits } from './restarts.js';
import { atWall, outOfRestarts, overBudget, type Conclusion } from './stops.js';

/** How one launch of the agent ended. */
export interface Turn {
  lasted: number;
  failed: boolean;
  /** A sentence, such as "The agent exited with 1." */
  ending: string;
  /** The end of what it printed. */
  output: string;
  /** The runner ended it, for no fault of its own: at a halt, or to renew its context. */
  excused: boolean;
  wroteSentinel?: boolean;
  wall?: Wall;
  budgetSpent?: boolean;
  unresumable?: boolean;
}

export type Step =
  | { step: 'go-on' }
  | { step: 'new-session' }
  | { step: 'restart'; restart: Restart }
  | { step: 'wait'; restarts: Restarts; delay: number; reason: string }
  | { step: 'stop'; conclusion: Conclusion };

/** Only the last rung costs a restart. */
export function nextStep(
  turn: Turn,
  restarts: Restarts,
  limits: RestartLimits & { budgetUsd?: number; waitForQuota?: boolean },
  now: Instant,
): Step {
  // Finished work stays finished, whatever the agent ran into on its way out.
  if (turn.wroteSentinel) return { step: 'go-on' };
  if (turn.wall?.kind === 'quota' && limits.waitForQuota)
    return { step: 'wait', ...planQuotaWait(restarts, turn, limits, now), reason: atWall(turn.wall).reason };
  if (turn.wall) return { step: 'stop', conclusion: atWall(turn.wall) };
  if (turn.budgetSpent) return { step: 'stop', conclusion: overBudget(limits.budgetUsd) };
  if (turn.excused) return { step: 'go-on' };
  if (turn.unresumable) return { step: 'new-session' };

  const restart = planRestart(restarts, turn, limits, now);
  if (restart) return { step: 'restart', restart };
  return { step: 'stop', conclusion: outOfRestarts(limits, turn.ending, turn.output || turn.ending) };
}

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
