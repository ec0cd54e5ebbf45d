/** Promises 5 and 8: what was not read is said to be, nothing waits in silence, and every wait that lasts is real. */
import type { PullRequest } from '@agent-board/simulator';
import { HOLD, MERGE_ONLY, PAUSED, STRANGER } from '../cast.js';
import type { PassRecord } from '../journal.js';
import type { Stage } from '../stage.js';
import { holdEvents, look, type Look } from './look.js';
import { isApproved, isGreen, makerOf, reportOf, type PollReport, type Verdicts } from './record.js';
import { roundsOf } from './rounds.js';
import { readForCommand } from './said.js';
import { waitingThreads } from './signs.js';

const NOTABLE_RULES: Record<string, string> = {
  claimed: 'a claim lost to another pass',
  'head-moved': 'a head that moved under a merge',
  unreadable: 'a pull request that could not be read',
  'runs-per-day': 'a round held by maxRunsPerDay',
  command: 'a step held by a command not yet taken',
  paused: 'a step held by the pause',
  freeze: 'a merge held by the freeze',
  'feedback-used': 'a thread past the feedback rounds',
  dequeue: 'a merge taken back',
  'one-lane-merge': "a lane's merge left for a later pass",
  'lane-base': 'a lane that waits for its base',
};

export function judgeWaits(stage: Stage, verdicts: Verdicts): void {
  const { passes } = stage.journal;
  for (const pass of passes) {
    const report = judgeEnd(pass, verdicts);
    if (report && pass.is === 'poll') judgeReport(stage, pass, report, verdicts);
  }
  judgeRest(stage, passes.at(-1) as PassRecord, verdicts);
}

/** Gives its report. Before it has begun, a pass may give up on GitHub. After that, trouble belongs in the report. */
export function judgeEnd(pass: PassRecord, verdicts: Verdicts): PollReport | undefined {
  const { end, entries } = pass;
  const report = reportOf(pass);
  if (end === 'crashed') verdicts.reached('a crash');
  else if (!report && (entries.some(({ write }) => write) || !entries.some(({ fault }) => fault)))
    verdicts.broke(5, `a pass ended with no report: ${String((end as { thrown: unknown }).thrown)}`);
  return report;
}

function judgeReport(stage: Stage, pass: PassRecord, report: PollReport, verdicts: Verdicts): void {
  const { fleet, app, pullRequests } = stage;
  const isUnlisted = (name: string): boolean =>
    report.errors.some(({ repository, number }) => repository === name && number === undefined);
  const wasUntroubled = !pass.entries.some(({ fault }) => fault);
  if (fleet.followsMissing && !isUnlisted('acme/absent'))
    verdicts.broke(5, 'a missing repository passed for empty');

  for (const pr of pullRequests.filter(({ state }) => state === 'open')) {
    const decision = decisionOn(report, pr);
    if (!decision) {
      if (wasUntroubled || !isUnlisted(app.fullName))
        verdicts.broke(8, `a pass said nothing of ${pr.reference}`);
      continue;
    }
    const { step, rule, reason, on } = decision;
    // A public report says of a private pull request only which rule applied.
    const isNamed = reason !== '' && (step !== 'wait' || Boolean(on) || fleet.isPrivate);
    if (!isNamed) verdicts.broke(8, `${pr.reference} waits on nothing that is named`);
    if (rule !== 'unreadable') continue;
    if (wasUntroubled) verdicts.broke(5, `${pr.reference} was not read, with nothing wrong with it`);
    if (!report.errors.some(({ number }) => number === pr.number)) {
      verdicts.broke(5, `${pr.reference} could not be read, and that is no error`);
    }
  }
  for (const { reason } of report.decisions) {
    const condition = /does not take it \((.*?)\)/.exec(reason)?.[1];
    if (condition) verdicts.reached(`the lane's condition ${condition}`);
  }
  for (const { rule } of report.decisions) if (NOTABLE_RULES[rule]) verdicts.reached(NOTABLE_RULES[rule]);
}

