import type { PullRequestState } from '../model/fleet.js';
import { SETTLED } from '../model/hold.js';
import type { Instant } from '../model/time.js';
import type { Settings } from '../settings/settings.js';
import { startsAgent, type Need, type Plan, type Rule } from './plan.js';
import { pullOf, type Pull, type PullFacts } from './pull.js';
import { withThreads } from './rules/feedback.js';
import { heldByBotAt } from './rules/holds.js';
import { GUARDS, OWNERSHIP, READY, RULES, type PullRow, type Shows } from './rules/table.js';

export interface Decided {
  pull: Pull;
  rule: string;
  plan: Plan;
  /** Where it stands, for people to read. */
  state: PullRequestState;
  /** The rules and guards that did not apply, in order. */
  passed: string[];
}

/** The step for one pull request, or the fact that must be read before there can be one. */
export function decide(facts: PullFacts, settings: Settings, now: Instant): Decided | Need {
  const pull = pullOf(facts, settings, now);
  const passed: string[] = [];
  const owned = firstOf(OWNERSHIP, pull, passed);
  if (owned && 'needs' in owned) return owned;
  if (owned?.rule === 'held' && mayBeHalfStopped(pull)) {
    const step = guarded(pull, chosen(pull, []), []);
    if ('needs' in step) return step;
    if (step.plan.step === 'needs-human') return { pull, ...step, passed };
  }
  const step = guarded(pull, owned ?? chosen(pull, passed), passed);
  return 'needs' in step ? step : { pull, ...step, passed };
}

type Step = Pick<Decided, 'rule' | 'plan' | 'state'> | Need;

function chosen(pull: Pull, passed: string[]): Step {
  return firstOf(RULES, pull, passed) ?? { rule: READY.name, plan: READY.decide(pull), state: 'ready' };
}

function guarded(pull: Pull, step: Step, passed: string[]): Step {
  if ('needs' in step) return step;
  const plan = startsAgent(step.plan) ? withThreads(step.plan, pull) : step.plan;
  if ('needs' in plan) return plan;
  const guards = GUARDS.map((guard) => ({ ...guard, decide: () => guard.decide(plan, pull) }));
  return firstOf(guards, pull, passed) ?? { ...step, plan };
}

function firstOf(rows: PullRow<Rule>[], pull: Pull, passed: string[]): Step | undefined {
  for (const { name, decide: rule, shows } of rows) {
    const plan = rule(pull);
    if (plan && 'needs' in plan) return plan;
    if (plan)
      return { rule: name, plan, state: plan.step === 'needs-human' ? plan.step : shownBy(shows, pull) };
    passed.push(name);
  }
  return undefined;
}

function shownBy(shows: Shows, pull: Pull): PullRequestState {
  return typeof shows === 'function' ? shows(pull) : shows;
}

/** A stop is its label and then its comment. A pass that died between the two left a hold that says nothing. */
function mayBeHalfStopped(pull: Pull): boolean {
  const heldAt = heldByBotAt(pull);
  return heldAt !== undefined && !pull.trail.state.stopped && pull.now - heldAt >= SETTLED;
}
