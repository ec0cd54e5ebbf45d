import { describe, expect, test } from 'vitest';
import type { Marker } from '../../../src/formats/marker.js';
import { known, unknown } from '../../../src/model/known.js';
import type { Run } from '../../../src/model/run.js';
import { HOUR, MINUTE, SECOND } from '../../../src/model/time.js';
import type { RoundPlan } from '../../../src/pulls/plan.js';
import { NOW } from '../../settings/builders.js';
import { headRun, OPERATOR, review, run } from '../builders.js';
import {
  BY_MENTION,
  claim,
  FIRST_FIX,
  marked,
  marker,
  MERGE_ONLY,
  MERGES,
  NO_ROUNDS,
  planOf,
  RED,
  said,
  type Example,
  type Story,
} from './builders.js';

const tells = (_: string, scene: Example, expected: string) => expect(said(scene)).toBe(expected);

const CONFLICTS = { mergeable: 'CONFLICTING' } as const;
const RUNNING = { status: 'in_progress', conclusion: null };
const FAILED = { conclusion: 'failure' };

/** Fix round 1, started for this head two hours ago, and its run. */
function round(fields: Partial<Marker>, itsRun: Partial<Run> | null): Example {
  return {
    ...marked({ rounds: 1, sha: 'head', at: NOW - 2 * HOUR, run: 50, ...fields }),
    facts: { roundRuns: { 1: itsRun && run(itsRun) } },
  };
}

describe('which round a failure earns', () => {
  const rebasing = { ...CONFLICTS, config: { rebaseRounds: 1 } };
  const diagnostic = { ...RED, config: { diagnosticPool: 'deep' } };
  const conflict = 'conflict: fix: it conflicts with main';

  test.each<Story>([
    ['a failed check', RED, FIRST_FIX],
    [
      'a request for changes',
      { reviews: [review(OPERATOR, 'CHANGES_REQUESTED')] },
      'changes-requested: fix: operator requested changes',
    ],
    ['a conflict', CONFLICTS, conflict],
    [
      'a placeholder',
      { commitSubjects: ['Start', 'Agent run 4'] },
      'placeholder-commit: fix: a commit has a placeholder for its message',
    ],
    [
      "none, for a merge author's",
      { ...RED, ...MERGE_ONLY },
      'left-to-author: skip on its author: check ci failed',
    ],
    [
      "none, for the bot's plain branch",
      { ...RED, ...NO_ROUNDS },
      'left-to-author: skip on its author: check ci failed',
    ],
    ['a rebase', rebasing, 'rebase: rebase: it is approved, but it conflicts with main'],
    ['no rebase past its cap', { ...rebasing, ...marked({ rebased: 1 }) }, conflict],
    ['no rebase unapproved', { ...rebasing, reviews: [] }, conflict],
    ['no rebase with another failure', { ...rebasing, ...RED }, `${FIRST_FIX}; it conflicts with main`],
    ['no rebase with no conflict', { ...RED, config: rebasing.config }, FIRST_FIX],
    [
      'none after two',
      { ...RED, ...marked({ rounds: 2 }) },
      'rounds-used: needs-human: check ci failed, and its 2 fix rounds are used',
    ],
    [
      'none after the diagnostic round',
      { ...diagnostic, ...marked({ rounds: 3 }) },
      'rounds-used: needs-human: check ci failed, and its 2 fix rounds and the diagnostic round are used',
    ],
    ['used rounds do not keep a green head', marked({ rounds: 2 }), MERGES],
  ])('%s', tells);

  test.each<[Example, string, object, object]>([
    [
      { ...RED, ...marked({ rounds: 1, rebased: 1 }) },
      'fix round 2',
      { kind: 'fix', round: 2, diagnostic: false, toil: false, conflict: false },
      { rounds: 2, rebased: 1 },
    ],
    [
      CONFLICTS,
      'fix round 1',
      { kind: 'fix', round: 1, diagnostic: false, toil: true, conflict: true },
      { rounds: 1 },
    ],
    [
      { ...diagnostic, ...marked({ rounds: 2 }) },
      'the diagnostic round',
      { kind: 'fix', round: 3, diagnostic: true, toil: false, conflict: false },
      { rounds: 3 },
    ],
    [
      { ...rebasing, ...marked({ rounds: 2 }) },
      'rebase round 1',
      { kind: 'rebase', round: 1, conflict: true },
      { rounds: 2, rebased: 1, rebasing: true },
    ],
  ])('round %# counts itself, and keeps the other counts', (scene, name, want, counts) => {
    const plan = planOf(scene) as RoundPlan;
    expect([plan.name, plan.want, plan.marker]).toEqual([name, want, counts]);
  });

  test('only the stop after a diagnostic round quotes the failure', () => {
    expect(planOf({ ...diagnostic, ...marked({ rounds: 3 }) })).toHaveProperty('withExcerpt', true);
    expect(planOf({ ...RED, ...marked({ rounds: 2 }) })).not.toHaveProperty('withExcerpt');
  });
});

