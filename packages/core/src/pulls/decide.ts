import type { Instant } from '../model/time.js';
import type { Need, Plan, Ruling } from './plan.js';
import { pullOf, type Policy, type Pull, type PullFacts } from './pull.js';
import { heldByBotAt, SETTLED } from './rules/holds.js';
import { GUARDS, OWNERSHIP, READY, RULES, type Row } from './rules/table.js';

export interface Decided {
  pull: Pull;
  rule: string;
  plan: Plan;
  /** The rules and guards that did not apply, in order. */
  passed: string[];
}

/** The step for one pull request, or the fact that must be read before there can be one. */
export function decide(facts: PullFacts, policy: Policy, now: Instant): Decided | Need {
  const pull = pullOf(facts, policy, now);
  const passed: string[] = [];
  const hold = firstOf(OWNERSHIP, (rule) => rule(pull), passed);
  if (hold && 'needs' in hold) return hold;
  if (hold?.rule === 'held' && mayBeHalfStopped(pull)) {
    const step = guarded(pull, chosen(pull, []), []);
    if ('needs' in step) return step;
    if (step.plan.step === 'needs-human') return { pull, ...step, passed };
  }
  const step = guarded(pull, hold ?? chosen(pull, passed), passed);
  return 'needs' in step ? step : { pull, ...step, passed };
}

type Step = { rule: string; plan: Plan } | Need;

function chosen(pull: Pull, passed: string[]): Step {
  return firstOf(RULES, (rule) => rule(pull), passed) ?? { rule: READY.name, plan: READY.decide(pull) };
}

function guarded(pull: Pull, step: Step, passed: string[]): Step {
  return 'needs' in step ? step : (firstOf(GUARDS, (guard) => guard(step.plan, pull), passed) ?? step);
}

function firstOf<Decide>(
  rows: Row<Decide>[],
  ask: (decide: Decide) => Ruling,
  passed: string[],
): Step | undefined {
  for (const row of rows) {
    const ruling = ask(row.decide);
    if (ruling) return 'needs' in ruling ? ruling : { rule: row.name, plan: ruling };
    passed.push(row.name);
  }
  return undefined;
}

/** A stop is its label and then its comment. A pass that died between the two left a hold that says nothing. */
function mayBeHalfStopped(pull: Pull): boolean {
  const heldAt = heldByBotAt(pull);
  return heldAt !== undefined && !pull.trail.state.stopped && pull.now - heldAt >= SETTLED;
}