function decisionOn({ decisions }: PollReport, pr: PullRequest): PollReport['decisions'][number] | undefined {
  return decisions.find(
    ({ repository, number, rule }) => `${repository}#${number}` === pr.reference && rule !== 'slash-command',
  );
}

/** Liveness. With every machine done and every timeout past, only a person is left to wait for. */
function judgeRest(stage: Stage, last: PassRecord, verdicts: Verdicts): void {
  if (last.entries.some(({ write }) => write)) return verdicts.broke(8, 'the poll never stops writing');
  const report = reportOf(last);
  for (const pr of stage.pullRequests.filter(({ state }) => state === 'open')) {
    const rule = (report && decisionOn(report, pr)?.rule) ?? 'no rule';
    if (!lastingWaits(stage, pr, look(pr, stage.journal.entries))[rule])
      verdicts.broke(8, `${pr.reference} is stuck at "${rule}"`);
    else if (rule === 'held' && isSilentlyHeld(stage, pr))
      verdicts.raced('a stop lost its comment and then its cause');
  }
}

/** By the rule that the report names: whether what it waits for is really missing. */
function lastingWaits(stage: Stage, pr: PullRequest, now: Look): Record<string, boolean> {
  const { fleet, sim } = stage;
  const end = { order: Infinity, horizon: Infinity, at: sim.clock.now() };
  const feedbackRounds = roundsOf(stage, pr).filter(({ marker }) => marker.feedback);
  const isPaused = fleet.people !== undefined && stage.page.hasLabel(PAUSED);
  const isNextToMerge = (other: PullRequest): boolean =>
    other.state === 'open' && !other.behind && isApproved(look(other, stage.journal.entries), fleet);
  const isMergeOnly = pr.author.login === MERGE_ONLY;
  const lastAt = (typename: string): number | undefined =>
    pr.events.findLast((event) => event.typename === typename)?.createdAt;
  // Within one second GitHub does not say which came first, so such an approval must be given again.
  const isTied = pr.reviews.some(({ createdAt }) => createdAt === lastAt('HeadRefForcePushedEvent'));
  const lacksApproval = !isApproved(now, fleet) || isTied;
  const isOpposed =
    Object.values(now.words).includes('objects') || lastAt('RemovedFromMergeQueueEvent') !== undefined;
  const isInLane = fleet.lane?.apply && now.lane?.bars.length === 0 && now.checks === 'green' && !isOpposed;
  return {
    'not-followed': pr.author.login === STRANGER,
    held: pr.hasLabel(HOLD),
    'stop-outdated': pr.hasLabel(HOLD),
    'hold-lifted-by-app': isMergeOnly && now.isHeld,
    paused: isPaused,
    'one-update': isPaused && pr.behind && stage.pullRequests.some(isNextToMerge),
    'feedback-used':
      feedbackRounds.some(({ marker }) => marker.feedback === fleet.options.feedback?.rounds) &&
      waitingThreads(stage, pr, end, 0).length > 0,
    approval: lacksApproval && !isInLane,
    'operator-approval': lacksApproval && now.needsOperator,
    green: !isGreen(now, fleet) && !pr.head.checks.some(({ name }) => name === 'ci'),
    'default-branch': !now.boundForDefault,
    'agent-draft': now.isDraft,
    draft: isMergeOnly && now.isDraft,
    'left-to-author': isMergeOnly && (now.checks === 'not green' || now.conflicts || lacksApproval),
    behind: isMergeOnly && pr.behind,
    retargeted: isMergeOnly && lastAt('BaseRefChangedEvent') !== undefined,
  };
}

/** The bot began the hold, and has said nothing since. */
function isSilentlyHeld(stage: Stage, pr: PullRequest): boolean {
  const [before, last] = [holdEvents(pr).at(-2), holdEvents(pr).at(-1)];
  const { entries } = stage.journal;
  const write = last && makerOf(entries, last);
  if (!write || readForCommand(stage, write, pr)) return false;
  if (before && (before.actor.type !== 'User' || makerOf(entries, before))) return false;
  return !pr.comments.some(({ id, author }) => author.login === stage.bot && id > last.id);
}
