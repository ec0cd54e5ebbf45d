import { describe, expect, test } from 'vitest';
import type { CheckResult, Offender } from '../../../src/formats/health-report.js';
import { MAX_LEDGER_ENTRIES, writeLedger, type LedgerEntry } from '../../../src/formats/nudge-ledger.js';
import { writeObservation } from '../../../src/formats/observation.js';
import type { PullRequestState } from '../../../src/model/fleet.js';
import { HOUR, MINUTE } from '../../../src/model/time.js';
import { remedyFor } from '../../../src/supervisor/nudges/rules/allowlist.js';
import { deriveIncidents, type FleetFacts } from '../../../src/supervisor/nudges/rules/incidents.js';
import { observe } from '../../../src/supervisor/nudges/rules/observation.js';
import {
  emptyPlan,
  nudgedChecks,
  planNudges,
  withAttempt,
  withEscalations,
  withoutAttempt,
  withoutCleared,
  type NudgePlan,
} from '../../../src/supervisor/nudges/rules/plan.js';
import { NOW, supervisorSetup } from '../../settings/builders.js';

const POLL = 'acme/ops/poll.yml';
const SILENT: Offender = {
  key: POLL,
  detail: 'silent',
  evidence: [],
  repository: 'acme/ops',
  workflow: 'poll.yml',
};
const BLIND = { unavailable: { since: NOW, cause: '502' } };

const setupWith = (giveUpAfter = 1, config = {}) =>
  supervisorSetup(
    { loops: [{ workflow: 'poll.yml', everyMinutes: 10 }], nudges: { giveUpAfter } },
    { config },
  );
const approvedHead = (number: number): Offender => ({
  key: `acme/app#${number}`,
  detail: 'approved',
  evidence: [],
});

function check(id: string, offenders: Offender[], rest: Partial<CheckResult> = {}): CheckResult {
  return {
    id,
    status: offenders.length > 0 ? 'fail' : 'ok',
    evidence: [],
    suggestedAction: '',
    offenders,
    ...rest,
  };
}

function scene(checks: CheckResult[], rest: Partial<FleetFacts> = {}, state?: PullRequestState): FleetFacts {
  const facts = { url: '', title: '', isPrivate: false, createdAt: 0, head: 'a', failedRuns: [] };
  const pullRequests = state ? [{ repository: 'acme/app', number: 1, state, ...facts }] : [];
  const report = { checks, fleet: { pullRequests, questions: [], gaps: [] } };
  return { report, readAt: NOW, flakes: new Map(), underWay: new Set(), ...rest };
}

function nudged(rest: Partial<LedgerEntry> = {}): LedgerEntry {
  const entry = { check: 'stalled', key: POLL, kind: 'restart_stalled_loop', target: POLL };
  return { ...entry, attempts: 1, nudgedAt: NOW - 15 * MINUTE, escalated: false, ...rest };
}

function planFor(
  seen: FleetFacts,
  entries: LedgerEntry[] = [],
  { giveUpAfter = 1, allowance = 10, asOf = 0 } = {},
) {
  return planNudges({ seen, ledger: { asOf, entries }, allowance }, setupWith(giveUpAfter));
}

/** The lists of a plan that hold anything. */
const filled = (plan: NudgePlan): string[] =>
  Object.entries(plan).flatMap(([name, list]) => (list.length > 0 ? name : []));

describe('classify before acting', () => {
  test.each([
    ['queued', 'deferred'],
    ['checks-running', 'deferred'],
    ['round-running', 'deferred'],
    ['ready', 'nudges'],
  ] as const)('an approved head that is %s goes to %s', (state, list) => {
    expect(filled(planFor(scene([check('approved', [approvedHead(1)])], {}, state)))).toEqual([list]);
  });

  test('a check that could not be read is no incident, but an offender that it did see is', () => {
    expect(filled(planFor(scene([check('stalled', [], BLIND)])))).toEqual([]);
    expect(filled(planFor(scene([check('stalled', [SILENT], BLIND)])))).toEqual(['nudges']);
  });
});

