import type { Instant } from '../../model/time.js';
import { caseOf, type Case, type Policy } from './case.js';
import type { Facts } from './facts.js';
import { heldByBotAt, SETTLED } from './holds.js';
import { GUARDS, HOLDS, READY, RULES, type Row } from './order.js';
import type { Need, Plan, Ruling } from './plan.js';

export interface Decided {
  it: Case;
  rule: string;
  plan: Plan;
  /** The rules and guards that did not apply, in order. */
  passed: string[];
}

/** The step for one pull request, or the fact that must be read before there can be one. */
export function decide(facts: Facts, policy: Policy, now: Instant): Decided | Need {
  const it = caseOf(facts, policy, now);
  const passed: string[] = [];
  const hold = firstOf(HOLDS, (rule) => rule(it), passed);
  if (hold && 'needs' in hold) return hold;
  if (hold?.rule === 'held' && mayBeHalfStopped(it)) {
    const step = guarded(it, chosen(it, []), []);
    if ('needs' in step) return step;
    if (step.plan.step === 'needs-human') return { it, ...step, passed };
  }
  const step = guarded(it, hold ?? chosen(it, passed), passed);
  return 'needs' in step ? step : { it, ...step, passed };
}

type Step = { rule: string; plan: Plan } | Need;

function chosen(it: Case, passed: string[]): Step {
  return firstOf(RULES, (rule) => rule(it), passed) ?? { rule: READY.name, plan: READY.decide(it) };
}

function guarded(it: Case, step: Step, passed: string[]): Step {
  return 'needs' in step ? step : (firstOf(GUARDS, (guard) => guard(step.plan, it), passed) ?? step);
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
function mayBeHalfStopped(it: Case): boolean {
  const heldAt = heldByBotAt(it);
  return heldAt !== undefined && !it.trail.state.stopped && it.now - heldAt >= SETTLED;
}
