import { failingChecks, type HealthReport } from '../../formats/health-report.js';

export interface RepeatFacts {
  skipUnchangedFailures: boolean;
  daily: boolean;
  /** Absent where it could not be read. */
  report: HealthReport | undefined;
  previous: HealthReport | undefined;
  /** The checks that nudges give up on in this pass. Until now those kept the agent from seeing them. */
  escalating?: readonly string[];
}

/** Whether this pass only repeats the last one: every check that fails now failed then. */
export function isRepeat(facts: RepeatFacts): boolean {
  const { skipUnchangedFailures, daily, report, previous, escalating = [] } = facts;
  if (!skipUnchangedFailures || daily || !report || !previous) return false;
  const failedBefore = failingChecks(previous);
  return failingChecks(report).every((id) => failedBefore.includes(id) && !escalating.includes(id));
}
