/** What `idle`, `stuck` and `epics` find in the backlog. A detail is in our own words, as a reason may quote an agent. */
import type { Comment } from '../../../model/issue.js';
import { itemKey, sameItem, type Item } from '../../../model/item.js';
import type { Instant } from '../../../model/time.js';
import type { IssueOutcome } from '../../../poll/backlog/outcome.js';
import { isPause, isStart } from '../../../poll/backlog/rules/candidate.js';
import { ownPullRequests } from '../../../poll/backlog/rules/ending.js';
import { issueRowNamed } from '../../../poll/backlog/report.js';
import type { NamedBlocker } from '../../../runs/backlog/read.js';
import { plural } from '../../../text/line.js';
import { ago, isOlderThan, itemOffender, type HealthFinding, type View } from './check.js';
import type { HealthFacts, PassedOverIssue } from './facts.js';

type Backlog = readonly IssueOutcome[];

/** A starved backlog is one trouble, whichever issue is at its head. */
export function starved({
  passedOverIssues,
  blockedIssues,
}: Pick<HealthFacts, 'passedOverIssues' | 'blockedIssues'>): HealthFinding[] {
  const unstarted = passedOverIssues.find(({ plan }) => isStart(plan));
  const [blocked] = blockedIssues;
  const offender = ({ facts }: IssueOutcome, kind: string, detail: string): HealthFinding[] => [
    { ...itemOffender(facts.issue, detail), key: 'backlog', kind },
  ];
  if (unstarted)
    return offender(
      unstarted,
      'not-started',
      `its turn has come, and ${lastPasses(unstarted)} started nothing`,
    );
  if (!blocked) return [];
  return offender(
    blocked,
    'blocked',
    `nothing runs, and the backlog has ${plural(blockedIssues.length, 'issue')} blocked from outside it`,
  );
}

function lastPasses({ passes }: PassedOverIssue): string {
  return `the poll's last ${plural(passes, 'pass')}`;
}

/** Where all work has stood still for `idleHours`, the issues that wait for something that no agent will do. An epic's steps are left to `epics`. */
export function blockedForLong(backlog: Backlog, lastRunAt: Instant, view: View): IssueOutcome[] {
  const isOld = (at: Instant): boolean => isOlderThan(view.supervisor.idleHours, at, view);
  if (!isOld(lastRunAt) || backlog.some((one) => isUnderWay(one) || one.rule === 'has-pull-request'))
    return [];
  const isListed = lookUpIn(backlog);
  return backlog.filter(
    ({ rule, facts: { issue, blockers } }) =>
      rule === 'blocked' &&
      isOld(issue.updatedAt) &&
      !isListed(issue.parent) &&
      (issue.unseenBlockers > 0 || blockers.some((one) => isOpen(one) && !isListed(one))),
  );
}

export function stuckIssues(
  { passedOverIssues, backlog }: Pick<HealthFacts, 'passedOverIssues' | 'backlog'>,
  view: View,
): HealthFinding[] {
  const unsettled = passedOverIssues
    .filter(({ plan }) => !isStart(plan))
    .map((one) => ({
      ...itemOffender(
        one.facts.issue,
        `its ${one.plan.step} step (${one.rule}) is due, and ${lastPasses(one)} did not take it`,
      ),
      kind: 'step-due',
    }));
  // The stop has called its owner already, so it is worth no failure.
  const stopped = backlog.flatMap((one) => {
    const stop = stopOf(one);
    if (!stop || !isOlderThan(view.supervisor.holdWaitHours, stop.createdAt, view)) return [];
    const offender = itemOffender(one.facts.issue, `stopped ${ago(stop.createdAt, view)}`);
    return { ...offender, evidence: [...offender.evidence, stop.url], kind: 'stopped', isMild: true };
  });
  return [...unsettled, ...stopped];
}

/** The comment of the stop that holds it. A person's own hold has none. */
function stopOf({ rule, candidate }: IssueOutcome): Comment | undefined {
  return rule === 'held' && candidate?.trail.state.stopped
    ? candidate.trail.markers.at(-1)?.comment
    : undefined;
}

const PLAN_WAITS = new Map([
  ['planned', 'its plan waits for /bot go'],
  ['steps-missing', 'not all the steps of its plan were made'],
]);

export function stuckEpics(backlog: Backlog, view: View): HealthFinding[] {
  const outcomeOf = lookUpIn(backlog);
  return backlog.flatMap((epic) => {
    const flaw = epic.rule === 'sub-issues' ? stepsFlaw(epic, outcomeOf, view) : planFlaw(epic, view);
    if (!flaw) return [];
    const offender = { ...itemOffender(epic.facts.issue, flaw), kind: 'backlog' };
    // A step's stop has called its owner, and lifting it is what moves the epic.
    const stops = stepsOf(epic, outcomeOf).flatMap((step) => stopOf(step)?.url ?? []);
    return stops.length > 0
      ? { ...offender, evidence: [...offender.evidence, ...stops], isTold: true }
      : offender;
  });
}