describe('what holds a round back', () => {
  const missing = 'no-way-to-start: wait on operator: check ci failed, but no round can start until';
  const claimed = (age: number, from = 'none') => ({ comments: [claim({ from }, { createdAt: NOW - age })] });
  const elsewhere = { settings: { fixBounds: [{ repos: ['acme/api'], branches: [], bases: [] }] } };
  const paced = { config: { fixPools: ['a'], pace: { repository: 'acme/ops', issue: 1, bot: 'meter' } } };

  test.each<Story>([
    [
      'no dispatch workflow',
      { ...RED, config: { dispatchWorkflow: undefined } },
      `${missing} dispatchWorkflow (the dispatch-workflow input) is set`,
    ],
    [
      'no mention token',
      { ...RED, ...BY_MENTION, settings: { hasMentionToken: false } },
      `${missing} mention-token is given`,
    ],
    [
      'the fix bounds',
      { ...RED, ...elsewhere },
      'fix-bounds: skip on operator: left to the operator: repository acme/app is outside the fix bounds',
    ],
    ['not two refusals', { ...RED, ...marked({ refusals: 2 }) }, FIRST_FIX],
    [
      'three refusals',
      { ...RED, ...marked({ refusals: 3 }) },
      'dispatch-refused: needs-human: check ci failed, and GitHub refused to start a round 3 times',
    ],
    [
      'a claim',
      { ...RED, ...claimed(7 * HOUR) },
      'claimed: wait on that pass: check ci failed, and another pass has claimed the next step',
    ],
    [
      'a dead claim',
      { ...RED, ...claimed(7 * HOUR + 1) },
      'claimed: needs-human: a round was claimed over 7 hours ago and never recorded: comment-url',
    ],
    ['not a claim on another marker', { ...RED, ...claimed(HOUR, '5') }, FIRST_FIX],
    ['no pool, for a mention', { ...RED, ...BY_MENTION, ...paced }, FIRST_FIX],
    [
      'none of these holds a merge',
      {
        ...elsewhere,
        config: { ...paced.config, dispatchWorkflow: undefined },
        comments: [marker({ refusals: 3 }), claim({ from: '1' }, { id: 2 })],
      },
      MERGES,
    ],
  ])('%s', tells);

  test('a held pool', () => {
    expect(said({ ...RED, ...paced })).toMatch(/^pool-held: wait on its pool: check ci failed, but pool a/);
  });
});

