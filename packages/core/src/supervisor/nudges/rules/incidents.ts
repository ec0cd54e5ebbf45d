/** Incidents, and their known remedies. Nothing is detected here: the health report is the only witness. */
import type { CheckResult, HealthReport, Offender } from '../../../formats/health-report.js';
import { ON_ITS_WAY, type FleetPullRequest } from '../../../model/fleet.js';
import { itemRef, shortSha, type Item } from '../../../model/item.js';
import type { Known } from '../../../model/known.js';
import { HOUR, timestamp, type Instant } from '../../../model/time.js';
import { workflowTarget, type NudgeKind, type NudgeSetup } from './allowlist.js';

/** In place of a check's id: a flaky run is the offender of no check, and the agent's nudge may answer none. */
export const FLAKY = 'flaky';
export const BY_AGENT = 'agent';

export interface IncidentId {
  check: string;
  key: string;
}

/** In place of an offender's key, for a check that fails because it cannot be read. */
export const UNAVAILABLE = 'unavailable';

export interface Trouble extends IncidentId {
  /** The cause, in one line, as the signal gives it. */
  diagnosis: string;
  url?: string;
}

/** Trouble with a known remedy. */
export interface Incident extends Trouble {
  kind: NudgeKind;
  target: string;
}

/** A head whose failures all look like infrastructure. */
export interface Flake {
  why: string;
  runs: number[];
  /** GitHub re-runs only a run that has ended. */
  finished: boolean;
}

/** What a pass knows of the fleet. */
export interface FleetFacts {
  report: HealthReport;
  /** When the report was read. */
  readAt: Instant;
  /** By `flakeKey`, for the failing heads that were looked into. Nothing, where the failure is real. */
  flakes: ReadonlyMap<string, Known<Flake | undefined>>;
  /** The targets whose nudged run had not ended when the report was read. */
  underWay: ReadonlySet<string>;
  /** The restarted loops whose schedule has not been seen to fire since they stalled. */
  unscheduled?: ReadonlySet<string>;
}

type KnownRemedy = (
  offender: Offender,
  settings: NudgeSetup,
) => Pick<Incident, 'kind' | 'target'> | undefined;

export const itsWorkflow = ({ repository = '', workflow = '' }: Offender): string =>
  workflowTarget(repository, workflow);

/** An offender with a `kind` waits under a rule of the poll, so another pass would change nothing. */
const pokeThePoll: KnownRemedy = ({ kind }, { config, supervisor }) =>
  kind !== undefined
    ? undefined
    : { kind: 'poke_wedged_promotion', target: workflowTarget(config.dispatchRepo, supervisor.pollWorkflow) };

const KNOWN_REMEDIES = new Map<string, KnownRemedy>([
  ['stalled', (offender) => ({ kind: 'restart_stalled_loop', target: itsWorkflow(offender) })],
  ['approved', pokeThePoll],
  ['unqueued', pokeThePoll],
  ['broker', (offender) => ({ kind: 'rearm_credit_probe', target: itsWorkflow(offender) })],
  [
    'release',
    (offender) =>
      offender.kind === 'stale-pin'
        ? { kind: 'flag_boot_sha_staleness', target: offender.repository ?? '' }
        : { kind: 'poke_wedged_promotion', target: itsWorkflow(offender) },
  ],
]);

export function deriveIncidents(
  { report, flakes }: Pick<FleetFacts, 'report' | 'flakes'>,
  settings: NudgeSetup,
): Incident[] {
  const offences = report.checks.flatMap(({ id: check, offenders }) =>
    offenders.flatMap((offender): Incident[] => {
      const remedy = KNOWN_REMEDIES.get(check)?.(offender, settings);
      const { key, detail: diagnosis, evidence } = offender;
      return remedy ? [{ check, key, ...remedy, diagnosis, url: evidence[0] }] : [];
    }),
  );
  const flaky = (report.fleet?.pullRequests ?? []).flatMap((pr) => {
    const flake = flakes.get(flakeKey(pr));
    return flake?.known && flake.value ? [flakyIncident(pr, flake.value.why)] : [];
  });
  return [...offences, ...flaky];
}

/** Everything else that makes a check fail. What a person has been called about already is left out. */
export function troublesWithoutRemedy(seen: FleetFacts, settings: NudgeSetup): Trouble[] {
  const failing = seen.report.checks.filter(({ status }) => status === 'fail');
  const offences = failing.flatMap(({ id: check, offenders }) =>
    offenders
      .filter((offender) => !offender.isMild && !offender.isTold)
      .filter((offender) => !KNOWN_REMEDIES.get(check)?.(offender, settings))
      .map((offender) => ({
        check,
        key: offender.key,
        diagnosis: diagnosisOf(offender),
        url: offender.evidence[0],
      })),
  );
  // A cause can quote GitHub, or name what the thread's readers may not see.
  const blind = failing.flatMap((check) => {
    if (!check.unavailable || !failsBlind(check, seen, settings)) return [];
    const diagnosis = `unread since ${timestamp(check.unavailable.since)}; the health job's summary says why`;
    return { check: check.id, key: UNAVAILABLE, diagnosis };
  });
  return [...offences, ...blind];
}

/** It names the item that the detail speaks of, where the key does not. */
function diagnosisOf({ key, detail, repository, number }: Offender): string {
  const item = repository && number ? itemRef({ repository, number }) : key;
  return item === key ? detail : `${item}: ${detail}`;
}

export function offenderOf({ check, key }: IncidentId, { report }: FleetFacts): Offender | undefined {
  return report.checks.find(({ id }) => id === check)?.offenders.find((one) => sameName(one.key, key));
}

export function failsBlind(
  { unavailable }: CheckResult,
  { readAt }: FleetFacts,
  { supervisor }: NudgeSetup,
): boolean {
  return unavailable !== undefined && readAt - unavailable.since >= supervisor.unavailableFailHours * HOUR;
}

export function flakyIncident(
  pr: Pick<FleetPullRequest, keyof Item | 'head' | 'url'>,
  diagnosis: string,
): Incident {
  return {
    check: FLAKY,
    key: flakeKey(pr),
    kind: 'rerun_flaky_check',
    target: itemRef(pr),
    diagnosis,
    url: pr.url,
  };
}

/** A new head is a new incident. */
export function flakeKey(pr: Item & { head: string }): string {
  return `${itemRef(pr)}@${shortSha(pr.head)}`;
}

export function sameIncident(a: IncidentId, b: IncidentId): boolean {
  return a.check === b.check && sameName(a.key, b.key);
}

/** Keys and targets hold repositories' names, whose letter case GitHub ignores. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Why this trouble may pass by itself, if it may. Such trouble waits, and costs no nudge. */
export function whyTransient(incident: IncidentId, seen: FleetFacts): string | undefined {
  const { check, key } = incident;
  const { report, flakes } = seen;
  if (check === FLAKY) {
    const flake = flakes.get(key);
    return flake?.known && flake.value?.finished === false ? 'its run has not ended' : undefined;
  }
  // The check has found what it waits for, and that this has lasted.
  if (offenderOf(incident, seen)?.kind) return undefined;
  const pullRequest = report.fleet?.pullRequests.find((pr) => sameName(itemRef(pr), key));
  if (pullRequest?.state === 'ready' && check === 'queue') return 'the poll is about to queue it again';
  return pullRequest && ON_ITS_WAY[pullRequest.state];
}
