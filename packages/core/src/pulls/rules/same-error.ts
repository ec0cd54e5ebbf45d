/** What a pull request gets in place of a round when unrelated ones fail with its very error. */
import { readMarker } from '../../formats/marker.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { itemRef } from '../../model/item.js';
import { listed } from '../../text/line.js';
import { checkAddress, digestOfChecks } from '../checks.js';
import { ON, stop, wait, type Plan, type Rule } from '../plan.js';
import type { Pull } from '../pull.js';
import { forChecks } from './check-stops.js';
import { checkNames, failsOnlyChecks } from './failures.js';
import { rerun, runsToRepeat } from './flaky.js';
import { fixableChecks } from './unfixable.js';
import { stopAfterADay } from './waits.js';

export interface SameError {
  /** The digest of each of its failures. */
  errors: string[];
  /** The unrelated pull requests that have one of them. None where those have closed since. */
  sharers: { pull: Pull; plan: Plan }[];
}

/** One of them carries the stop. The others only wait, so that they need nobody once their check passes. */
export function insteadOfRound({ errors, sharers }: SameError, pull: Pull): Plan {
  const where = listed(
    sharers.map((other) => itemRef(other.pull.pr)),
    3,
  );
  const reason = reasonFor(pull, where ? `on ${where}` : undefined);
  const runs = runsToRepeat(pull.checks.failed, pull.facts.failedRuns ?? [], pull);
  if (runs.length > 0) {
    const again = rerun(runs, reason, pull);
    return again.step === 'rerun' ? { ...again, note: { errors } } : again;
  }
  const asked = `${reason}. ${remedy(pull)}`;
  const isTold = sharers.some((other) => stoppedFor(other).some((error) => errors.includes(error)));
  if (!isTold) return forChecks(stop(asked), pull, errors);
  return { ...wait(asked, ON.person), note: { errors, checks: digestOfChecks(pull.checks.failed) } };
}

/** A wait that is on record is not looked into again until its checks have run again. */
export const sameError: Rule = (pull) => {
  const { pr, trail, checks, config } = pull;
  if (!failsOnlyChecks(pull)) return undefined;
  const digest = digestOfChecks(checks.failed);
  const note = pr.comments
    .filter(({ id }) => id > (trail.markers.at(-1)?.comment.id ?? 0))
    .map((comment) => readMarker(comment, config.bot))
    .find((marker) => marker?.checks === digest);
  if (!note) return undefined;
  const plan = stopAfterADay(wait(`${reasonFor(pull)}. ${remedy(pull)}`, ON.person), pull);
  return plan.step === 'needs-human' ? forChecks(plan, pull, note.errors) : plan;
};

/** A person who takes the label off a stop for these errors has chosen to let an agent try. */
export function wasHandedBack({ trail, pr }: Pull, errors: readonly string[]): boolean {
  const last = trail.markers.at(-1)?.marker;
  return (
    last?.stopped === true && last.sha === pr.head && errors.every((error) => last.errors?.includes(error))
  );
}

function stoppedFor({ pull: { pr, trail }, plan }: SameError['sharers'][number]): string[] {
  if (plan.step === 'needs-human') return plan.record?.errors ?? [];
  return (trail.state.stopped && hasLabel(pr.labels, NEEDS_HUMAN) && trail.state.errors) || [];
}

function reasonFor(pull: Pull, where = 'on unrelated pull requests'): string {
  return `${checkNames(fixableChecks(pull))} failed with the same error as ${where}, so no agent is called`;
}

function remedy(pull: Pull): string {
  return `Mend its cause and run it again: ${checkAddress(fixableChecks(pull)[0], pull.pr)}`;
}