function stepsOf({ facts }: IssueOutcome, outcomeOf: LookUp): IssueOutcome[] {
  return facts.subIssues.flatMap((step) => outcomeOf(step) ?? []);
}

function planFlaw({ rule, facts: { issue, vetted } }: IssueOutcome, view: View): string | undefined {
  const waits = PLAN_WAITS.get(rule);
  // The steps of a half-made plan wait under the same rule.
  const isOwn = rule === 'planned' || vetted?.standing.admission?.plan === 'accepted';
  return waits && isOwn && isOlderThan(view.supervisor.epicStaleHours, issue.updatedAt, view)
    ? `${waits}, and it last changed ${ago(issue.updatedAt, view)}`
    : undefined;
}

function stepsFlaw(epic: IssueOutcome, outcomeOf: LookUp, view: View): string | undefined {
  const { issue, subIssues } = epic.facts;
  const { epicFailures, epicStaleHours } = view.supervisor;
  const steps = stepsOf(epic, outcomeOf);
  const stopped = steps.filter(stopOf).length;
  if (stopped > 0 && stopped >= epicFailures) return `the backlog has stopped ${stopped} of its steps`;

  const waitsForOtherWork = ({ rule, facts }: IssueOutcome): boolean =>
    rule === 'blocked' &&
    facts.blockers.some((one) => outcomeOf(one) && !subIssues.some((step) => sameItem(step, one)));
  const isExcused = (step: IssueOutcome): boolean =>
    isUnderWay(step) || waitsForOtherWork(step) || isParked(step) || isWatchedElsewhere(step, view);
  const touched = [issue, ...subIssues, ...subIssues.flatMap(({ closers }) => closers)];
  const changedAt = Math.max(...touched.map(({ updatedAt }) => updatedAt));
  if (subIssues.length === 0 || steps.some(isExcused) || !isOlderThan(epicStaleHours, changedAt, view))
    return undefined;
  const rules = [...new Set(steps.map(({ rule }) => rule))];
  const why = rules.length > 0 ? `wait (${rules.join(', ')})` : 'are not in the backlog';
  return `it last changed ${ago(changedAt, view)}, and its open steps ${why}`;
}

/** A person has put it aside on purpose. */
function isParked(step: IssueOutcome): boolean {
  return step.rule === 'hold-label' || (step.rule === 'held' && !stopOf(step));
}

/** It is an epic itself, or its run has left a pull request, for which the poll asks whoever must act. */
function isWatchedElsewhere({ rule, facts }: IssueOutcome, { config }: View): boolean {
  const own = rule === 'has-pull-request' ? ownPullRequests(facts.issue, config.bot) : [];
  return rule === 'sub-issues' || rule === 'planned' || own.some(({ state }) => state === 'open');
}

/** Whether it goes on with nobody's help: it has a step or a run, or waits only for its turn. One that was not read may. */
function isUnderWay({ rule, plan, error, leftOver }: IssueOutcome): boolean {
  if (!isPause(plan) || error || leftOver) return true;
  const place = issueRowNamed(rule)?.place;
  return place === 'running' || (place === 'up-next' && rule !== 'blocked' && rule !== 'parent-waits');
}

/** When anything that its step depends on last changed: itself, the issues above it, and what each waits for. */
export function lastChangeOf({ facts, candidate }: IssueOutcome, backlog: Backlog): Instant {
  const lineage = facts.vetted?.lineage ?? [facts.issue];
  const outcomeOf = lookUpIn(backlog);
  const blockers = lineage.flatMap((issue) => outcomeOf(issue)?.facts.blockers ?? []);
  const around = [...lineage, ...facts.subIssues, ...facts.issue.closers];
  return Math.max(
    candidate?.ending?.at ?? 0,
    ...around.map(({ updatedAt }) => updatedAt),
    ...blockers.map((blocker) => (blocker.state === 'unread' ? 0 : (blocker.closedAt ?? 0))),
  );
}

function isOpen({ state }: NamedBlocker): boolean {
  return state === 'open' || state === 'unread';
}

type LookUp = (item: Item | null) => IssueOutcome | undefined;

function lookUpIn(backlog: Backlog): LookUp {
  const byKey = new Map(backlog.map((one) => [itemKey(one.facts.issue), one]));
  return (item) => (item ? byKey.get(itemKey(item)) : undefined);
}
