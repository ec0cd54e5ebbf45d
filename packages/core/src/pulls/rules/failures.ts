/** What is wrong with a head, and which round that earns. */
import { PLACEHOLDER } from '../../formats/checkpoint.js';
import { countsOf } from '../../formats/marker.js';
import { FIX_ROUNDS } from '../../formats/trail.js';
import { outcomeOf, wasCancelled, type Check } from '../../model/check.js';
import { SETTLED } from '../../model/hold.js';
import type { Review } from '../../model/pull-request.js';
import { DAY } from '../../model/time.js';
import { boundsFor } from '../../settings/fix-bounds.js';
import { listed } from '../../text/line.js';
import { areAgentsOwn } from '../authorship.js';
import { newestChecks } from '../checks.js';
import { isFeedbackDue } from '../feedback.js';
import { need, ON, skip, stop, wait, type RoundPlan, type Rule, type Stop } from '../plan.js';
import { stateToRecord, type Pull } from '../pull.js';
import { isToil } from '../toil.js';
import { roundOutcome } from './rounds.js';

export interface Failures {
  changeRequest?: Review;
  checks: Check[];
  /** A job or a check that failed this head's merge group twice. */
  inQueue?: string;
  conflict: boolean;
  placeholder: boolean;
}

export function failuresOf({ pr, verdict, checks, queue, config }: Pull): Failures {
  return {
    changeRequest: verdict.state === 'changes-requested' ? verdict.review : undefined,
    checks: checks.failed,
    inQueue: (config.mergeQueue && queue.state.failed) ?? undefined,
    conflict: pr.mergeable === 'CONFLICTING',
    placeholder: pr.commitSubjects.some((subject) => PLACEHOLDER.test(subject)),
  };
}

/** One clause for each kind of failure. None for a head that has not failed. */
function clausesOf(pull: Pull): string[] {
  const { changeRequest, checks, inQueue, conflict, placeholder } = failuresOf(pull);
  const link = pull.queue.state.outside?.url;
  return [
    changeRequest && `${changeRequest.author ?? 'a reviewer'} requested changes`,
    checks.length > 0 && `${checkNames(checks)} failed`,
    inQueue && `${inQueue} twice${link ? ` (${link})` : ''}`,
    conflict && `it conflicts with ${pull.pr.baseBranch}`,
    placeholder && 'a commit has a placeholder for its message',
  ].filter((clause) => typeof clause === 'string');
}

export function checkNames(checks: readonly Pick<Check, 'name'>[]): string {
  const names = [...new Set(checks.map(({ name }) => name))];
  return `${names.length === 1 ? 'check' : 'checks'} ${listed(names, 5)}`;
}

export function describeFailures(pull: Pull): string {
  return clausesOf(pull).join('; ');
}

/** Whether failed checks are all that is wrong, so that something cheaper than an agent might clear it. */
export function failsOnlyChecks(pull: Pull): boolean {
  return pull.checks.failed.length > 0 && clausesOf(pull).length === 1;
}

const hasFailed = (pull: Pull): boolean => clausesOf(pull).length > 0;

export const leftToAuthor: Rule = (pull) =>
  hasFailed(pull) && !pull.getsRounds ? skip(describeFailures(pull), ON.author) : undefined;

export const roundForThisHead: Rule = (pull) =>
  hasFailed(pull) && pull.state.sha === pull.pr.head ? roundOutcome(pull) : undefined;

/** Only a rewrite takes a placeholder away, so where none is allowed no round can make the pull request ready. */
export const cannotReword: Rule = (pull) => {
  const { pr, facts, settings, config, authorship } = pull;
  if (!failuresOf(pull).placeholder) return undefined;
  const barred = (why: string): Stop =>
    stop(`a commit has a placeholder for its message, and no agent may reword it: ${why}`);
  if (authorship?.mention) return barred('one that is called by mention only adds commits');
  const bounds = boundsFor(settings.fixBounds, pr.repository, pr.headBranch);
  if (bounds && !bounds.replacement_max_commits)
    return barred('the fix bounds set no replacement_max_commits');
  if (!facts.commits) return need('commits');
  return areAgentsOwn(facts.commits, pr.author, config.bot)
    ? undefined
    : barred("someone else's commit is on the branch");
};

