/** What is wrong with a head, and which round that earns. */
import { PLACEHOLDER } from '../../formats/partial-work.js';
import { countsOf } from '../../formats/marker.js';
import { FIX_ROUNDS } from '../../formats/trail.js';
import type { Check } from '../../model/check.js';
import type { Review } from '../../model/pull-request.js';
import { isToil } from '../../pools/toil.js';
import { listed } from '../../text/line.js';
import { stateToRecord, type Case } from './case.js';
import { ON, skip, stop, type Rule, type RoundPlan } from './plan.js';
import { roundOutcome } from './round-outcome.js';

export interface Failures {
  changeRequest?: Review;
  checks: Check[];
  /** A job that failed this head's merge group twice. */
  inQueue?: string;
  conflict: boolean;
  placeholder: boolean;
}

export function failuresOf({ pr, verdict, checks, queue, board }: Case): Failures {
  return {
    changeRequest: verdict.state === 'changes-requested' ? verdict.review : undefined,
    checks: checks.failed,
    inQueue: (board.mergeQueue && queue.state.failed) ?? undefined,
    conflict: pr.mergeable === 'CONFLICTING',
    placeholder: pr.commitSubjects.some((subject) => PLACEHOLDER.test(subject)),
  };
}

/** One clause for each kind of failure. None for a head that has not failed. */
function clausesOf(it: Case): string[] {
  const { changeRequest, checks, inQueue, conflict, placeholder } = failuresOf(it);
  return [
    changeRequest && `${changeRequest.author ?? 'a reviewer'} requested changes`,
    checks.length > 0 && `${checkNames(checks)} failed`,
    inQueue && `${inQueue} twice`,
    conflict && `it conflicts with ${it.pr.baseBranch}`,
    placeholder && 'a commit has a placeholder for its message',
  ].filter((clause) => typeof clause === 'string');
}

export function checkNames(checks: readonly Pick<Check, 'name'>[]): string {
  const names = [...new Set(checks.map(({ name }) => name))];
  return `${names.length === 1 ? 'check' : 'checks'} ${listed(names, 5)}`;
}

export function describeFailures(it: Case): string {
  return clausesOf(it).join('; ');
}

/** Whether failed checks are all that is wrong, so that something cheaper than an agent might clear it. */
export function failsOnlyChecks(it: Case): boolean {
  return it.checks.failed.length > 0 && clausesOf(it).length === 1;
}

const hasFailed = (it: Case): boolean => clausesOf(it).length > 0;

export const leftToAuthor: Rule = (it) =>
  hasFailed(it) && !it.getsRounds ? skip(describeFailures(it), ON.author) : undefined;

export const roundForThisHead: Rule = (it) =>
  hasFailed(it) && it.state.sha === it.pr.head ? roundOutcome(it) : undefined;

/** A base that moved is not the change's fault, so it does not use up a fix round. */
export const rebaseRound: Rule = (it) => {
  const round = (it.state.rebased ?? 0) + 1;
  const onlyConflicts = failuresOf(it).conflict && clausesOf(it).length === 1;
  if (!onlyConflicts || it.verdict.state !== 'approved' || round > it.board.rebaseRounds) return undefined;
  return {
    step: 'rebase',
    name: `rebase round ${round}`,
    reason: `it is approved, but ${describeFailures(it)}`,
    want: { kind: 'rebase', round, conflict: true },
    marker: { ...countsOf(stateToRecord(it)), rebased: round, rebasing: true },
  };
};

export const roundsUsed: Rule = (it) => {
  const { rounds } = it.state;
  const allowed = FIX_ROUNDS + (it.board.diagnosticPool ? 1 : 0);
  if (!hasFailed(it) || rounds < allowed) return undefined;
  const used = `${FIX_ROUNDS} fix rounds${rounds > FIX_ROUNDS ? ' and the diagnostic round' : ''}`;
  const plan = stop(`${describeFailures(it)}, and its ${used} are used`);
  return rounds > FIX_ROUNDS ? { ...plan, withExcerpt: true } : plan;
};

/** A fix round where `matches`. Its task names every failure; the rule only says which came first. */
function fixRoundOn(matches: (failures: Failures) => boolean): Rule {
  return (it) => (matches(failuresOf(it)) ? fixRound(it) : undefined);
}

export const changesRequested = fixRoundOn(({ changeRequest }) => changeRequest !== undefined);
export const failedCheck = fixRoundOn(({ checks, inQueue }) => checks.length > 0 || inQueue !== undefined);
export const conflict = fixRoundOn((failures) => failures.conflict);
export const placeholderCommit = fixRoundOn(({ placeholder }) => placeholder);

function fixRound(it: Case): RoundPlan {
  const { changeRequest, checks, inQueue, conflict } = failuresOf(it);
  const round = it.state.rounds + 1;
  const diagnostic = round > FIX_ROUNDS;
  const failedCheck = checks.length > 0 || inQueue !== undefined;
  const toil = isToil({ failedCheck, conflict, changeRequest: changeRequest?.body, head: it.pr.head });
  return {
    step: 'fix',
    name: diagnostic ? 'the diagnostic round' : `fix round ${round}`,
    reason: describeFailures(it),
    want: { kind: 'fix', round, diagnostic, toil, conflict },
    marker: { ...countsOf(stateToRecord(it)), rounds: round },
  };
}
