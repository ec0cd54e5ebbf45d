import { describe, expect, test } from 'vitest';
import type { QueueState } from '../../../src/formats/marker.js';
import type { QueuedFiles } from '../../../src/model/pull-request.js';
import { timestamp } from '../../../src/model/time.js';
import { NOW } from '../../settings/builders.js';
import { jobFailedAt } from '../builders.js';
import {
  decided,
  FIRST_FIX,
  marked,
  MERGE_ONLY,
  MERGES,
  planOf,
  queueRecord,
  RED,
  said,
  type Example,
  type Story,
} from './builders.js';

const tells = (_: string, scene: Example, expected: string) => expect(said(scene)).toBe(expected);

const QUEUE = { hasMergeQueue: true, config: { mergeQueue: { tries: 2 } } };
const CONFLICTS = { mergeable: 'CONFLICTING' } as const;
const REBASES = { ...CONFLICTS, config: { ...QUEUE.config, rebaseRounds: 1 } };
const AT_TEST = 'job ci failed at step Test';

function removed(
  reason: string,
  record: Partial<QueueState> = {},
  beforeCommit: string | null = 'group',
): Example {
  return {
    ...QUEUE,
    ...marked({ queue: queueRecord(record) }),
    facts: { queueRemoval: { id: 'removal', reason, at: NOW, beforeCommit } },
  };
}

/** Its merge group had a run for each of these failed steps, numbered from 1. */
function groupFailed(steps: string[], record: Partial<QueueState> = {}): Example {
  const scene = removed('failed_checks', record);
  const groupFailure = steps.map((step, index) => ({ run: index + 1, job: jobFailedAt(step) }));
  return { ...scene, facts: { ...scene.facts, groupFailure } };
}

describe('a removal from the queue', () => {
  const unread = { ...QUEUE, facts: { queueRemoval: undefined } };
  const again = (why: string) => `${MERGES}; try 1 of 2 after the queue removed it (${why})`;
  const stop = 'queue-removed: needs-human: the merge queue removed it: manual';
  const timedOut = removed('checks_timed_out');

  test.each<Story>([
    ['is read', unread, 'needs queueRemoval'],
    ['is not read without the option', { ...unread, config: {} }, MERGES],
    ['is not read without a queue', { ...unread, hasMergeQueue: false }, MERGES],
    ["is not read for a merge author's", { ...unread, ...MERGE_ONLY }, MERGES],
    ['by a person stops a merge', removed('manual'), stop],
    ['stops a fix', { ...removed('manual'), ...RED }, stop],
    ['stops a rebase', { ...removed('manual'), ...REBASES }, stop],
    [
      'leaves a wait',
      { ...removed('manual'), reviews: [] },
      'approval: wait on operator, or ann: its head is not approved yet',
    ],
    ['is handled once', removed('manual', { seen: 'removal' }), MERGES],
    ['by merging is none', removed('merged'), MERGES],
    ['of an earlier head is none', removed('manual', { queued: 'earlier' }), MERGES],
    ['of the head that was enqueued counts', removed('manual', { queued: 'head' }), stop],
    ['that names this head counts', removed('manual', { queued: 'earlier' }, 'head'), stop],
    ['that names no commit counts', removed('manual', { queued: 'earlier' }, null), stop],
    ["for another entry's sake is retried", removed('stack_invalidated'), again('stack_invalidated')],
    ['for a conflict in the queue is retried', removed('merge_conflict'), again('merge_conflict')],
    [
      'for a conflict with the base is fixed, past its tries too',
      { ...removed('merge_conflict', { tries: 2 }), ...CONFLICTS },
      'conflict: fix: it conflicts with main',
    ],
    [
      'past its tries stops',
      removed('merge_conflict', { tries: 2, reasons: ['failed_checks'] }),
      'queue-removed: needs-human: the merge queue removed it again after 2 tries: failed_checks, merge_conflict',
    ],
    [
      "does not count an earlier head's tries",
      removed('merge_conflict', { head: 'earlier', tries: 2 }),
      again('merge_conflict'),
    ],
    [
      'for its checks needs the merge group',
      { ...timedOut, facts: { ...timedOut.facts, groupFailure: undefined } },
      'needs groupFailure',
    ],
    ['with no failed run is retried', timedOut, again('checks_timed_out, with no failed run to show')],
    ['for a first failure is retried', groupFailed(['Test']), again(`failed_checks, ${AT_TEST}`)],
    [
      'in set-up or checkout is retried',
      groupFailed(['Set up job', 'Checkout']),
      again('failed_checks, in set-up or checkout'),
    ],
    [
      'for the same failure twice is fixed',
      groupFailed(['Test'], { jobs: [AT_TEST] }),
      `failed-check: fix: merge queue ${AT_TEST} twice`,
    ],
    [
      'that failed twice stays a failure',
      removed('manual', { seen: 'removal', failed: 'it failed' }),
      'failed-check: fix: it failed twice',
    ],
  ])('%s', tells);

  test('a conflict with the base, and a second failure, use no try', () => {
    const scenes = [
      { ...removed('merge_conflict'), ...CONFLICTS },
      groupFailed(['Test'], { jobs: [AT_TEST] }),
    ];
    expect(scenes.map((scene) => decided(scene).pull.queue.removal?.outcome)).toEqual(['failure', 'failure']);
  });

  test('a job that failed at no step is still remembered', () => {
    const scene = removed('failed_checks');
    const groupFailure = [{ run: 1, job: jobFailedAt('Test', { steps: [] }) }];
    expect(said({ ...scene, facts: { ...scene.facts, groupFailure } })).toBe(
      again('failed_checks, job ci failed at step unknown'),
    );
  });

  test('the round records the removal, its jobs and the run that failed again', () => {
    expect(planOf(groupFailed(['Lint', 'Test'], { jobs: [AT_TEST] }))).toMatchObject({
      want: { toil: false },
      marker: {
        queue: {
          seen: 'removal',
          since: timestamp(NOW),
          reasons: ['failed_checks'],
          jobs: [AT_TEST, 'job ci failed at step Lint'],
          group: '2',
        },
      },
    });
  });

  test('the record keeps the last 20 jobs and 10 reasons, and its run until there is another', () => {
    const many = Array.from({ length: 20 }, (_, index) => `old ${index}`);
    const { state } = decided(groupFailed(['Test'], { jobs: many, reasons: many })).pull.queue;
    expect(state).toMatchObject({
      jobs: [...many.slice(1), AT_TEST],
      reasons: [...many.slice(11), 'failed_checks'],
      group: '1',
    });
    expect(decided(groupFailed([], { group: '9' })).pull.queue.state.group).toBe('9');
  });
});

