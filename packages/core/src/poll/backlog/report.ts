/** What the report and the page say of each issue. */
import { stopReasonIn } from '../../formats/marker.js';
import type { Decision } from '../../model/decision.js';
import type { Entry } from '../../model/entry.js';
import type { Repository } from '../../model/item.js';
import { operatorNames } from '../../model/operators.js';
import type { Instant } from '../../model/time.js';
import { UNBLOCK, type Place } from '../../pulls/place.js';
import { ON } from '../../pulls/plan.js';
import type { Row } from '../../pulls/rules/table.js';
import type { Settings } from '../../settings/settings.js';
import { plural } from '../../text/line.js';
import { errorOf, INCOMPLETE } from '../report.js';
import { rowNamed, withheldReason } from '../rules.js';
import type { PollPass } from '../source.js';
import type { IssueOutcome } from './outcome.js';
import { pollBacklog } from './pass.js';
import { isPause, isStart } from './rules/candidate.js';
import { ADMITTED, ANSWER, ISSUE_RULES } from './rules/table.js';

export async function followBacklog(pass: PollPass, repositories: readonly Repository[]): Promise<void> {
  const { report, audience, settings, clock } = pass;
  const { outcomes, errors } = await pollBacklog(pass, repositories);
  report.errors.push(...errors);
  for (const [rank, outcome] of outcomes.entries()) {
    const { issue } = outcome.facts;
    const withhold = !(await audience.maySee(issue));
    report.decisions.push(issueDecisionOf(outcome, withhold));
    report.errors.push(...errorOf({ listed: issue, error: outcome.error }, withhold));
    report.entries.push(...issueEntryOf(outcome, rank, settings, clock.now()));
    report.active ||=
      !isPause(outcome.plan) || ['implementing', 'planning', 'claimed', 'max-writes'].includes(outcome.rule);
  }
  const left = outcomes.filter(({ leftOver }) => leftOver);
  if (left[0]?.leftOver) {
    const message = `${INCOMPLETE}, as ${left[0].leftOver}: the backlog has ${plural(left.length, 'issue')} left`;
    report.errors.push({ repository: left[0].facts.issue.repository, message });
  }
}

/** Some names are also a pull request's rule, in words that are about pull requests. */
export function issueRowNamed(name: string): Row<unknown> | undefined {
  return [...ISSUE_RULES, ADMITTED].find((row) => row.name === name) ?? rowNamed(name);
}

/** With `withhold`, nothing that a private issue's people wrote gets out: only its address and our own words. */
export function issueDecisionOf(
  { facts: { issue }, rule, plan, result }: IssueOutcome,
  withhold: boolean,
): Decision {
  return {
    repository: issue.repository,
    number: issue.number,
    title: withhold ? undefined : issue.title,
    step: plan.step,
    rule,
    reason: withhold ? withheldReason(rule, plan.reason) : plan.reason,
    on: isPause(plan) ? plan.on : undefined,
    result,
  };
}

/** An issue that leaves the backlog has none. */
function issueEntryOf(outcome: IssueOutcome, rank: number, settings: Settings, now: Instant): Entry[] {
  const { facts, candidate, rule, plan, result, error, leftOver } = outcome;
  const { repository, number, isPrivate, title, createdAt } = facts.issue;
  const isClosed = plan.step === 'close' && result !== undefined;
  if (rule === 'withdrawn' || isClosed) return [];

  const entry = {
    repository,
    number,
    kind: 'issue' as const,
    isPrivate,
    title,
    rule,
    detail: plan.reason,
    since: createdAt,
  };
  if (leftOver ?? (error && !result)) return [{ ...entry, section: 'waiting', isUnread: true }];
  const place = placeOf(outcome);
  const current = candidate?.trail.markers.at(-1);
  if (place === 'running') {
    if (isStart(plan)) return [{ ...entry, section: place, url: result, since: now, byStep: true }];
    return [
      { ...entry, section: place, url: facts.run?.url, since: current?.comment.createdAt ?? createdAt },
    ];
  }
  if (typeof place === 'string')
    return [{ ...entry, section: place, rank: place === 'up-next' ? rank : undefined }];

  const admission = facts.vetted?.standing.admission;
  const operators = operatorNames(settings.for(repository).config);
  const asked = { ...entry, section: 'needs-you' as const, todo: place.todo };
  if (outcome.posted) {
    const { id, url, marker } = outcome.posted;
    return [
      { ...asked, whom: marker.called ?? operators, url, since: now, occasion: String(id), byStep: true },
    ];
  }
  if (rule === 'held' && current?.marker.stopped) {
    const { comment, marker } = current;
    const stop = {
      detail: stopReasonIn(comment),
      url: comment.url,
      since: comment.createdAt,
      occasion: String(comment.id),
    };
    return [{ ...asked, ...stop, whom: marker.called ?? operators }];
  }
  const whom = place.whom === 'owner' && admission ? [admission.by] : operators;
  return [{ ...asked, whom, occasion: admission?.key }];
}

/** Whether the page lists it under *Needs you*. */
export function asksPerson(outcome: IssueOutcome): boolean {
  return typeof placeOf(outcome) !== 'string';
}

function placeOf({ candidate, rule, plan, result }: IssueOutcome): Place {
  if (isStart(plan)) return result ? 'running' : 'up-next';
  if (plan.step === 'needs-human') return plan.about === 'question' ? ANSWER : UNBLOCK;
  if (rule === 'held' && candidate?.trail.state.about === 'question') return ANSWER;
  if (isPause(plan) && plan.on === ON.github) return 'waiting';
  const place = issueRowNamed(rule)?.place;
  return place === undefined || typeof place === 'function' ? 'up-next' : place;
}
