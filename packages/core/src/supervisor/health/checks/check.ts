/** What a check is, and the few words that all of them use. */
import type { Offender } from '../../../formats/health-report.js';
import { itemRef, type Item, type Repository } from '../../../model/item.js';
import { isOperator } from '../../../model/operators.js';
import { NO_RULES, type ListedPullRequest } from '../../../model/pull-request.js';
import { isFinished, type Run } from '../../../model/run.js';
import { duration, HOUR, type Instant } from '../../../model/time.js';
import { authorshipOf, getsRounds } from '../../../pulls/authorship.js';
import { judgeChecks, type CheckReport } from '../../../pulls/checks.js';
import type { Settings, SupervisorSettings } from '../../../settings/settings.js';
import type { HealthFacts } from './facts.js';

/** The settings and the moment that a pass judges by. */
export interface View extends SupervisorSettings {
  now: Instant;
  serverUrl: string;
  /** Whose readers will read the report. */
  reportedIn: Repository;
}

export type HealthFinding = Offender;

export interface HealthCheck<Read extends keyof HealthFacts = keyof HealthFacts> {
  /** For the manual: what makes an offender. */
  finds: string;
  /** What to do about an offender. */
  hint: string;
  /** Its status with an offender, unless `checks` says otherwise. */
  severity: 'warn' | 'fail';
  /** The worst that lasting unavailability makes it, where that is not `severity`. */
  severityWhenBlind?: 'fail';
  /** Its evidence is never cut short. */
  listsAll?: true;
  /** The settings without which it is not configured, and reads nothing. */
  needs?: { settings: string; areIn: (settings: SupervisorSettings) => unknown };
  reads: readonly Read[];
  /** Why facts that were read whole still say nothing, if they do not. */
  blind?(facts: Pick<HealthFacts, Read>, view: View): string | undefined;
  judge(facts: Pick<HealthFacts, Read>, view: View): HealthFinding[];
}

/** Lets the compiler hold a check to the facts that it says it reads. */
export function healthCheck<Read extends keyof HealthFacts = never>(
  check: HealthCheck<Read>,
): HealthCheck<Read> {
  return check;
}

export function isOlderThan(hours: number, at: Instant, { now }: View): boolean {
  return now - at > hours * HOUR;
}

export function ago(at: Instant, { now }: View): string {
  return `${duration(now - at)} ago`;
}

export function lookbackStart({ now, supervisor }: View): Instant {
  return now - supervisor.eventLookbackHours * HOUR;
}

/** A cancelled or skipped run says nothing of its workflow's health. */
export function hasEnded(run: Run): boolean {
  return isFinished(run) && run.conclusion !== 'cancelled' && run.conclusion !== 'skipped';
}

export function workflowOf({ path }: Run): string {
  return path.replace(/@.*$/, '').replace(/^.*\//, '');
}

export function workflowUrl(repository: Repository, workflow: string, { serverUrl }: View): string {
  return `${serverUrl}/${repository}/actions/workflows/${encodeURIComponent(workflow)}`;
}

export function itemOffender(item: Item & { url: string; head?: string }, detail: string): Offender {
  const { repository, number, head, url } = item;
  return { key: itemRef(item), detail, evidence: [url], repository, number, head };
}

export function runOffender(run: Run, detail: string): Offender {
  const { repository, id, url } = run;
  return {
    key: `${repository}/runs/${id}`,
    detail,
    evidence: [url],
    repository,
    workflow: workflowOf(run),
    run: id,
  };
}

/** Where the trouble is the workflow's, whichever run shows it. */
export function workflowOffender(run: Run, detail: string): Offender {
  return { ...runOffender(run, detail), key: `${run.repository}/${workflowOf(run)}` };
}

/** One of `agents`', or the bot's. Where the bot is the operator, what gets no rounds was made by hand. */
export function isAgents(pr: ListedPullRequest, settings: Settings): boolean {
  const { config } = settings.for(pr.repository);
  const authorship = authorshipOf(pr, config);
  if (authorship?.kind === 'bot') return !isOperator(config.bot, config);
  return authorship !== undefined && getsRounds(authorship);
}

/** A head's checks as the poll sees them, short of its base's rules, which would cost two requests a repository. */
export function checksOn(head: Parameters<typeof judgeChecks>[0], view: View): CheckReport {
  return judgeChecks(head, NO_RULES, view.for(head.repository));
}
