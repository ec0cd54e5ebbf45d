import { commandedHold } from '../../../formats/command.js';
import { sameAccount } from '../../../model/account.js';
import { holdEvents, SETTLED } from '../../../model/hold.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import type { Instant } from '../../../model/time.js';
import { need } from '../../../pulls/plan.js';
import type { Settings } from '../../../settings/settings.js';
import { candidateOf, isPause, type Candidate, type IssuePlan } from './candidate.js';
import type { IssueFacts, IssueNeed } from './facts.js';
import { ADMITTED, ISSUE_RULES, type IssueRow } from './table.js';

export interface DecidedIssue {
  candidate: Candidate;
  rule: string;
  plan: IssuePlan;
}

/** The step for one issue, or the fact that must be read before there can be one. */
export function decideIssue(facts: IssueFacts, settings: Settings, now: Instant): DecidedIssue | IssueNeed {
  const candidate = candidateOf(facts, settings.for(facts.issue.repository).config, now);
  const decided = firstOf(ISSUE_RULES, candidate);
  if ('needs' in decided || decided.rule !== 'held' || !mayBeHalfStopped(candidate)) return decided;

  const unheld = firstOf(
    ISSUE_RULES.filter(({ name }) => name !== 'held'),
    candidate,
  );
  if ('needs' in unheld) return unheld.needs === 'turn' ? decided : unheld;
  return unheld.plan.step === 'needs-human' ? unheld : decided;
}

/** Nothing is written to an issue until its standing is known, so the rules about that can wait until then. */
function firstOf(rows: readonly IssueRow[], candidate: Candidate): DecidedIssue | IssueNeed {
  const by = (rule: string, plan: IssuePlan | IssueNeed): DecidedIssue | IssueNeed => {
    if ('needs' in plan) return plan;
    return isPause(plan) || candidate.vetted ? { candidate, rule, plan } : need('vetted');
  };
  for (const { name, decide } of rows) {
    const ruling = decide(candidate);
    if (ruling) return by(name, ruling);
  }
  return by(ADMITTED.name, ADMITTED.decide(candidate));
}

/** A stop is its label and then its comment. A pass that died between the two left a hold that says nothing. */
function mayBeHalfStopped({ issue, trail, vetted, config, now }: Candidate): boolean {
  const history = vetted?.lineage[0];
  const isBots =
    !history ||
    (sameAccount(holdEvents(history).at(-1)?.actor, config.bot) && !commandedHold(history, config.bot));
  return (
    hasLabel(issue.labels, NEEDS_HUMAN) && isBots && !trail.state.stopped && now - issue.updatedAt >= SETTLED
  );
}
