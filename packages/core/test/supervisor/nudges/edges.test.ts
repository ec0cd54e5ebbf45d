import { describe, expect, test } from 'vitest';
import type { CheckResult, HealthReport } from '../../../src/formats/health-report.js';
import { MAX_LEDGER_ENTRIES, type LedgerEntry } from '../../../src/formats/nudge-ledger.js';
import type { FleetPullRequest } from '../../../src/model/fleet.js';
import { known, unknown } from '../../../src/model/known.js';
import { HOUR, timestamp } from '../../../src/model/time.js';
import { NUDGE_ALLOWLIST, remedyFor } from '../../../src/supervisor/nudges/rules/allowlist.js';
import {
  whyTransient,
  type FleetFacts,
  type Incident,
} from '../../../src/supervisor/nudges/rules/incidents.js';
import { observe, escalationKeyOf, type Attempt } from '../../../src/supervisor/nudges/rules/observation.js';
import {
  changesAnything,
  emptyPlan,
  planNudges,
  withAttempt,
  withEscalations,
  withoutAttempt,
} from '../../../src/supervisor/nudges/rules/plan.js';
import { reconcileLedger, stillEscalated } from '../../../src/supervisor/nudges/rules/reconcile.js';
import {
  givenUpOn,
  NUDGE_FORM,
  nudgesIssue,
  openTargets,
} from '../../../src/supervisor/nudges/rules/request.js';
import { NOW, supervisorSetup } from '../../settings/builders.js';

const POLL = 'acme/ops/poll.yml';
const setup = supervisorSetup({
  probeWorkflow: 'probe.yml',
  loops: [
    { workflow: 'poll.yml', everyMinutes: 10 },
    { workflow: 'ci.yml', repository: 'acme/app', everyMinutes: 10 },
  ],
});

const stalled: Incident = {
  check: 'stalled',
  key: POLL,
  kind: 'restart_stalled_loop',
  target: POLL,
  diagnosis: 'silent',
  url: 'loop-url',
};
const flaky = { check: 'flaky', key: 'acme/app#1@a', kind: 'rerun_flaky_check', target: 'acme/app#1' };

function entry(changes: Partial<LedgerEntry> = {}): LedgerEntry {
  return {
    check: 'stalled',
    key: POLL,
    kind: stalled.kind,
    target: POLL,
    attempts: 1,
    nudgedAt: NOW - HOUR,
    escalated: false,
    ...changes,
  };
}

function check(id: string, changes: Partial<CheckResult> = {}): CheckResult {
  return { id, status: 'ok', evidence: [], suggestedAction: '', offenders: [], ...changes };
}

function scene(report: Partial<HealthReport>, flake?: Parameters<typeof known>[0] | 'unread'): FleetFacts {
  const flakes = new Map(
    flake === 'unread' ? [[flaky.key, unknown('502')]] : flake ? [[flaky.key, flake]] : [],
  ) as FleetFacts['flakes'];
  return { report: { checks: [], ...report }, readAt: NOW, flakes, underWay: new Set() };
}

function fleetWith(changes: Partial<FleetPullRequest> | undefined, gaps: string[] = []) {
  const other = { repository: 'acme/app', number: 2, head: 'a', state: 'failing', failedRuns: [5] };
  return {
    fleet: {
      pullRequests: changes ? [other, { ...other, number: 1, ...changes }] : [other],
      questions: [],
      gaps,
    } as HealthReport['fleet'],
  };
}

const standing = (one: LedgerEntry, seen: FleetFacts, incidents: Incident[] = []) =>
  reconcileLedger({ asOf: 0, entries: [one] }, seen, incidents)[0].standing;

