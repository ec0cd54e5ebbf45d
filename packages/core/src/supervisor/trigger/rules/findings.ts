/** What the agent is shown of the health report: the checks that fail, and the questions that are open. */
import type { CheckResult, HealthReport, Offender } from '../../../formats/health-report.js';
import type { Fleet } from '../../../model/fleet.js';
import { itemRef } from '../../../model/item.js';
import { timestamp } from '../../../model/time.js';
import { quote } from '../../../text/quote.js';
import { sameIncident, type IncidentId } from '../../nudges/rules/incidents.js';

const MAX_REASON_CHARACTERS = 500;
const MAX_QUESTIONS = 15;
/** The offenders grow with the fleet, and the task must still have room for a profile. */
const MAX_CHECKS_BYTES = 12 * 1024;

export interface FindingFacts {
  report: HealthReport;
  /** The offenders that the agent has not been shown, where that is known. */
  unseen?: readonly IncidentId[];
  /** The incidents that the operator has been told of, or will be in this pass. */
  escalated?: readonly IncidentId[];
}

/** As JSON. Each check has up to `most` offenders: fewer, where they would not fit. */
export function writeFailingChecks(facts: FindingFacts, most: number): string {
  const failing = facts.report.checks.filter(({ status }) => status === 'fail');
  const json = oneALine(failing.map((check) => checkEntry(check, facts, most)));
  const fits = Buffer.byteLength(json) <= MAX_CHECKS_BYTES;
  return fits || most <= 1 ? json : writeFailingChecks(facts, Math.floor(most * 0.75));
}

function checkEntry(check: CheckResult, { unseen = [], escalated = [] }: FindingFacts, most: number): object {
  const { id, status, evidence, unavailable } = check;
  const isIn = (incidents: readonly IncidentId[], { key }: Offender): boolean =>
    incidents.some((incident) => sameIncident(incident, { check: id, key }));
  const offenders = check.offenders
    .filter(({ isMild }) => !isMild)
    .map((offender) => ({
      ...offenderFacts(offender),
      new: isIn(unseen, offender) || undefined,
      operatorKnows: (offender.isTold ?? isIn(escalated, offender)) || undefined,
    }))
    .toSorted((a, b) => Number(!a.new) - Number(!b.new));
  return {
    id,
    status,
    unavailable_since: unavailable && timestamp(unavailable.since),
    cause: unavailable?.cause,
    // A report from before offenders were listed has only their links.
    ...(offenders.length > 0
      ? { offenders: offenders.slice(0, most) }
      : { evidence: evidence.slice(0, most) }),
    more: offenders.length > most ? offenders.length - most : undefined,
  };
}

function offenderFacts(offender: Offender): object {
  const { key, repository, number, head, workflow, run, kind, detail, poll, evidence, isPrivate } = offender;
  const reason = poll?.reason && quote('evidence', poll.reason, { max: MAX_REASON_CHARACTERS });
  return {
    key,
    repository,
    item: number,
    head,
    workflow,
    run,
    kind,
    detail,
    poll: poll && { rule: poll.rule, reason },
    evidence,
    private: isPrivate === true || undefined,
  };
}

/** As JSON, newest first. A title is left out where the report may not show it. */
export function writeOpenQuestions({ questions }: Fleet): string {
  const newest = questions.toSorted((a, b) => b.createdAt - a.createdAt).slice(0, MAX_QUESTIONS);
  const more = questions.length - newest.length;
  return oneALine([
    ...newest.map((question) => ({
      issue: itemRef(question),
      asked: timestamp(question.createdAt),
      title: question.title === null ? undefined : quote('issue', question.title),
      private: question.isPrivate || undefined,
    })),
    ...(more > 0 ? [{ more }] : []),
  ]);
}

function oneALine(entries: readonly object[]): string {
  return `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`;
}