describe('do only what is reversible', () => {
  test('an incident whose remedy the settings do not allow is escalated, once', () => {
    const seen = scene([check('stalled', [{ ...SILENT, workflow: 'deploy.yml' }])]);
    const plan = planFor(seen);
    expect(filled(plan)).toEqual(['escalations']);
    expect(filled(planFor(seen, withEscalations({ asOf: 0, entries: [] }, plan).entries))).toEqual([
      'escalated',
    ]);
  });

  test.each([
    ['restart_stalled_loop', 'ACME/ops/poll.yml', {}, POLL],
    ['restart_stalled_loop', 'acme/app/poll.yml', {}, undefined],
    ['flag_boot_sha_staleness', 'acme/ops', {}, undefined],
    ['rerun_flaky_check', 'acme/app#1', {}, 'acme/app#1'],
    ['rerun_flaky_check', 'acme/other#1', {}, undefined],
    ['rerun_flaky_check', 'acme/app#1', { rerunFlaky: 1 }, undefined],
  ] as const)('%s on %s with %j has the target %s', (kind, target, config, expected) => {
    expect(remedyFor(kind, target, setupWith(1, config))?.target).toBe(expected);
  });
});

test('give the root cause: a nudge carries the diagnosis of its signal, and one with none is dropped', () => {
  expect(planFor(scene([check('stalled', [SILENT])])).nudges).toMatchObject([[{ diagnosis: 'silent' }]]);
  expect(filled(planFor(scene([check('stalled', [{ ...SILENT, detail: ' ' }])])))).toEqual([]);
});

describe('bound the retries', () => {
  const stillStalled = scene([check('stalled', [SILENT])]);

  test.each([
    [1, 1, 'escalations'],
    [1, 2, 'nudges'],
    [2, 2, 'escalations'],
  ])('after %d of %d nudges comes: %s', (attempts, giveUpAfter, list) => {
    expect(filled(planFor(stillStalled, [nudged({ attempts })], { giveUpAfter }))).toEqual([list]);
  });

  test('an escalated incident gets nothing more, even under a wider window', () => {
    expect(filled(planFor(stillStalled, [nudged({ escalated: true })], { giveUpAfter: 5 }))).toEqual([
      'escalated',
    ]);
  });

  test('one act serves many incidents for one of the cap, and the ledger stays within a comment', () => {
    const heads = Array.from({ length: 400 }, (_, index) => approvedHead(index + 1));
    const plan = planFor(scene([check('approved', heads)]), [], { allowance: 1 });
    expect([plan.nudges.length, plan.nudges[0]?.length, plan.deferred.length]).toEqual([
      1,
      MAX_LEDGER_ENTRIES,
      250,
    ]);
    expect(writeLedger(withAttempt({ asOf: 0, entries: [] }, plan.nudges[0]!, NOW), '').length).toBeLessThan(
      65_536,
    );
  });

  test('a try can be taken back without forgetting the one before', () => {
    const [nudge] = planFor(stillStalled).nudges;
    const twice = withAttempt({ asOf: 0, entries: [nudged()] }, nudge!, NOW);
    expect(withoutAttempt(twice, nudge!).entries).toMatchObject([{ attempts: 1 }]);
  });
});

test('check the counter-metric: a nudge that is at work is given an hour, and then counts as no help', () => {
  const atWork = scene([check('stalled', [SILENT])], { underWay: new Set([POLL]) });
  expect(filled(planFor(atWork, [nudged({ nudgedAt: NOW - HOUR + 1 })]))).toEqual(['pending']);
  expect(filled(planFor(atWork, [nudged({ nudgedAt: NOW - HOUR })]))).toEqual(['escalations']);
});