describe('what became of a re-run', () => {
  test.each<[string, FleetFacts, string]>([
    ['the fleet was not read', scene({}), 'pending'],
    ['the pull request may be in a gap', scene(fleetWith(undefined, ['502'])), 'pending'],
    ['the pull request is gone', scene(fleetWith(undefined)), 'cleared'],
    ['it has a new head', scene(fleetWith({ head: 'b' })), 'cleared'],
    ['it flaked again', scene(fleetWith({}), known({ finished: true })), 'persists'],
    ['its failure is real now', scene(fleetWith({}), known(undefined)), 'cleared'],
    ['its failure could not be read', scene(fleetWith({}), 'unread'), 'pending'],
    ['its checks are running', scene(fleetWith({ failedRuns: [], state: 'checks-running' })), 'pending'],
    ['it passed', scene(fleetWith({ failedRuns: [], state: 'ready' })), 'cleared'],
  ])('%s', (_, seen, expected) => expect(standing(entry(flaky), seen)).toBe(expected));

  test('a flake waits only while its run has not ended', () => {
    const flakes = [
      known({ finished: false }),
      known({ finished: true }),
      known(undefined),
      'unread',
      undefined,
    ];
    expect(flakes.map((flake) => whyTransient(flaky, scene({}, flake)))).toEqual([
      'its run has not ended',
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("what became of the agent's nudge", () => {
  const watched = Object.entries({
    restart_stalled_loop: ['stalled', 'poll', 'scheduled'],
    poke_wedged_promotion: ['approved', 'unqueued', 'release'],
    rearm_credit_probe: ['broker'],
    flag_boot_sha_staleness: ['release'],
  }).flatMap(([kind, ids]) => ids.map((id) => [kind, id]));
  const byAgent = entry({ check: 'agent' });

  test.each(watched)('a %s is judged by %s, and not by other checks', (kind, id) => {
    const standings = [id, 'held'].map((one) =>
      standing({ ...byAgent, kind }, scene({ checks: [check(one)] })),
    );
    expect(standings).toEqual(['cleared', 'pending']);
  });

  test('it stands while one of its checks is blind, or an incident has its target', () => {
    const blind = check('poll', { unavailable: { since: NOW, cause: '502' } });
    expect(standing(byAgent, scene({ checks: [check('stalled'), blind] }))).toBe('pending');
    expect(
      standing(byAgent, scene({ checks: [check('stalled')] }), [{ ...stalled, target: 'other' }, stalled]),
    ).toBe('persists');
  });
});

test('an escalation stands until a later report shows it gone', () => {
  const told = entry({ escalated: true });
  const checks = [check('stalled')];
  expect(stillEscalated([told, entry()], { checks }, setup)).toEqual([told]);
  expect(stillEscalated([told], { checks, readAt: NOW }, setup)).toEqual([]);
});

describe('the ledger', () => {
  const other = entry({ key: 'other', attempts: 5 });
  const ledger = { asOf: 0, entries: [other, entry()] };

  test("an attempt counts for its own incidents, and leaves the others' alone", () => {
    const second = { ...stalled, key: 'second' };
    expect(withAttempt(ledger, [stalled, second], NOW).entries).toEqual([
      other,
      entry({ attempts: 2, nudgedAt: NOW }),
      entry({ key: 'second', nudgedAt: NOW }),
    ]);
    expect(withoutAttempt(ledger, [stalled, second]).entries).toEqual([other]);
  });

  test('an escalation marks only the attempt that was judged', () => {
    const escalated = (one: LedgerEntry) =>
      withEscalations(ledger, { ...emptyPlan(), escalations: [{ entry: one }] }).entries;
    expect(escalated(entry())).toEqual([other, entry({ escalated: true })]);
    expect(escalated(entry({ nudgedAt: 0 }))).toEqual(ledger.entries);
  });

  test('it changes with a nudge, a clearing or an escalation, and not with a wait', () => {
    const plans = [
      { nudges: [[stalled]], cleared: [entry()] },
      { cleared: [entry()], escalations: [{ entry: entry() }] },
      { pending: [entry()] },
    ];
    expect(plans.map((plan) => changesAnything({ ...emptyPlan(), ...plan } as never))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('a plan', () => {
  const offenders = [
    { key: POLL, detail: 'silent', evidence: [], repository: 'acme/ops', workflow: 'poll.yml' },
  ];
  const seen = scene({ checks: [check('stalled', { status: 'fail', offenders })] });
  const planFor = (entries: LedgerEntry[], asOf = NOW) =>
    planNudges({ seen, ledger: { asOf, entries }, allowance: 1 }, setup);

  test('from a report older than the ledger leaves each entry as it stands', () => {
    const told = entry({ key: 'other', escalated: true });
    expect(planFor([entry(), told], NOW + 1)).toEqual({
      ...emptyPlan(),
      pending: [entry()],
      escalated: [told],
    });
  });

  test("nudges an incident that only shares its key with another check's", () => {
    expect(planFor([entry({ check: 'broker' })]).nudges).toHaveLength(1);
  });

  test('puts off what a full ledger could not record', () => {
    const full = Array.from({ length: MAX_LEDGER_ENTRIES }, (_, index) => entry({ key: `other ${index}` }));
    expect(planFor(full)).toMatchObject({
      nudges: [],
      deferred: [{ incident: { key: POLL }, why: 'the ledger is full' }],
    });
  });
});

describe('the thread', () => {
  const NAME = `stalled ${POLL}`;

  test('a pass tells all that it did, saw and put off', () => {
    const plan = {
      ...emptyPlan(),
      cleared: [entry({ attempts: 2 }), entry({ check: 'agent', escalated: true })],
      escalations: [{ entry: entry(), incident: stalled }, { entry: entry({ attempts: 0 }) }],
      deferred: [{ incident: stalled, why: 'it may pass' }],
    };
    const attempts: Attempt[] = [
      { nudge: [stalled], outcome: 'made', url: 'run-url' },
      { nudge: [{ ...stalled, key: 'a' }, stalled], outcome: 'unsure' },
      { nudge: [{ ...stalled, check: 'agent' }], outcome: 'refused', cause: '403' },
      { nudge: [stalled], outcome: 'limited' },
    ];
    const checks = [check('poll', { status: 'fail' }), check('base', { status: 'warn' }), check('held')];
    const act = `restart_stalled_loop on ${POLL}`;

    expect(observe(plan, attempts, { checks }, NOW)).toEqual({
      ts: timestamp(NOW),
      snapshot: 'poll failing; base warning',
      assessment: '2 incidents escalated, 1 nudge made, 3 nudges failed, 2 incidents cleared',
      insights: [
        { text: `${NAME}: no longer seen, after 2 nudges` },
        { text: `the trouble with ${POLL}: no longer seen, after it was escalated` },
      ],
      nudges_taken: [
        { text: `${act} (stalled: silent): pending verify`, url: 'run-url' },
        {
          text: `${act} (stalled a: silent, and 1 more): it may not have reached GitHub; pending verify`,
          url: 'loop-url',
        },
        {
          text: `${act} (the agent's diagnosis: silent): it failed, and counts as a try (403)`,
          url: 'loop-url',
        },
        { text: `${act} (stalled: silent): it met a rate limit, and is tried again`, url: 'loop-url' },
      ],
      escalations: [
        {
          text: `${NAME}: still there after 1 nudge (restart_stalled_loop), and gets no more until it has cleared. Now: silent`,
          url: 'loop-url',
        },
        { text: `${NAME}: the settings allow no nudge for it` },
      ],
      deferred: [{ text: `${NAME}: it may pass`, url: 'loop-url' }],
      receipts: [escalationKeyOf(entry()), escalationKeyOf(entry())],
    });
  });

  test('it says so where every check passes, or there was no report', () => {
    const snapshots = [{ checks: [] }, undefined].map(
      (report) => observe({ ...emptyPlan(), cleared: [entry()] }, [], report, NOW)?.snapshot,
    );
    expect(snapshots).toEqual(['every check passes', 'this pass had no report']);
  });

  test('each attempt has its own short receipt', () => {
    expect(escalationKeyOf(entry())).toMatch(/^[\da-f]{12}$/);
    expect(escalationKeyOf(entry())).not.toBe(escalationKeyOf(entry({ nudgedAt: NOW })));
  });
});

describe("the agent's request", () => {
  const [example] = NUDGE_FORM.examples;
  const complaint = (fields: object) =>
    NUDGE_FORM.schema.safeParse({ ...example, ...fields }).error?.issues[0].message;
  const noTarget = 'is no workflow, repository or pull request';

  test('the form and each kind say what they do', () => {
    const texts = [
      NUDGE_FORM.description,
      NUDGE_FORM.conditions,
      ...Object.values(NUDGE_ALLOWLIST).map(({ meaning }) => meaning),
    ];
    expect(texts.filter((text) => !text.endsWith('.'))).toEqual([]);
  });

  test.each([
    [{}, undefined],
    [{ target: 'acme/app#12' }, undefined],
    [{ target: '@a' }, noTarget],
    [{ target: 'a@' }, noTarget],
    [{ diagnosis: 'a\nb' }, 'is more than one line'],
  ])('the complaint about %j', (fields, expected) => {
    expect(complaint(fields)).toBe(expected);
  });

  test('it is logged by its target, and bars a second one there', () => {
    expect(NUDGE_FORM).toMatchObject({
      action: 'nudge',
      notAfter: ['nudge'],
      dailyCap: { setting: 'nudges.dailyCap' },
    });
    expect(NUDGE_FORM.subject?.(example)).toEqual({ detail: `poke_wedged_promotion, ${POLL}` });
    expect(NUDGE_FORM.subject?.({ ...example, target: 'acme/app#1' })).toEqual({
      item: { repository: 'acme/app', number: 1 },
      detail: example.kind,
    });
  });

  test.each(['x acme/app#1', 'acme/app#1x', 'acme/app#0', 'eve/app#1'])(
    '%s is no pull request to re-run',
    (target) => {
      expect(remedyFor('rerun_flaky_check', target, setup)).toBeUndefined();
    },
  );

  test('a re-run has one spelling', () => {
    expect(remedyFor('rerun_flaky_check', 'Acme/App#123', setup)).toEqual({
      act: 'rerun',
      target: 'acme/app#123',
      pullRequest: { repository: 'Acme/App', number: 123 },
    });
  });

  test('the agent is offered only targets that no nudge has taken', () => {
    const taken = {
      ...emptyPlan(),
      pending: [entry()],
      escalations: [{ entry: entry({ target: 'acme/ops/probe.yml' }) }],
    };
    expect(openTargets(taken, setup)).toEqual({ restart_stalled_loop: ['acme/app/ci.yml'] });
  });

  test('a target is given up on once one of its incidents is spent', () => {
    const ledger = { asOf: 0, entries: [entry({ target: 'other', attempts: 0 }), entry()] };
    expect([POLL, 'other'].map((target) => givenUpOn(target, ledger, setup))).toEqual([true, false]);
  });

  test('there is no issue while the switch is off', () => {
    expect(
      nudgesIssue(supervisorSetup({ nudges: { issue: { repository: 'acme/ops', issue: 3 } } })),
    ).toBeUndefined();
  });
});
