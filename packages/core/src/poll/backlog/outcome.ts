import { ON, wait } from '../../pulls/plan.js';
import type { Candidate, IssuePlan } from './rules/candidate.js';
import type { IssueFacts } from './rules/facts.js';
import type { IssueResult } from './steps.js';

/** What became of one issue. */
export interface IssueOutcome extends Omit<IssueResult, 'instead'> {
  facts: IssueFacts;
  /** Absent where it could not be read, or was turned away unread. */
  candidate?: Candidate;
  rule: string;
  plan: IssuePlan;
  /** A budget or a rate limit ended the pass before its step, for this cause. */
  leftOver?: string;
}

/** The pass closed it, or found on a fresh read that GitHub had. */
export function hasClosed({ facts, plan, result }: IssueOutcome): boolean {
  return facts.issue.state !== 'open' || (plan.step === 'close' && result !== undefined);
}

export function unreadableIssue(facts: IssueFacts, cause: string): IssueOutcome {
  const error = `it could not be read: ${cause}`;
  return { facts, rule: 'unreadable', plan: wait(error, ON.nextPass), error };
}

export function leftOverIssue(facts: IssueFacts, reason: string, cause: string): IssueOutcome {
  return { facts, rule: 'budget', plan: wait(`${reason}, but ${cause}`, ON.nextPass), leftOver: cause };
}