describe('keep the thread honest', () => {
  const [nudge] = planFor(scene([check('stalled', [SILENT])])).nudges;

  test('a nudge reads as pending, never as a repair, and mentions nobody', () => {
    const observation = observe(emptyPlan(), [{ nudge: nudge!, outcome: 'made' }], undefined, NOW)!;
    expect(observation).toMatchObject({ assessment: '1 nudge made', insights: [] });
    expect(observation.nudges_taken).toEqual([
      { text: `restart_stalled_loop on ${POLL} (stalled: silent): pending verify` },
    ]);
    expect(writeObservation(observation, ['operator'], '')).not.toContain('@');
  });

  test('waiting is no news', () => {
    const waiting = {
      ...emptyPlan(),
      pending: [nudged()],
      deferred: [{ incident: nudge![0], why: 'the cap' }],
    };
    expect(observe(waiting, [], undefined, NOW)).toBeUndefined();
  });
});

test('use what is known first: each signature has its remedy, and other trouble has none', () => {
  const checks = [
    ...['stalled', 'broker', 'held', 'poll', 'constructor'].map((id) => check(id, [SILENT])),
    check('unqueued', [approvedHead(1), { ...approvedHead(2), kind: 'not-followed' }]),
    check(
      'release',
      ['stale-pin', 'overdue'].map((kind) => ({ ...SILENT, kind })),
    ),
  ];
  expect(deriveIncidents(scene(checks), setupWith()).map(({ check, kind }) => `${check} ${kind}`)).toEqual([
    'stalled restart_stalled_loop',
    'broker rearm_credit_probe',
    'unqueued poke_wedged_promotion',
    'release flag_boot_sha_staleness',
    'release poke_wedged_promotion',
  ]);
});

describe('verify, and re-arm', () => {
  test.each<[string, CheckResult[], string]>([
    ['is read whole and gone', [check('stalled', [])], 'cleared'],
    ['could not be read', [check('stalled', [], BLIND)], 'pending'],
    ['was switched off', [check('stalled', [], { skipped: true })], 'pending'],
    ['is not in the report', [], 'pending'],
    ['fails and names no offender', [check('stalled', [], { status: 'fail' })], 'pending'],
  ])('a nudge whose condition %s is %j', (_how, checks, list) => {
    expect(filled(planFor(scene(checks), [nudged()]))).toEqual([list]);
  });

  test('a report that is no later than the nudge, or older than the ledger, decides nothing', () => {
    expect(filled(planFor(scene([check('stalled', [])]), [nudged({ nudgedAt: NOW })]))).toEqual(['pending']);
    expect(filled(planFor(scene([check('stalled', [SILENT])]), [], { asOf: NOW + 1 }))).toEqual([]);
  });

  test("the agent's nudge stands while any check shows trouble with its target", () => {
    const entries = [nudged({ check: 'agent' })];
    expect(filled(planFor(scene([check('scheduled', [SILENT])]), entries))).toEqual(['escalations']);
    expect(filled(planFor(scene([check('scheduled', [], BLIND)]), entries))).toEqual(['pending']);
    expect(filled(planFor(scene([check('scheduled', [])]), entries))).toEqual(['cleared']);
  });

  test("clearing forgets the attempt that was judged, and not another pass's newer one", () => {
    const plan = planFor(scene([check('stalled', [])]), [nudged()]);
    expect(withoutCleared({ asOf: 0, entries: [nudged()] }, plan).entries).toEqual([]);
    expect(withoutCleared({ asOf: 0, entries: [nudged({ nudgedAt: NOW })] }, plan).entries).toHaveLength(1);
  });
});

test.each<[string, CheckResult, string[]]>([
  ['every offender is nudged', check('approved', [approvedHead(1)]), ['approved']],
  [
    'one has no remedy',
    check('approved', [approvedHead(1), { ...approvedHead(2), kind: 'not-followed' }]),
    [],
  ],
  ['it has just become unavailable', check('approved', [approvedHead(1)], BLIND), ['approved']],
  [
    'it fails for being blind too',
    check('approved', [approvedHead(1)], { unavailable: { since: NOW - HOUR, cause: '' } }),
    [],
  ],
])('where %s, the agent is spared: %#', (_where, result, spared) => {
  const seen = scene([result]);
  expect(nudgedChecks(planFor(seen), seen, setupWith())).toEqual(spared);
});
