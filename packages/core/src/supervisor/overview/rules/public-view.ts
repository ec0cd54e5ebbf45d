/** What of a report may be shown on a public issue: nothing of a private repository, not even its name. */
import type { CheckResult, HealthReport, Offender } from '../../../formats/health-report.js';
import type { Fleet, FleetItem } from '../../../model/fleet.js';
import { inScope, sameRepository, type Repository } from '../../../model/item.js';
import { known, unknown, type Known } from '../../../model/known.js';
import { webAddress } from '../../../text/markdown.js';
import { BY_AGENT } from '../../nudges/rules/incidents.js';
import type { Escalation } from './page.js';

/** A cause is free text, and often names the repository that could not be read. */
const CAUSE_WITHHELD = "the health job's summary says why";
const PRIVATE_LEFT_OUT = 'This page is public, so private repositories are left out.';

export interface PublicReaders {
  /** Those that were read, and found public. */
  publicRepositories: readonly Repository[];
  /** Where the pools' figures come from. */
  usageRepository: Repository | undefined;
}

/** The repositories whose visibility decides what is shown. */
export function repositoriesIn({ checks, fleet }: HealthReport): Repository[] {
  const items = fleet ? itemsOf(fleet) : [];
  const named = checks.flatMap(({ offenders, evidence }) => [
    ...offenders.flatMap(repositoriesOf),
    ...evidence.flatMap(linkedRepository),
  ]);
  return [...new Set([...items.map(({ repository }) => repository), ...named])];
}

function itemsOf({ pullRequests, questions, waitingIssues = [] }: Fleet): FleetItem[] {
  return [...pullRequests, ...questions, ...waitingIssues];
}

export function publicView({ checks, fleet }: HealthReport, audience: PublicReaders): HealthReport {
  const isPublic: IsPublic = (repository) =>
    audience.publicRepositories.some((other) => sameRepository(other, repository));
  const showPools = isPublic(audience.usageRepository);
  const hidesOffenders = checks.some(({ offenders }) => offenders.some((one) => !mayName(one, isPublic)));
  return {
    checks: checks.map((check) => publicCheck(check, isPublic)),
    ...(fleet && { fleet: publicFleet(fleet, isPublic, { showPools, hidesOffenders }) }),
  };
}

/** The page names an agent's nudge by its target. It finds every other incident in the report, which is filtered itself. */
export function repositoriesOfIncident({ check, key }: Escalation): Repository[] {
  return check === BY_AGENT ? [key.split(/[/#]/).slice(0, 2).join('/')] : [];
}

export function publicEscalations(escalated: readonly Escalation[], audience: PublicReaders): Escalation[] {
  return escalated.filter((incident) =>
    repositoriesOfIncident(incident).every((repository) => inScope(repository, audience.publicRepositories)),
  );
}

type IsPublic = (repository: Repository | undefined) => boolean;

function mayName(offender: Offender, isPublic: IsPublic): boolean {
  return !offender.isPrivate && repositoriesOf(offender).every(isPublic);
}

function publicCheck(check: CheckResult, isPublic: IsPublic): CheckResult {
  const offenders = check.offenders.filter((offender) => mayName(offender, isPublic));
  const hidden = check.offenders.filter((one) => !offenders.includes(one)).flatMap((one) => one.evidence);
  return {
    ...check,
    offenders,
    evidence: check.evidence.filter((one) => !hidden.includes(one) && linkedRepository(one).every(isPublic)),
    ...(check.unavailable && { unavailable: { ...check.unavailable, cause: CAUSE_WITHHELD } }),
  };
}

function publicFleet(
  fleet: Fleet,
  isPublic: IsPublic,
  { showPools, hidesOffenders }: { showPools: boolean; hidesOffenders: boolean },
): Fleet {
  const mayShow = (item: FleetItem): boolean => !item.isPrivate && isPublic(item.repository);
  const hidesItems = !itemsOf(fleet).every(mayShow);
  const gaps = [
    ...(hidesItems || hidesOffenders ? [PRIVATE_LEFT_OUT] : []),
    ...(fleet.gaps.length > 0 ? [`Part of it could not be read; ${CAUSE_WITHHELD}.`] : []),
  ];
  return {
    pullRequests: fleet.pullRequests.filter(mayShow),
    questions: fleet.questions.filter(mayShow),
    ...(fleet.waitingIssues && { waitingIssues: fleet.waitingIssues.filter(mayShow) }),
    gaps,
    ...(fleet.pools && showPools && { pools: shown(fleet.pools, (pools) => pools) }),
    // A runner's label is written in a workflow, which may be a private one.
    ...(fleet.runners && { runners: shown(fleet.runners, (runners) => ({ ...runners, labels: [] })) }),
  };
}

function shown<T>(read: Known<T>, part: (value: T) => T): Known<T> {
  return read.known ? known(part(read.value)) : unknown(CAUSE_WITHHELD);
}

function repositoriesOf({ repository, evidence, detail }: Offender): Repository[] {
  const referred = detail.match(/(?<![\w.-])[\w.-]+\/[\w.-]+(?=#\d)/g) ?? [];
  return [...(repository ? [repository] : []), ...evidence.flatMap(linkedRepository), ...referred];
}

function linkedRepository(evidence: string): Repository[] {
  return webAddress(evidence) ? [new URL(evidence).pathname.split('/').slice(1, 3).join('/')] : [];
}
