import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/model/time.js';
import { NOW } from '../../settings/builders.js';
import { check, headRun, review, run } from '../builders.js';
import { BY_MENTION, decided, marked, RED, type Example } from './builders.js';

const asked = (fields: object) => ({
  ...RED,
  ...BY_MENTION,
  ...marked({ mention: '@helper', sha: 'head', at: NOW - MINUTE, ...fields }),
});
const request = (commit: string) => review('ann', 'CHANGES_REQUESTED', { commit });
const inRound = {
  ...marked({ rounds: 1, run: 50, sha: 'head', at: NOW }),
  facts: { roundRuns: { 1: run({ status: 'in_progress', conclusion: null }) } },
};

test.each<[string, Example, string]>([
  ['held', { labels: ['needs-human'] }, 'needs-human'],
  ['red, with a round under way', { ...RED, ...inRound }, 'round-running'],
  ['green, with a round under way', inRound, 'round-running'],
  ['asked for by mention', asked({}), 'round-running'],
  ['asked for over an hour ago', asked({ at: NOW - 2 * HOUR }), 'needs-human'],
  ['asked for, and red again', asked({ sha: 'earlier', at: NOW - HOUR }), 'failing'],
  ["an agent's draft", { author: 'coder', draft: true }, 'draft'],
  ['queued', { inMergeQueue: true }, 'queued'],
  ['conflicting', { mergeable: 'CONFLICTING' }, 'conflicting'],
  ['red and conflicting', { ...RED, mergeable: 'CONFLICTING' }, 'conflicting'],
  ['red', RED, 'failing'],
  ['red, with its rounds used', { ...RED, ...marked({ rounds: 2 }) }, 'needs-human'],
  ['waiting for a run to be approved', { headRuns: [headRun('ACTION_REQUIRED')] }, 'needs-human'],
  ['asked for changes', { reviews: [request('head')] }, 'changes-requested'],
  ['asked for changes earlier', { reviews: [request('earlier'), review()] }, 'changes-requested'],
  ['running', { checks: [check(), check('a', 'QUEUED')] }, 'checks-running'],
  ['without checks', { checks: [] }, 'blocked'],
  ['unapproved', { reviews: [] }, 'awaiting-review'],
  ['lacking a required review', { reviewDecision: 'REVIEW_REQUIRED' }, 'awaiting-review'],
  ['approved and green', {}, 'ready'],
])('people see a pull request that is %s', (_, example, state) => {
  expect(decided(example).state).toBe(state);
});