/** A base that moved is not the change's fault, so it does not use up a fix round. */
export const rebaseRound: Rule = (pull) => {
  const round = (pull.state.rebased ?? 0) + 1;
  const onlyConflicts = failuresOf(pull).conflict && clausesOf(pull).length === 1;
  if (!onlyConflicts || pull.verdict.state !== 'approved' || round > pull.config.rebaseRounds)
    return undefined;
  // A rebase round changes nothing else, so only a fix round can take the feedback along.
  if (isFeedbackDue(pull) && pull.state.rounds < FIX_ROUNDS) return undefined;
  return {
    step: 'rebase',
    name: `rebase round ${round}`,
    reason: `it is approved, but ${describeFailures(pull)}`,
    want: { kind: 'rebase', round, conflict: true },
    marker: { ...countsOf(stateToRecord(pull)), rebased: round, rebasing: true },
  };
};

export const roundsUsed: Rule = (pull) => {
  const { rounds } = pull.state;
  const allowed = FIX_ROUNDS + (pull.config.diagnosticPool ? 1 : 0);
  if (!hasFailed(pull) || rounds < allowed) return undefined;
  const used = `${FIX_ROUNDS} fix rounds${rounds > FIX_ROUNDS ? ' and the diagnostic round' : ''}`;
  const plan = stop(`${describeFailures(pull)}, and its ${used} are used`);
  return rounds > FIX_ROUNDS ? { ...plan, withExcerpt: true } : plan;
};

/** A fix round where `matches`. Its task names every failure; the rule only says which came first. */
function fixRoundOn(matches: (failures: Failures) => boolean): Rule {
  return (pull) => (matches(failuresOf(pull)) ? fixRound(pull) : undefined);
}

export const changesRequested = fixRoundOn(({ changeRequest }) => changeRequest !== undefined);
export const failedCheck = fixRoundOn(({ checks, inQueue }) => checks.length > 0 || inQueue !== undefined);
export const conflict = fixRoundOn((failures) => failures.conflict);
export const placeholderCommit = fixRoundOn(({ placeholder }) => placeholder);

function fixRound(pull: Pull): RoundPlan {
  const { changeRequest, checks, inQueue, conflict } = failuresOf(pull);
  const round = pull.state.rounds + 1;
  const diagnostic = round > FIX_ROUNDS;
  const failedCheck = checks.length > 0 || inQueue !== undefined;
  const toil = isToil({ failedCheck, conflict, changeRequest: changeRequest?.body, head: pull.pr.head });
  return {
    step: 'fix',
    name: diagnostic ? 'the diagnostic round' : `fix round ${round}`,
    reason: describeFailures(pull),
    want: { kind: 'fix', round, diagnostic, toil, conflict },
    marker: { ...countsOf(stateToRecord(pull)), rounds: round },
  };
}

/** No agent can fix on a branch what is broken on its base. */
export const baseFailing: Rule = (pull) => {
  const { config, pr, state, checks, now } = pull;
  if (!config.waitForBase || !failsOnlyChecks(pull)) return undefined;
  const { baseChecks } = pull.facts;
  if (!baseChecks) return need('baseChecks');
  const waited = state.base_wait?.sha === pr.head ? state.base_wait : undefined;
  const failsThere = (check: Check): boolean => lastResultOn(baseChecks, check) === 'failed';

  if (checks.failed.every(failsThere)) {
    const reason = `${checkNames(checks.failed)} failed, as on ${pr.baseBranch}`;
    if (waited && now - waited.at > DAY) return stop(`${reason}, which has not passed in 24 hours`);
    const pause = wait(reason, `${pr.baseBranch} to pass`);
    return waited ? pause : { ...pause, note: { base_wait: { sha: pr.head, at: now } } };
  }

  if (!waited) return undefined;
  if (state.updated?.sha !== pr.head) {
    const reason = `${pr.baseBranch} no longer fails ${checkNames(checks.failed.filter((check) => !failsThere(check)))}`;
    return { step: 'update', why: 'base-passed', reason };
  }
  // The one update that the wait earned has not moved the head. From here on, the failure is the branch's own.
  return now - state.updated.at < SETTLED ? wait('its branch is being updated', ON.github) : undefined;
};

/** A check that is running, skipped or cancelled on a commit says nothing, so the commit before speaks for it. */
function lastResultOn(commits: Check[][], wanted: Check): 'passed' | 'failed' | undefined {
  for (const checks of commits) {
    const results = newestChecks(checks)
      .filter(({ name, run }) => name === wanted.name && run?.workflowFile === wanted.run?.workflowFile)
      .filter((check) => !wasCancelled(check) && check.result !== 'SKIPPED')
      .map(outcomeOf);
    if (results.includes('failed')) return 'failed';
    if (results.includes('passed')) return 'passed';
  }
  return undefined;
}