describe('a head that is still red after its round', () => {
  const waits = 'round-for-this-head: wait on the agent:';
  const stops = 'round-for-this-head: needs-human:';
  const mentioned = (age: number) => round({ mention: '@helper', run: undefined, at: NOW - age }, null);

  test.each<Story>([
    ['its run is unread', { ...round({}, null), facts: { roundRuns: undefined } }, 'needs roundRuns'],
    ['running', round({ at: NOW - 7 * HOUR }, RUNNING), `${waits} fix round 1 is under way: run-url`],
    [
      'running too long',
      round({ at: NOW - 7 * HOUR - SECOND }, RUNNING),
      `${stops} fix round 1 is still unfinished after 7 hours: run-url`,
    ],
    [
      'dated only by its comment',
      {
        ...round({}, RUNNING),
        comments: [marker({ rounds: 2, sha: 'head' }, { createdAt: NOW - 8 * HOUR })],
      },
      `${stops} fix round 2 is still unfinished after 7 hours: run-url`,
    ],
    [
      'not found yet',
      round({ run: undefined, rounds: 3 }, null),
      `${waits} the diagnostic round is under way, and its run was not found`,
    ],
    [
      'gone',
      round({ rebasing: true, rebased: 2 }, null),
      `${stops} the run of rebase round 2 is gone, and it left the head as it was`,
    ],
    [
      'just finished',
      round({ continuing: true, continued: 2 }, { updatedAt: NOW - 5 * MINUTE }),
      `${waits} continuation round 2 has just finished, and its push may be on its way`,
    ],
    ['finished', round({}, {}), `${stops} fix round 1 finished without a push: run-url`],
    ['failed', round({}, FAILED), `${stops} fix round 1 ended as failure: run-url`],
    [
      'asked by mention',
      mentioned(HOUR),
      `${waits} @helper was asked for fix round 1 and has not pushed yet`,
    ],
    [
      'asked in vain',
      mentioned(HOUR + SECOND),
      `${stops} @helper pushed nothing within an hour of fix round 1`,
    ],
  ])('%s', (title, scene, expected) => tells(title, { ...RED, ...scene }, expected));
});

describe('a round that failed', () => {
  const endedAt = NOW - HOUR;
  const config = { brokerOutage: { repository: 'acme/ops', author: 'probe', leadSeconds: 60 } };
  const outage = (openedAt: number, closedAt: number | null) =>
    known([{ url: 'outage-url', openedAt, closedAt }]);
  const failed = (
    outages: NonNullable<Example['facts']>['outages'],
    fields: Partial<Marker> = {},
  ): Example => {
    const scene = round(fields, FAILED);
    return { ...RED, ...scene, config, facts: { ...scene.facts, outages } };
  };
  const over = outage(endedAt + MINUTE, NOW);
  const stop = 'round-for-this-head: needs-human: fix round 1 ended as failure: run-url';
  const during = 'fix round 1 failed during the outage outage-url';
  const refund = `round-for-this-head: refund: ${during}, so it is given back`;

  test.each<Story>([
    ['with outages unread', failed(undefined), 'needs outages'],
    ['with outages unreadable', failed(unknown('502')), `${stop} (outages could not be read: 502)`],
    ['as an outage began', failed(over), refund],
    ['as an outage ended', failed(outage(0, endedAt)), refund],
    ['before an outage', failed(outage(endedAt + MINUTE + 1, null)), stop],
    ['after an outage', failed(outage(0, endedAt - 1)), stop],
    [
      'in an open outage',
      failed(outage(0, null)),
      `round-for-this-head: wait on the outage: ${during}, which is not over`,
    ],
    ["on the operator's comments", failed(over, { comments: ['a'] }), stop],
    ['on comments that are pending', failed(over, { pending: ['a'] }), stop],
    [
      'is given back by one pass',
      { ...failed(over), comments: [...failed(over).comments!, claim({ from: '1' }, { id: 2 })] },
      `claimed: wait on that pass: ${during}, so it is given back, and another pass has claimed the next step`,
    ],
  ])('%s', tells);

  test.each([
    [
      { rounds: 2, raised: true, pool: 'a' },
      { rounds: 1, raised: true, pool: 'a' },
    ],
    [
      { rebasing: true, rebased: 2 },
      { rounds: 1, rebased: 1 },
    ],
    [
      { continuing: true, continued: 2, raised: true, raising: true },
      { rounds: 1, continued: 1 },
    ],
    [{ continuing: true }, { rounds: 1, continued: 0 }],
  ])('a refund of %j leaves %j', (fields, left) => {
    expect((planOf(failed(over, fields)) as RoundPlan).marker).toEqual(left);
  });
});

