/** Whether the agent is due a sweep: a run with no check failing. */
import type { SupervisorSetup } from '../config/setup.js';
import type { Known } from '../model/known.js';
import type { Instant } from '../model/time.js';
import { AgentHistory } from '../trigger/agent-history.js';
import { sweepDue } from '../trigger/rules/sweep.js';
import type { Context } from './context.js';

export interface Sweep {
  due: boolean;
  /** Where no time was carried: the agent's last run, which stands in for it and saves the next pass the search. */
  recovered?: Instant;
}

export function historyOf(
  { github, repository, run, log }: Context,
  { config, supervisor }: SupervisorSetup,
): AgentHistory {
  const { supervisorWorkflow: workflow } = supervisor;
  if (run?.workflow && run.workflow !== workflow) {
    log.warn(
      `This run is of ${run.workflow}, but the cooldown counts the runs of supervisorWorkflow, ${workflow}.`,
    );
  }
  return new AgentHistory(github, {
    repository: (run && repository) ?? config.dispatchRepo,
    workflow,
    ownRun: run?.id,
  });
}

/** With no history to ask, a sweep whose time was not carried is due. */
export async function readSweep(
  carried: Known<Instant | undefined>,
  { sweepHours, history, now }: { sweepHours: number; history?: AgentHistory; now: Instant },
): Promise<Sweep> {
  const sweep = sweepDue(carried, sweepHours, now);
  if (sweep !== 'ask-history') return { due: sweep === 'due' };
  const run = await history?.within(sweepHours, now);
  return { due: run === undefined, recovered: run?.createdAt };
}