describe('entering the queue', () => {
  const behind = (queuedFiles: QueuedFiles | undefined, facts = {}) => ({
    ...QUEUE,
    facts: { queuedFiles, ...facts },
  });
  const other = [{ number: 2, files: ['b.ts'] }];
  const overlapping = behind([...other, { number: 3, files: ['b.ts', 'src/a.ts'] }]);
  const overlap = 'queue-overlap: wait on the merge queue: pull request 3 in the queue also changes src/a.ts';
  const tooMany = "queue-overlap: wait on the merge queue: its files or the queue's are too many to compare";
  const asWorkflow = { settings: { appliesAsWorkflow: true } };

  test.each<Story>([
    ['unread', behind(undefined), 'needs queuedFiles'],
    ['empty', behind([], { changedFiles: undefined }), MERGES],
    ['with its own files unread', behind(other, { changedFiles: undefined }), 'needs changedFiles'],
    ['behind other files', behind(other), MERGES],
    ['behind too many', behind(null), tooMany],
    ['with too many', behind(other, { changedFiles: null }), tooMany],
    ['behind one of its files', overlapping, overlap],
    ['the same holds a fix of a conflict', { ...overlapping, ...CONFLICTS }, overlap],
    ['and a rebase', { ...overlapping, ...REBASES }, overlap],
    ['but no other fix', { ...overlapping, ...RED }, FIRST_FIX],
    ['nor without the option', { ...overlapping, config: {} }, MERGES],
    ['nor without a queue', { ...overlapping, hasMergeQueue: false }, MERGES],
    [
      "with a workflow's token",
      { ...QUEUE, ...asWorkflow },
      "workflow-token: wait on an App's or a user's token: it is ready, but the queue runs no checks for what a workflow's own token enqueues",
    ],
    ['which may still merge directly', asWorkflow, MERGES],
    ['and start a round', { ...QUEUE, ...asWorkflow, ...RED }, FIRST_FIX],
  ])('%s', tells);
});
