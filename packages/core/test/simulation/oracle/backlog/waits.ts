/** Promise 8: each admitted issue ends a pass with a step or a named wait, and every wait that lasts is real. */
import type { Issue } from '@agent-board/simulator';
import type { BacklogStage } from '../../backlog/stage.js';
import { ADMIT } from '../../cast.js';
import type { PassRecord } from '../../journal.js';
import { holdEvents } from '../look.js';
import { isUntroubled, makerOf, reportOf, type PollReport, type Verdicts } from '../record.js';
import { judgeEnd } from '../waits.js';
import { isBelow, isWriter, momentsBetween, writersCommands, type IssueLook, type Moment } from './look.js';

export function judgeIssueWaits(stage: BacklogStage, verdicts: Verdicts): void {
  const polls = stage.journal.passes.filter(({ is }) => is === 'poll');
  for (const pass of polls) {
    const report = judgeEnd(pass, verdicts);
    if (report) judgeReport(stage, pass, report, verdicts);
  }
  if (stage.hasRested) judgeRest(stage, polls.at(-1) as PassRecord, verdicts);
}

function decisionOn(
  report: PollReport | undefined,
  issue: Issue,
): PollReport['decisions'][number] | undefined {
  return report?.decisions.findLast(
    ({ repository, number, rule }) =>
      `${repository}#${number}` === issue.reference && rule !== 'slash-command',
  );
}

function judgeReport(stage: BacklogStage, pass: PassRecord, report: PollReport, verdicts: Verdicts): void {
  const moments = momentsBetween(stage, pass.began, pass.entries.at(-1)?.order ?? Infinity);
  const isWhole = isUntroubled(pass) && !stage.shardedPasses.has(pass);
  for (const issue of stage.issues) {
    const decision = decisionOn(report, issue);
    if (decision) verdicts.reached(`the rule ${decision.rule}`);
    if (decision && (decision.reason === '' || (decision.step === 'wait' && !decision.on)))
      verdicts.broke(8, `${issue.reference} waits on nothing that is named`);
    if (!decision && isWhole && moments.every(({ issues }) => issues.get(issue)?.planAdmission))
      verdicts.broke(8, `a pass said nothing of ${issue.reference}`);
  }
}

/** With every agent done and every timeout past, only a person is left to wait for. */
function judgeRest(stage: BacklogStage, last: PassRecord, verdicts: Verdicts): void {
  if (last.entries.some(({ write }) => write)) return verdicts.broke(8, 'the poll never stops writing');
  const { issues } = stage.moments.at(-1) as Moment;
  const ruleOf = (issue: Issue): string => decisionOn(reportOf(last), issue)?.rule ?? 'no rule';
  verdicts.reached('rest');
  for (const [issue, look] of issues) {
    if (!look.planAdmission) continue;
    const rule = ruleOf(issue);
    if (!lastingWaits(stage, issues, issue)[rule])
      verdicts.broke(8, `${issue.reference} is stuck at "${rule}"`);
    else if (waitsForItself(issues, issue, ruleOf))
      verdicts.broke(8, `${issue.reference} waits for itself, with no stop`);
    else if (rule === 'held' && isSilentlyHeld(stage, issue))
      verdicts.raced('a stop lost its comment and then its cause');
  }
}

/** By the rule that the report names: whether what it waits for is really missing. */
function lastingWaits(stage: BacklogStage, issues: Moment['issues'], issue: Issue): Record<string, boolean> {
  const { isHeld, blockers, closers, planAdmission, through } = issues.get(issue) as IssueLook;
  const above = [...issues].filter(([upper, { isListed }]) => isListed && isBelow(issue, upper));
  const beside = [...issues].filter(
    ([{ repository }, look]) => repository === issue.repository && look.closers.includes(stage.bot),
  );
  const lineage = [issue, ...through];
  const lacksSteps = (one: Issue): boolean =>
    writersCommands(one, 'go').length > 0 &&
    (one.subIssues.length === 0 || one.comments.some(({ body }) => body.includes('GitHub refused a write')));
  // Within one second GitHub does not say which came first, so such a word must be given again.
  const isTied = [
    ...stage.texts
      .filter(({ changed, by }) => changed && lineage.includes(changed) && !isWriter(by))
      .map(({ at }) => at),
    ...lineage.flatMap((one) =>
      holdEvents(one, ADMIT)
        .filter(({ typename }) => typename === 'UnlabeledEvent')
        .map(({ createdAt }) => createdAt),
    ),
  ].includes(planAdmission?.createdAt ?? 0);
  return {
    held: isHeld,
    'has-pull-request': closers.length > 0,
    reopened: issue.stateReason === 'reopened',
    'parent-reopened': issue.stateReason === 'reopened',
    'not-admitted':
      isTied || through.some((upper) => issues.get(upper)?.planAdmission?.body?.startsWith('/bot plan')),
    planned: issue.subIssues.length === 0 && stage.agents.plans.some(({ item }) => item === issue),
    'steps-missing': lineage.slice(0, 2).some(lacksSteps),
    voided: isTied,
    blocked: blockers.some(({ state }) => state === 'open'),
    'sub-issues': issue.subIssues.some(({ state }) => state === 'open'),
    'parent-waits': above.some(([, look]) => look.isHeld || look.blockers.length > 0),
    'max-open': beside.length >= stage.fleet.backlog.maxOpen,
  };
}

function waitsForItself(issues: Moment['issues'], start: Issue, ruleOf: (issue: Issue) => string): boolean {
  const awaitedBy = (issue: Issue): Issue[] => {
    const awaited: Record<string, Issue[] | undefined> = {
      blocked: issues.get(issue)?.blockers,
      'sub-issues': issue.subIssues,
      'parent-waits': [...issues].flatMap(([upper, { blockers }]) =>
        isBelow(issue, upper) && ruleOf(upper) === 'blocked' ? blockers : [],
      ),
    };
    return awaited[ruleOf(issue)] ?? [];
  };
  const reached = new Set(awaitedBy(start));
  for (const issue of reached) for (const next of awaitedBy(issue)) reached.add(next);
  // A stop anywhere on the way tells a person of the circle.
  return reached.has(start) && ![...reached].some((issue) => ruleOf(issue) === 'held');
}

/** A pass began the hold, and no pass has written a comment since. */
function isSilentlyHeld({ journal: { entries } }: BacklogStage, issue: Issue): boolean {
  const hold = holdEvents(issue).at(-1);
  const write = hold && makerOf(entries, hold);
  const isCommanded = issue.comments.some(({ body }) => body.includes('`/bot hold`'));
  return (
    !!write &&
    !isCommanded &&
    !issue.comments.some((comment) => comment.id > write.order && makerOf(entries, comment))
  );
}
