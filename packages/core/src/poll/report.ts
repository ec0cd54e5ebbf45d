/** The poll's report, and its lines for a log. */
import type { Cost } from '../github/client/meter.js';
import { AGENT_STEPS, type Decision, type PassError } from '../model/decision.js';
import { itemRef, shortSha, type Item } from '../model/item.js';
import { theOperator } from '../model/operators.js';
import type { ListedPullRequest } from '../model/pull-request.js';
import type { Instant } from '../model/time.js';
import { ON } from '../pulls/plan.js';
import { leaveToAuthor } from '../pulls/rules/holds.js';
import { ROLLING_LIMITS, totalSince, type Charge, type RollingLimit } from '../runs/rules/charges.js';
import type { FleetConfig } from '../settings/config.js';
import { dollars, plural } from '../text/line.js';
import type { PageContent } from './page/content.js';
import type { PullOutcome } from './pull-requests/pass.js';
import { withheldReason } from './rules.js';

export interface PollReport {
  schema: 'agent-board/poll/v1';
  apply: boolean;
  decisions: Decision[];
  errors: PassError[];
  /** What is about no one item: the envelope, the pools, activity. */
  notes: string[];
  warnings: string[];
  /** Under `spend`, where the pass had a run to start and so read the charges. */
  spend?: SpendReport;
  /** What the page says, as far as this run's readers may see it. */
  page: PageContent;
  next_due: string;
  next_due_seconds: number;
  cost: Cost;
}

/** What is charged in each rolling window, and its limit where one is set. */
export type SpendReport = Record<RollingLimit['key'], { charged: number; limit?: number }>;

export function spendReportOf(charges: readonly Charge[], { spend }: FleetConfig, now: Instant): SpendReport {
  const windows = ROLLING_LIMITS.map(({ key, window }) => [
    key,
    { charged: totalSince(charges, now - window), limit: spend?.[key] },
  ]);
  return Object.fromEntries(windows) as SpendReport;
}

/** Such as "$12.50 of $20.00 in the last 24 hours, and $40.00 in the last 7 days". */
export function spendInWords(spend: SpendReport): string {
  const windows = ROLLING_LIMITS.map(({ key, span }) => {
    const { charged, limit } = spend[key];
    return `${dollars(charged)}${limit === undefined ? '' : ` of ${dollars(limit)}`} in the last ${span}`;
  });
  return windows.join(', and ');
}

const NOT_FOLLOWED = 'not-followed';

/** With `withhold`, nothing that a private pull request's people wrote gets out: only its address and our own words. */
export function decisionOf(
  { listed, decided, rule, plan, result }: PullOutcome,
  withhold: boolean,
): Decision {
  const where = { repository: listed.repository, number: listed.number, head: decided?.pull.pr.head };
  if (!withhold) {
    return {
      ...where,
      title: decided?.pull.pr.title,
      step: plan.step,
      rule,
      reason: plan.reason,
      on: 'on' in plan ? plan.on : undefined,
      result,
    };
  }
  const reason = withheldReason(rule, plan.reason);
  const namesBranch = plan.step === 'update' || plan.step === 'retarget';
  const namesReviewers = 'on' in plan && plan.note?.asked !== undefined;
  const on = 'on' in plan ? inOurWords(plan.on, decided && theOperator(decided.pull.config)) : undefined;
  const shown = result && (namesBranch || namesReviewers) ? 'done' : result;
  return { ...where, step: plan.step, rule, reason, on, result: shown };
}

/** Whom a pull request waits for may be a reviewer's name, or a branch's. */
function inOurWords(on: string, operator: string | undefined): string {
  const ours: (string | undefined)[] = [operator, ...Object.values(ON)];
  return ours.includes(on) ? on : 'what agent-board explain names';
}

export function errorOf(
  { listed: { repository, number }, error }: { listed: Item; error?: string },
  withhold: boolean,
): PassError[] {
  if (error === undefined) return [];
  return [{ repository, number, message: withhold ? withoutGitHubsText(error) : error }];
}

/** What follows the status is GitHub's own text, which may name a check, a branch or a file. */
export function withoutGitHubsText(error: string): string {
  return error.replace(/(GitHub answered(?: \d+)?):.*/s, '$1');
}

export const INCOMPLETE = 'the pass is incomplete';

/** This error is about the pass, though it names the repository where the next one begins. */
export function isIncomplete({ message }: PassError): boolean {
  return message.startsWith(INCOMPLETE);
}

export function notFollowed({ repository, number, author }: ListedPullRequest, withhold: boolean): Decision {
  const reason = withhold ? 'its author is not followed' : leaveToAuthor(author).reason;
  return { repository, number, step: 'skip', rule: NOT_FOLLOWED, reason };
}

export function isOtherPeoples({ rule }: Decision): boolean {
  return rule === NOT_FOLLOWED;
}

/** Of the steps that were taken, so all are zero in a preview. */
export function stepCounts({
  decisions,
  errors,
}: PollReport): Record<'merged' | 'started' | 'needs-human' | 'errors', number> {
  const taken = decisions.filter(({ result }) => result !== undefined);
  return {
    merged: taken.filter(({ step }) => step === 'merge').length,
    started: taken.filter(({ step }) => AGENT_STEPS.includes(step)).length,
    'needs-human': taken.filter(({ step }) => step === 'needs-human').length,
    errors: errors.length,
  };
}

export function linesOf(report: PollReport): string[] {
  const others = report.decisions.filter(isOtherPeoples).length;
  const lines = [
    ...report.notes.filter(comesFirst),
    ...report.decisions.filter((decision) => !isOtherPeoples(decision)).map(decisionLine),
    ...(others > 0 ? [`skip: ${plural(others, 'open pull request')} by authors who are not followed`] : []),
    ...report.notes.filter((note) => !comesFirst(note)),
    ...(report.spend ? [`spend: ${spendInWords(report.spend)}`] : []),
  ];
  return [
    ...lines.map((line) => (report.apply ? line : `[dry-run] ${line}`)),
    `next-due=${report.next_due}`,
    `next-due-seconds=${report.next_due_seconds}`,
  ];
}

function comesFirst(note: string): boolean {
  return note.startsWith('envelope: ');
}

export function decisionLine({ head, step, reason, on, result, ...item }: Decision): string {
  const waitsFor = on && step === 'wait' ? ` (waits for ${on})` : '';
  return `${itemRef(item)}${head ? ` ${shortSha(head)}` : ''} ${step}: ${reason}${waitsFor}${result ? ` -> ${result}` : ''}`;
}

export function errorLine({ repository, number, message }: PassError): string {
  return `${number === undefined ? repository : itemRef({ repository, number })} error: ${message}`;
}