describe('a ready head and its rounds', () => {
  const pushed = { sha: 'earlier' };
  const underWay = 'round-running: wait on the agent: fix round 1 is under way';
  const unread = { facts: { roundRuns: undefined } };
  const earlier = (fields: Partial<Marker>, age = HOUR): Example => ({
    comments: [
      marker({ rounds: 1, run: 50, ...fields }, { createdAt: NOW - age }),
      marker({ stopped: true, at: NOW }, { id: 2 }),
    ],
    facts: { roundRuns: { 1: run(RUNNING) } },
  });
  const answering = { answering: true, ...pushed };

  test.each<Story>([
    ['one is unread', { ...round(pushed, null), ...unread }, 'needs roundRuns'],
    ['one is running', round(pushed, RUNNING), `${underWay}: run-url`],
    [
      'one runs too long',
      round({ ...pushed, at: NOW - 8 * HOUR }, RUNNING),
      'round-running: needs-human: fix round 1 is still unfinished after 7 hours: run-url',
    ],
    ['one has ended', round({}, FAILED), MERGES],
    ["one's run is gone", round(pushed, null), MERGES],
    [
      "one's run may yet appear",
      round({ run: undefined, at: NOW - 7 * HOUR }, null),
      `${underWay}, and its run was not found`,
    ],
    ["one's run never appeared", round({ run: undefined, at: NOW - 8 * HOUR }, null), MERGES],
    ['one from before a stop is running', earlier({}, 7 * HOUR), `${underWay}: run-url`],
    ['one from before a stop is too old to run', earlier({ at: NOW - 8 * HOUR }), MERGES],
    ['a refund is no round', { ...marked({ rounds: 0 }), ...unread }, MERGES],
    ["a merge author's markers are not read", { ...round({}, RUNNING), ...MERGE_ONLY }, MERGES],
    [
      'an answer pushed nothing',
      round({ answering: true }, {}),
      'answer-round: needs-human: fix round 1 finished without a push: run-url',
    ],
    [
      'an answer pushed and failed',
      round(answering, FAILED),
      'answer-round: needs-human: fix round 1 ended as failure: run-url',
    ],
    ['an answer pushed and succeeded', round(answering, {}), MERGES],
    ['an answer pushed, and its run is gone', round(answering, null), MERGES],
    ["an answer's run is unread", { ...round(answering, null), ...unread }, 'needs roundRuns'],
    [
      'an answer by mention has no run',
      { ...round({ ...answering, mention: '@helper' }, null), ...unread },
      MERGES,
    ],
  ])('%s', tells);
});

describe('a ready head and a round by mention', () => {
  const asked = (age: number, sha = 'earlier') =>
    marked({ rounds: 1, sha, mention: '@helper', at: NOW - age });
  const pushing =
    'agent-still-pushing: wait on the agent: @helper pushed within the last ten minutes, and may push again';
  const ranAt = (...ages: number[]) =>
    ages.map((age, id) => headRun('SUCCESS', { id, createdAt: NOW - age }));

  test.each<Story>([
    [
      'no push yet',
      asked(HOUR, 'head'),
      'round-running: wait on the agent: @helper was asked for fix round 1 and has not pushed yet',
    ],
    [
      'no push yet, just after the call',
      asked(MINUTE, 'head'),
      'round-running: wait on the agent: @helper was asked for fix round 1 and has not pushed yet',
    ],
    ['no push in an hour', asked(HOUR + SECOND, 'head'), MERGES],
    ['a fresh commit', { ...asked(HOUR), headCommittedAt: NOW }, pushing],
    ['a fresh force-push', { ...asked(HOUR), forcePushedAt: NOW, reviews: [] }, pushing],
    ['a fresh first run', { ...asked(HOUR), headRuns: ranAt(MINUTE) }, pushing],
    ['a fresh call', asked(MINUTE), pushing],
    ['a commit dated in the future', { ...asked(HOUR), headCommittedAt: NOW + HOUR }, MERGES],
    ['ten still minutes', { ...asked(HOUR), headRuns: ranAt(MINUTE, 10 * MINUTE) }, MERGES],
    [
      'a dispatched agent is not waited for in this way',
      { ...marked({ rounds: 1 }), headCommittedAt: NOW },
      MERGES,
    ],
  ])('%s', tells);
});
