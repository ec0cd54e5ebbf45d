import { failingChecks, type HealthReport } from '../../formats/health-report.js';

export interface RepeatFacts {
  skipUnchangedFailures: boolean;
  daily: boolean;
  /** Absent where it could not be read. */
  report: HealthReport | undefined;
  previous: HealthReport | undefined;
}

/** Whether this pass only repeats the last one: every check that fails now failed then. */
export function isRepeat({ skipUnchangedFailures, daily, report, previous }: RepeatFacts): boolean {
  if (!skipUnchangedFailures || daily || !report || !previous) return false;
  const failedBefore = failingChecks(previous);
  return failingChecks(report).every((id) => failedBefore.includes(id));
}
