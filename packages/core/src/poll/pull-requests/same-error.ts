/** Just before a round is paid for, compares its errors with those of the repository's other pull requests. */
import type { Context } from '../../context.js';
import { readFailures } from '../../github/actions/failures.js';
import { readChangedFiles } from '../../github/pulls/related.js';
import type { Check } from '../../model/check.js';
import type { CheckFailure } from '../../model/failure.js';
import { itemRef } from '../../model/item.js';
import type { Decided } from '../../pulls/decide.js';
import type { Plan, RoundPlan } from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { failsOnlyChecks } from '../../pulls/rules/failures.js';
import { insteadOfRound, wasHandedBack } from '../../pulls/rules/same-error.js';
import { fixableChecks, sumsUp } from '../../pulls/rules/unfixable.js';
import { areStacked, errorDigestOf, errorRecords, saysWhy, shareCode } from '../../pulls/same-error.js';
import { REQUESTS_FOR_A_ROUND } from '../../runs/claim.js';
import { readFailedRuns } from './facts.js';

/** A head with more failed checks than this is taken to be at fault. */
const MAX_CHECKS = 10;
/** Of the other pull requests: how many have their errors read, and how many their files, for one round. */
const MAX_OTHERS = 3;

type Errors = Map<Check, string>;

/** A round's marker records its errors, so most of the time no other pull request's log is read. */
export class SameErrors {
  /** What this pass has read, which no marker may show yet. */
  private readonly read = new Map<string, Errors>();

  constructor(private readonly context: Context) {}

  /** The round with its errors on record, or the step that takes its place. */
  async screen(plan: RoundPlan, pull: Pull, others: readonly Decided[]): Promise<Plan> {
    if (plan.step !== 'fix') return plan;
    const { own, failures } = await this.readErrors(pull);
    const errors = [...new Set(own.values())];
    if (errors.length === 0) return { ...plan, failures };
    const round = { ...plan, failures, marker: { ...plan.marker, errors } };
    if (
      plan.marker.commands ||
      !failsOnlyChecks(pull) ||
      wasHandedBack(pull, errors) ||
      !explainAll([...own.keys()], pull)
    )
      return round;

    const sharers = await this.sharersOf(errors, pull, others);
    const shared = [
      ...errorRecords(pull).flatMap((record) => (record.wasPaid ? [] : record.errors)),
      ...sharers.flatMap((other) => this.knownOf(other.pull)),
    ];
    const sharedChecks = [...own].flatMap(([check, error]) => (shared.includes(error) ? check : []));
    if (!explainAll(sharedChecks, pull)) return round;

    const failedRuns = pull.config.rerunFlaky ? await readFailedRuns(this.context.github, pull) : [];
    return insteadOfRound({ errors, sharers }, { ...pull, facts: { ...pull.facts, failedRuns } });
  }

  private async sharersOf(errors: string[], pull: Pull, others: readonly Decided[]): Promise<Decided[]> {
    const { github } = this.context;
    const all = [pull.pr, ...others.map((other) => other.pull.pr)];
    const apart = others.filter((other) => !areStacked(pull.pr, other.pull.pr, all));
    const isOurs = (error: string): boolean => errors.includes(error);

    // Before a second round for one error, those that have not had their turn yet are looked at too.
    if (errorRecords(pull).some((record) => record.errors.some(isOurs))) {
      const names = pull.checks.failed.map(({ name }) => name);
      const alike = apart.filter((other) =>
        other.pull.checks.failed.some(({ name }) => names.includes(name)),
      );
      const unread = alike.filter((other) => this.knownOf(other.pull).length === 0);
      for (const other of unread.slice(0, MAX_OTHERS)) await this.readErrors(other.pull);
    }

    const matching = apart.filter((other) => this.knownOf(other.pull).some(isOurs));
    if (matching.length === 0) return [];
    const files = await readChangedFiles(github, pull.pr);
    const sharers: Decided[] = [];
    // Whoever carries the stop must be among them.
    const heldFirst = matching.toSorted((a, b) => Number(isStopped(b)) - Number(isStopped(a)));
    for (const other of heldFirst.slice(0, MAX_OTHERS)) {
      if (!shareCode(files, await readChangedFiles(github, other.pull.pr))) sharers.push(other);
    }
    return sharers.sort((a, b) => a.pull.pr.number - b.pull.pr.number);
  }

  private knownOf(pull: Pull): string[] {
    const read = this.read.get(itemRef(pull.pr))?.values() ?? [];
    return [...read, ...errorRecords(pull).flatMap(({ errors }) => errors)];
  }

  private async readErrors(pull: Pull): Promise<{ own: Errors; failures: CheckFailure[] }> {
    const { github, writers } = this.context;
    const { pr, facts } = pull;
    const checks = fixableChecks(pull);
    // A preview pays for nothing, so it reads no log on the mere chance that the error is there.
    const isPromising = (check: Check): boolean =>
      !check.run || saysWhy(facts.failedJobs?.find(({ id }) => id === check.id)?.annotations ?? [], check);
    const wanted = checks.length > MAX_CHECKS ? [] : checks.filter((check) => writers ?? isPromising(check));

    const errors: Errors = new Map();
    const at = { repository: pr.repository, commit: pr.head };
    const kept = writers ? REQUESTS_FOR_A_ROUND : 0;
    const failures = await github.meter.keeping(kept, () => readFailures(github, at, wanted));
    for (const failure of failures) {
      const digest = errorDigestOf(failure, pr);
      if (digest) errors.set(failure.check, digest);
    }
    this.read.set(itemRef(pr), errors);
    return { own: errors, failures };
  }
}

/** Whether nothing else failed that a commit might fix. */
function explainAll(checks: readonly Check[], pull: Pull): boolean {
  return fixableChecks(pull).every((check) => checks.includes(check) || sumsUp(check, checks, pull));
}

function isStopped({ plan, pull }: Decided): boolean {
  return plan.step === 'needs-human' || pull.trail.state.stopped === true;
}
